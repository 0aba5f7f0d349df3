import { sql } from "kysely";
import type { Db, Row } from "#db/schema.ts";
import { type DispatchRule, lateIfPaidBefore } from "#domain/dispatch.ts";
import type { OrderStatus } from "#domain/order-status.ts";
import { Refusal } from "#domain/refusal.ts";
import { offSaleLots } from "#shop/orders/off-sale-lots.ts";

const NOT_PAID: Record<Exclude<OrderStatus, "paid">, string> = {
  pending: "This order has not been paid yet.",
  shipped: "This order has already shipped.",
  delivered: "This order has already been delivered.",
  cancelled: "This order was cancelled.",
};

const REFUNDED = "This order was fully refunded, so there is nothing to send.";

/** Every reason for which an order with something to send must wait. Each part starts from a small index, not from all orders. */
function obstacles(db: Db, now: number, orderIds?: number[]) {
  const held = db
    .selectFrom("order_holds")
    .select(["orderId", sql<string>`'This order is on ' || kind || ' hold: ' || reason`.as("reason")]);
  const offSale = offSaleLots(db, now, orderIds).select(["orderId", "reason"]);
  return db.selectFrom(held.unionAll(offSale).as("obstacles"));
}

// Literals, as only those let either database use the partial index.
const withSomethingToSend = (db: Db) =>
  db
    .selectFrom("orders")
    .where("orders.status", "=", sql.lit("paid" as const))
    .where("isEmptied", "=", sql.lit(false));

/** The orders that can ship now. Add the columns to select. */
export const readyToShip = (db: Db, now: number) =>
  withSomethingToSend(db).where("orders.id", "not in", obstacles(db, now).select("orderId"));

/** Paid orders that still have something to send, and must wait. */
export const heldBack = (db: Db, now: number) =>
  withSomethingToSend(db).where("orders.id", "in", obstacles(db, now).select("orderId"));

export async function countReadyToShip(db: Db, now: number, rule: DispatchRule) {
  const late = lateIfPaidBefore(now, rule);
  return readyToShip(db, now)
    .select(({ fn }) => [
      fn.countAll<number>().as("ready"),
      fn.countAll<number>().filterWhere("paidAt", "<", late).as("late"),
    ])
    .executeTakeFirstOrThrow();
}

type Standing = Pick<Row<"orders">, "id" | "status">;

/** What stands against each of these orders, whatever its status. A hold is named before any other reason. */
export async function obstaclesOf(db: Db, now: number, ids: number[]): Promise<Map<number, string>> {
  if (ids.length === 0) return new Map();
  const found = await obstacles(db, now, ids).selectAll().where("orderId", "in", ids).execute();
  const emptied = await db
    .selectFrom("orders")
    .select("id")
    .where("id", "in", ids)
    .where("isEmptied", "=", true)
    .execute();
  const reasons = [...found, ...emptied.map(({ id }) => ({ orderId: id, reason: REFUNDED }))];
  return new Map(reasons.toReversed().map(({ orderId, reason }) => [orderId, reason]));
}

/** Why each of these orders cannot ship. Those that can are left out. */
export async function reasonsNotToShip(db: Db, now: number, orders: Standing[]): Promise<Map<number, string>> {
  const reasons = await obstaclesOf(
    db,
    now,
    orders.filter(({ status }) => status === "paid").map(({ id }) => id),
  );
  for (const { id, status } of orders) if (status !== "paid") reasons.set(id, NOT_PAID[status]);
  return reasons;
}

export const reasonNotToShip = async (db: Db, now: number, order: Standing): Promise<string | undefined> =>
  (await reasonsNotToShip(db, now, [order])).get(order.id);

export async function checkCanShip(db: Db, now: number, order: Standing): Promise<void> {
  const reason = await reasonNotToShip(db, now, order);
  if (reason) throw new Refusal("conflict", reason);
}
