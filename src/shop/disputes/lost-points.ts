import type { Tx } from "#db/schema.ts";
import type { Cents } from "#domain/money.ts";
import { formatPoints } from "#domain/points.ts";
import { shareOfSum, totalsOf } from "#domain/refund.ts";
import { shiftEarnedPoints } from "#shop/loyalty/reversals.ts";
import type { Order } from "#shop/orders/read-orders.ts";
import { recordEvent } from "#shop/orders/write-orders.ts";
import { readAccount } from "#shop/refunds/read-refunds.ts";
import type { Shop } from "#shop/shop.ts";
import { disputesOf, lostIn } from "./read-disputes.ts";

/** Money lost in a dispute earns nothing, so its share of a locked order's points goes. A late win brings them back. */
export async function followLossWithPoints(shop: Shop, tx: Tx, order: Order, lostBefore: Cents): Promise<void> {
  const lost = lostIn(await disputesOf(tx, order.id));
  if (lost === lostBefore) return;
  const { left } = await readAccount(tx, order);
  const earnedBy = (amount: Cents) => totalsOf(shareOfSum(left, Math.min(amount, totalsOf(left).money))).pointsEarned;
  const change = earnedBy(lostBefore) - earnedBy(lost);
  if (change === 0) return;
  const shifted = await shiftEarnedPoints(shop, tx, order, change);
  const text = `The disputed money had earned ${formatPoints(Math.abs(change))}. ${change < 0 ? "Taken back" : "Given back"}: ${formatPoints(Math.abs(shifted))}`;
  await recordEvent(shop, tx, order.id, { kind: "dispute", text });
}
