import { type ExpressionBuilder, sql } from "kysely";
import type { Db, Tables } from "#db/schema.ts";
import { sellable } from "#db/sellable.ts";
import { UNSHIPPED_STATUSES } from "#domain/order-status.ts";

const STANDING = sql<"expired" | "quarantined" | "recalled">`
  case lots.status when 'released' then 'expired' else lots.status end`;

/**
 * The lots that orders are to be filled from and that may no longer be sold, so may not be sent either. Nothing is
 * written when a lot expires, so this is worked out when asked: for the orders named, or else for all unshipped ones.
 */
export function offSaleLots(db: Db, now: number, orderIds?: number[]) {
  const isOffSale = (eb: ExpressionBuilder<Tables, "lots">) => eb.not(sellable(now)(eb));
  const soldAndOffSale = db
    .selectFrom("lots")
    .select("id")
    .where(isOffSale)
    .where((eb) => eb.exists(eb.selectFrom("order_lots").select("lotId").whereRef("lotId", "=", "lots.id")));
  const parts = db
    // Without one such lot, no order is read at all.
    .selectFrom(soldAndOffSale.limit(1).as("one"))
    // Cross joins keep SQLite to this order. It must not start at the lots: in time all expire, and lead to every order.
    .crossJoin("orders")
    .crossJoin("order_lots")
    .crossJoin("lots")
    .whereRef("orderId", "=", "orders.id")
    .whereRef("lots.id", "=", "lotId")
    .whereRef("quantity", ">", "unsent")
    .where(isOffSale)
    .select([
      "orderId",
      "lotId",
      STANDING.as("standing"),
      sql<string>`'Lot ' || "batchNumber" || ' in this order is ' || ${STANDING} || '.'`.as("reason"),
    ]);
  const wanted = orderIds
    ? parts.where("orders.id", "in", orderIds)
    : parts.where("orders.status", "in", UNSHIPPED_STATUSES);
  return db.selectFrom(wanted.as("offSale"));
}
