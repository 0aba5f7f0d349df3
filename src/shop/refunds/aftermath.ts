import type { Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { sum } from "#domain/money.ts";
import { shareOfSum, totalsOf } from "#domain/refund.ts";
import { followLossWithPoints } from "#shop/disputes/lost-points.ts";
import { disputesOf, lostIn } from "#shop/disputes/read-disputes.ts";
import { recordDispute, takeDisputesToCheck } from "#shop/disputes/record-dispute.ts";
import { inTurn } from "#shop/in-turn.ts";
import type { Order } from "#shop/orders/read-orders.ts";
import { lockOrder } from "#shop/orders/write-orders.ts";
import type { ProviderRefund } from "#shop/ports.ts";
import { askProvider, paymentsFor } from "#shop/providers.ts";
import type { Shop } from "#shop/shop.ts";
import { coverByDashboard, coverByLostDisputes } from "./cover-failed.ts";
import { warnIfPaidByHand } from "./paid-twice.ts";
import { nextCheck, PENDING_CHECK_INTERVAL, recordOutcome } from "./payout-outcomes.ts";
import { type Refund, readAccount } from "./read-refunds.ts";
import { movePoints, recordRefund } from "./record-refund.ts";
import { holdIfEmptied } from "./unpaid-goods.ts";

const CHECKS_PER_ROUND = 50;

/**
 * Asks the provider what has happened to a payment since it was made, and records it: dashboard refunds, refunds that
 * failed late, and disputes. Webhooks, polling and staff all call it, in any order and any number of times.
 */
export function syncAftermath(shop: Shop, paymentId: string): Promise<void> {
  return inTurn(`aftermath ${paymentId}`, async () => {
    const paid = await shop.db
      .selectFrom("orders")
      .select(["id", "provider"])
      .where("paymentId", "=", paymentId)
      .where("paidAt", "is not", null)
      .executeTakeFirst();
    if (!paid) return;
    const { refunds, disputes } = await askProvider(paymentsFor(shop, paid.provider).aftermath(paymentId));
    await transact(shop.db, async (tx) => {
      const order = await lockOrder(tx, paid.id);
      const known = (await readAccount(tx, order)).refunds;
      const strangers = [];
      for (const theirs of refunds) {
        // An attempt that got through after staff paid it by hand is a second payment, and gets its own record.
        const ours = known.find(
          ({ key, status, providerRefundId }) =>
            providerRefundId === theirs.id || (key === theirs.key && status !== "settled"),
        );
        if (ours) await recordOutcome(shop, tx, order, ours, theirs);
        else if (theirs.status !== "failed") strangers.push(theirs);
      }
      for (const theirs of strangers) await recordDashboardRefund(shop, tx, order, theirs);
      const lostBefore = lostIn(await disputesOf(tx, order.id));
      for (const dispute of disputes) await recordDispute(shop, tx, order, dispute);
      await followLossWithPoints(shop, tx, order, lostBefore);
      await coverByLostDisputes(shop, tx, order);
    });
  });
}

/** The money has already gone, so it is recorded as a plain sum and nothing can be kept back from it. */
async function recordDashboardRefund(shop: Shop, tx: Tx, order: Order, theirs: ProviderRefund): Promise<void> {
  const { left, refunds } = await readAccount(tx, order);
  const unrefunded = order.total - sum(refunds.map(({ amount }) => amount));
  // It may be one of ours that is still unanswered, or have taken that one's money. The sending job asks again.
  const mayBeEntangled = ({ status, payout }: Refund) =>
    status === "sending" && (payout === theirs.amount || theirs.amount > unrefunded);
  if (refunds.some(mayBeEntangled)) return;

  const paidOff = await coverByDashboard(tx, refunds, theirs.amount, unrefunded);
  const amount = Math.min(theirs.amount - paidOff, unrefunded);
  const { money } = totalsOf(left);
  const share = shareOfSum(left, Math.min(amount, money));
  await movePoints(shop, tx, order, share);
  await recordRefund(
    shop,
    tx,
    order,
    { share, keptBack: Math.min(0, money - amount) },
    {
      source: "provider",
      status: theirs.status,
      payout: theirs.amount,
      providerRefundId: theirs.id,
      checkAt: nextCheck(shop, theirs.status),
    },
  );
  if (paidOff < theirs.amount) await warnIfPaidByHand(shop, tx, order, refunds, theirs);
  await holdIfEmptied(shop, tx, order, left, share);
}

/** Follows pending refunds and open disputes, whose webhooks may be lost. */
export async function pollAftermath(shop: Shop): Promise<void> {
  const now = shop.now();
  const pending = await shop.db
    .updateTable("refunds")
    .set({ checkAt: now + PENDING_CHECK_INTERVAL })
    .where("id", "in", (eb) =>
      eb.selectFrom("refunds").select("id").where("checkAt", "<=", now).orderBy("checkAt").limit(CHECKS_PER_ROUND),
    )
    .returning("orderId")
    .execute();
  const ids = [...pending, ...(await takeDisputesToCheck(shop, CHECKS_PER_ROUND))].map(({ orderId }) => orderId);
  if (ids.length === 0) return;
  const orders = await shop.db.selectFrom("orders").select(["id", "paymentId"]).where("id", "in", ids).execute();
  for (const { id, paymentId } of orders) {
    await syncAftermath(shop, paymentId).catch((err: unknown) =>
      shop.log.warn({ err, orderId: id }, "Refunds and disputes not checked"),
    );
  }
}
