import type { Row, Tx } from "#db/schema.ts";
import { type Cents, formatMoney, sum } from "#domain/money.ts";
import { isOwed } from "#domain/refund.ts";
import { disputesOf, lostIn } from "#shop/disputes/read-disputes.ts";
import type { Order } from "#shop/orders/read-orders.ts";
import { recordEvent } from "#shop/orders/write-orders.ts";
import type { Shop } from "#shop/shop.ts";
import { changePayout } from "./payout-outcomes.ts";

type Payout = Row<"refunds">;

const owedAmong = (refunds: Payout[]) => refunds.filter(({ status }) => isOwed(status));

/** Counts money that reached the buyer another way against owed refunds. Returns how much of it they took. */
async function cover(tx: Tx, owed: Payout[], available: Cents): Promise<Cents> {
  let covered = 0;
  for (const { id, payout, status } of owed) {
    const part = Math.min(payout, available - covered);
    if (part <= 0) break;
    await changePayout(tx, id, { payout: payout - part, status: part === payout ? "succeeded" : status });
    covered += part;
  }
  return covered;
}

/**
 * A dashboard refund pays for an owed one of the same amount, and for others as far as it exceeds what was left.
 * Returns how much of it went that way, and so is already in the books.
 */
export function coverByDashboard(tx: Tx, refunds: Payout[], amount: Cents, unrefunded: Cents): Promise<Cents> {
  const owed = owedAmong(refunds);
  const twin = owed.find(({ payout }) => payout === amount);
  return twin ? cover(tx, [twin], amount) : cover(tx, owed, amount - unrefunded);
}

/** What a lost dispute gave the buyer beyond the unrefunded rest pays for refunds that were owed. */
export async function coverByLostDisputes(shop: Shop, tx: Tx, order: Order): Promise<void> {
  const lost = lostIn(await disputesOf(tx, order.id));
  if (lost === 0) return;
  const refunds = await tx.selectFrom("refunds").selectAll().where("orderId", "=", order.id).orderBy("id").execute();
  const overlap = lost + sum(refunds.map(({ payout }) => payout)) - order.total;
  const covered = await cover(tx, owedAmong(refunds), overlap);
  if (covered === 0) return;
  const text = `The lost dispute paid ${formatMoney(covered)} of a refund that was owed`;
  await recordEvent(shop, tx, order.id, { kind: "refund-settled", text });
}
