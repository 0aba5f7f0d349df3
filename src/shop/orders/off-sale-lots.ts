import { type ExpressionBuilder, sql } from "kysely";
import type { Db, Tables } from "#db/schema.ts";
import { sellable } from "#db/sellable.ts";
import { UNSHIPPED_STATUSES } from "#domain/order-status.ts";

const STANDING = sql<"expired" | "quarantined" | "recalled">`
  case lots.status when 'released' then 'expired' else lots.status end`;

const OLDEST_UNSHIPPED = sql<number>`(
  select min(id) from (
    select min(id) as id from orders where status = 'paid' and "isEmptied" = false
    union all select min(id) from orders where status = 'pending'
  ) as oldest)`;

/**
 * The lots that orders are to be filled from and that may no longer be sold, so may not be sent either. Nothing is
 * written when a lot expires, so this is worked out when asked: for the orders named, or else for all unshipped ones.
 */
export function offSaleLots(db: Db, now: number, orderIds?: number[]) {
  // Cross joins keep SQLite to the order given.
  const joined = orderIds
    ? db.selectFrom("orders").crossJoin("order_lots").crossJoin("lots").where("orders.id", "in", orderIds)
    : db
        .selectFrom("lots")
        .crossJoin("order_lots")
        .crossJoin("orders")
        // In time all lots expire, and would lead to every order ever placed.
        .where("orderId", ">=", OLDEST_UNSHIPPED)
        .where("orders.status", "in", UNSHIPPED_STATUSES);
  const parts = joined
    .whereRef("orderId", "=", "orders.id")
    .whereRef("lots.id", "=", "lotId")
    .whereRef("quantity", ">", "unsent")
    .where((eb: ExpressionBuilder<Tables, "lots">) => eb.not(sellable(now)(eb)))
    .select([
      "orderId",
      "lotId",
      STANDING.as("standing"),
      sql<string>`'Lot ' || "batchNumber" || ' in this order is ' || ${STANDING} || '.'`.as("reason"),
    ]);
  return db.selectFrom(parts.as("offSale"));
}
