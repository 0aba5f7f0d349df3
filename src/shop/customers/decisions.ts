import { sql, type Updateable } from "kysely";
import { listAsCustomers } from "#db/customers.ts";
import { locked } from "#db/dialect.ts";
import type { Tables, Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { UNSHIPPED_STATUSES } from "#domain/order-status.ts";
import { BLOCKED_HOLD, UNAPPROVED_HOLD } from "#domain/qualification.ts";
import { found, Refusal } from "#domain/refusal.ts";
import type { Staff } from "#shop/caller.ts";
import { type Adjustment, adjustPoints } from "#shop/loyalty/adjustments.ts";
import {
  type Hold,
  liftHold,
  liftHolds,
  lockOrder,
  placeHolds,
  recordEvent,
  recordEvents,
} from "#shop/orders/write-orders.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { pointsHolder } from "./read-customers.ts";

/** Changes a customer, and gives the ids of their orders that have not left, locked. */
async function decide(tx: Tx, id: number, decision: Updateable<Tables["customers"]>): Promise<number[]> {
  const changed = await tx
    .updateTable("customers")
    .set(decision)
    .where("id", "=", id)
    .returning("email")
    .executeTakeFirst();
  const orders = await tx
    .selectFrom("orders")
    .select("id")
    .where("customerEmail", "=", found(changed, "Customer").email)
    // The expression keeps SQLite on the customer's orders, and off all those that wait to ship.
    .where(sql`status || ''`, "in", UNSHIPPED_STATUSES)
    .orderBy("id")
    .$call(locked(tx))
    .execute();
  return orders.map((order) => order.id);
}

async function liftFromAll(shop: Shop, tx: Tx, staff: Staff, orderIds: number[], hold: Hold, text: string) {
  await recordEvents(shop, tx, await liftHolds(tx, orderIds, hold), { kind: "released", text, staffName: staff.name });
}

/** Lets the buyer's waiting orders go, and their later ones too. */
export function approveBuyer(shop: Shop, staff: Staff, id: number): Promise<void> {
  return transact(shop.db, async (tx) => {
    const waiting = await decide(tx, id, { approvedAt: shop.now() });
    await liftFromAll(shop, tx, staff, waiting, UNAPPROVED_HOLD, "The buyer was approved");
  });
}

/** Their next order is reviewed again. */
export async function withdrawApproval(shop: Shop, id: number): Promise<void> {
  await transact(shop.db, (tx) => decide(tx, id, { approvedAt: null }));
}

/** Refuses this address's checkouts and holds its unshipped orders. It need not have ordered before. */
export function blockAddress(shop: Shop, email: string, reason: string): Promise<number> {
  return transact(shop.db, async (tx) => {
    const { id } = found((await listAsCustomers(tx, [{ email, name: "" }], shop.now()))[0], "Customer");
    const waiting = await decide(tx, id, { blockedAt: shop.now(), blockedReason: reason });
    await placeHolds(shop, tx, waiting, BLOCKED_HOLD);
    return id;
  });
}

export function unblockCustomer(shop: Shop, staff: Staff, id: number): Promise<void> {
  return transact(shop.db, async (tx) => {
    const waiting = await decide(tx, id, { blockedAt: null, blockedReason: null });
    await liftFromAll(shop, tx, staff, waiting, BLOCKED_HOLD, "The buyer was unblocked");
  });
}

/** Lets one order through review, and changes nothing about its buyer. */
export function releaseFromReview(shop: Shop, staff: Staff, orderId: number): Promise<void> {
  return transact(shop.db, async (tx) => {
    await lockOrder(tx, orderId);
    const lifted = [await liftHold(tx, orderId, UNAPPROVED_HOLD), await liftHold(tx, orderId, BLOCKED_HOLD)];
    if (!lifted.includes(true)) throw new Refusal("conflict", "This order is not waiting for review.");
    await recordEvent(shop, tx, orderId, { kind: "released", text: "Released from review", staffName: staff.name });
  });
}

export async function adjustCustomerPoints(shop: Shop, id: number, adjustment: Adjustment): Promise<void> {
  const { loyalty } = await settingsOf(shop);
  await transact(shop.db, async (tx) => adjustPoints(shop, tx, await pointsHolder(tx, id), adjustment, loyalty));
}
