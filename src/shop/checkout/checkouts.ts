import { sql } from "kysely";
import { compiled } from "#db/compiled.ts";
import type { Db, Row, Tx } from "#db/schema.ts";
import type { Purchase } from "#domain/checkout.ts";
import { MINUTE } from "#domain/duration.ts";
import { holdCoupon, releaseCoupon } from "#shop/coupons/uses.ts";
import { holdPoints, releasePoints } from "#shop/loyalty/spending.ts";
import type { Shop } from "#shop/shop.ts";
import { holdStock, releaseStock } from "#shop/stock/holds.ts";

export const HOLD_LENGTH = 15 * MINUTE;
/** How often an open checkout's provider is asked, in case its webhook is lost. */
export const CHECK_INTERVAL = MINUTE;

export type Checkout = Row<"checkouts">;
/** A checkout for which the provider has made a payment. */
export type StartedCheckout = Checkout & { paymentId: string; clientSecret: string };

export const isStarted = (checkout: Checkout): checkout is StartedCheckout => checkout.paymentId !== null;

// The status is a literal, as only that lets either database use the partial index.
export const openCheckouts = (db: Db) => db.selectFrom("checkouts").where("status", "=", sql.lit("open"));

const openIn = compiled((db, browser: string) => openCheckouts(db).selectAll().where("browser", "=", browser));
const paidBy = compiled((db, paymentId: string) =>
  db.selectFrom("checkouts").selectAll().where("paymentId", "=", paymentId),
);
const changeStatus = compiled((db, id: string, from: Checkout["status"], status: Checkout["status"]) =>
  db
    .updateTable("checkouts")
    .set({ status, checkAt: null })
    .where("id", "=", id)
    .where("status", "=", from)
    .returning("id"),
);

export async function openCheckoutOf(db: Db, browser: string | undefined): Promise<Checkout | undefined> {
  return browser === undefined ? undefined : openIn(db, browser).executeTakeFirst();
}

export async function checkoutOfPayment(db: Db, paymentId: string): Promise<StartedCheckout | undefined> {
  const checkout = await paidBy(db, paymentId).executeTakeFirst();
  return checkout && isStarted(checkout) ? checkout : undefined;
}

/** Moves a checkout on, unless another caller already has. Whoever gets true does the work that goes with it. */
export async function moveCheckout(
  tx: Tx,
  id: string,
  from: Checkout["status"],
  status: Checkout["status"],
): Promise<boolean> {
  return (await changeStatus(tx, id, from, status).executeTakeFirst()) !== undefined;
}

/** Says when to ask the provider next about a checkout whose holds are gone, if ever. */
export async function watchReleased(db: Db, id: string, checkAt: number | null): Promise<void> {
  await db.updateTable("checkouts").set({ checkAt }).where("id", "=", id).where("status", "=", "released").execute();
}

/** Holds all that the purchase needs, or refuses. Stock comes last: every buyer of a product waits on its lock. */
export async function holdPurchase(shop: Shop, tx: Tx, id: string, purchase: Purchase): Promise<void> {
  if (purchase.quote.pointsDiscount > 0) await holdPoints(shop, tx, id, purchase, purchase.quote.pointsDiscount);
  if (purchase.couponCode) await holdCoupon(tx, id, purchase.couponCode, purchase.customerEmail);
  await holdStock(shop, tx, id, purchase.quote.lines);
}

/** Gives back all that an open checkout holds. */
export async function releaseCheckout(tx: Tx, { id, purchase }: Checkout): Promise<void> {
  if (!(await moveCheckout(tx, id, "open", "released"))) return;
  if (purchase.quote.pointsDiscount > 0) await releasePoints(tx, id);
  if (purchase.couponCode) await releaseCoupon(tx, id, purchase.couponCode);
  await releaseStock(tx, id);
}
