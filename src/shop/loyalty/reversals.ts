import { sql } from "kysely";
import { inBatches } from "#db/batches.ts";
import { locked } from "#db/dialect.ts";
import type { Row, Tx } from "#db/schema.ts";
import { DAY } from "#domain/duration.ts";
import { type Points, takeInOrder } from "#domain/points.ts";
import type { Shop } from "#shop/shop.ts";
import { lapse } from "./expiry.ts";
import { idsOf, pointsByCredit, record, shiftCredits, unspentCredits } from "./ledger.ts";
import { totalOf } from "./spending.ts";

/** Points that come back keep their date, but last at least this long. */
const GRACE = 30 * DAY;

type RefundedOrder = Pick<Row<"orders">, "id" | "checkoutId">;

/** A refund's share of the points that its order spent and earned. */
export interface RefundedPoints {
  spent: Points;
  earned: Points;
}

/**
 * Gives back a locked order's spent points and takes back its earned ones. Returns how many of the earned were already
 * spent or are held by a checkout: the refund keeps those back from its cash. Expired points were never used, so they
 * cost the buyer nothing.
 */
export async function refundPoints(
  shop: Shop,
  tx: Tx,
  order: RefundedOrder,
  { spent, earned }: RefundedPoints,
): Promise<{ alreadySpent: Points }> {
  if (spent > 0) await giveBack(shop, tx, order, spent);
  return { alreadySpent: earned > 0 ? await takeBack(shop, tx, order, earned) : 0 };
}

/** Puts points back into the credits that they came from, so that those orders' own refunds find them there. */
async function giveBack(shop: Shop, tx: Tx, order: RefundedOrder, points: Points): Promise<void> {
  const spending = await lockEntry(tx, order, "spent");
  if (!spending) return;
  const drawn = await tx
    .selectFrom("points_draws")
    .select(["creditId", "points"])
    .where("checkoutId", "=", order.checkoutId)
    .orderBy("creditId", "desc")
    .execute();
  const draws = takeInOrder(drawn, points);
  for (const batch of inBatches(draws)) {
    const ids = idsOf(batch);
    // What was due before must not share in the grace.
    await lapse(shop, tx, unspentCredits(tx).where("id", "in", ids).where("expiresAt", "<=", shop.now()));
    const expiresAt = shop.now() + GRACE;
    await tx
      .updateTable("points_ledger")
      .set({ expiresAt })
      .where("id", "in", ids)
      .where("expiresAt", "<", expiresAt)
      .execute();
    await tx
      .updateTable("points_draws")
      .set((eb) => ({ points: eb("points", "-", pointsByCredit("creditId", batch)) }))
      .where("checkoutId", "=", order.checkoutId)
      .where("creditId", "in", ids)
      .execute();
  }
  await shiftCredits(tx, "+", draws);
  await reverse(shop, tx, spending, totalOf(draws), `Returned with the refund of order #${order.id}`);
  // Only an account spends points, so without one it has been deleted, and nobody could use these.
  if (spending.userId !== null) return;
  for (const batch of inBatches(draws))
    await lapse(shop, tx, unspentCredits(tx).where("id", "in", idsOf(batch)), "Account deleted");
}

async function takeBack(shop: Shop, tx: Tx, order: RefundedOrder, points: Points): Promise<Points> {
  const credit = await lockEntry(tx, order, "earned");
  if (!credit) return 0;
  const taken = Math.min(points, credit.remaining);
  const lapsed = Math.min(points - taken, credit.lapsed - credit.lapsedRefunded);
  await tx
    .updateTable("points_ledger")
    .set({ remaining: credit.remaining - taken, lapsedRefunded: credit.lapsedRefunded + lapsed })
    .where("id", "=", credit.id)
    .execute();
  await reverse(shop, tx, credit, -taken, `Taken back with the refund of order #${order.id}`);
  return points - taken - lapsed;
}

/**
 * Takes a locked order's earned points for a lost dispute, as far as they are unspent, or gives them back. Returns how
 * many moved. They count as lapsed, so that a later refund does not also keep them back from its cash.
 */
export async function shiftEarnedPoints(shop: Shop, tx: Tx, order: RefundedOrder, change: Points): Promise<Points> {
  const credit = await lockEntry(tx, order, "earned");
  if (!credit || (credit.userId === null && credit.guestEmail === null)) return 0;
  const points = Math.min(Math.max(change, -credit.remaining), credit.lapsed - credit.lapsedRefunded);
  await tx
    .updateTable("points_ledger")
    .set({ remaining: credit.remaining + points, lapsed: credit.lapsed - points })
    .where("id", "=", credit.id)
    .execute();
  await reverse(
    shop,
    tx,
    credit,
    points,
    `${change < 0 ? "Taken back" : "Returned"} after the dispute of order #${order.id}`,
  );
  return points;
}

type Entry = Row<"points_ledger">;

function lockEntry(tx: Tx, order: RefundedOrder, cause: "earned" | "spent"): Promise<Entry | undefined> {
  return (
    tx
      .selectFrom("points_ledger")
      .selectAll()
      .where("orderId", "=", order.id)
      // As the partial index spells it.
      .where(sql<boolean>`cause in ('earned', 'spent')`)
      .where("cause", "=", cause)
      .$call(locked(tx))
      .executeTakeFirst()
  );
}

function reverse(shop: Shop, tx: Tx, { userId, guestEmail, orderId }: Entry, points: Points, description: string) {
  return record(shop, tx, { userId, guestEmail, orderId, cause: "reversed", points, description });
}
