import { sql } from "kysely";
import { groupBy } from "#db/batches.ts";
import { type Page, type Paging, pageOf } from "#db/paging.ts";
import type { Db, Row } from "#db/schema.ts";
import { hasWords } from "#db/search.ts";
import { batchKey } from "#domain/lot.ts";
import type { OrderStatus } from "#domain/order-status.ts";
import { isUnshipped, UNSHIPPED_STATUSES } from "#domain/order-status.ts";
import { offSaleLots } from "./off-sale-lots.ts";
import { type Order, readOrder, selectOrders, withItems } from "./read-orders.ts";

export type OrderWithHolds = Order & { holds: Row<"order_holds">[]; offSaleLots: { lotId: number; reason: string }[] };

export interface OrderFilter extends Paging {
  search?: string;
  status?: OrderStatus;
  only?: "held" | "refunded";
  email?: string;
  coupon?: string;
  from?: number;
  to?: number;
}

async function withHolds(db: Db, now: number, orders: Order[]): Promise<OrderWithHolds[]> {
  if (orders.length === 0) return [];
  const ids = orders.map((order) => order.id);
  const holds = await db
    .selectFrom("order_holds")
    .selectAll()
    .where("orderId", "in", ids)
    .orderBy("createdAt")
    .execute();
  const holdsByOrder = groupBy(holds, (hold) => hold.orderId);
  // A recall is among the holds already.
  const lots = await offSaleLots(db, now, ids)
    .selectAll()
    .where("standing", "!=", "recalled")
    .orderBy("lotId")
    .execute();
  const lotsByOrder = groupBy(lots, (lot) => lot.orderId);
  return orders.map((order) => ({
    ...order,
    holds: holdsByOrder.get(order.id) ?? [],
    offSaleLots: (isUnshipped(order) && lotsByOrder.get(order.id)) || [],
  }));
}

export async function readOrderWithHolds(db: Db, now: number, id: number): Promise<OrderWithHolds> {
  const [order] = await withHolds(db, now, [await readOrder(db, id)]);
  return order as OrderWithHolds;
}

/** All that buyers learn of holds. */
export async function withIsHeld(db: Db, now: number, orders: Order[]): Promise<(Order & { isHeld: boolean })[]> {
  const paid = await withHolds(
    db,
    now,
    orders.filter(({ status }) => status === "paid"),
  );
  const held = new Set(paid.filter((order) => order.holds.length + order.offSaleLots.length > 0).map(({ id }) => id));
  return orders.map((order) => ({ ...order, isHeld: held.has(order.id) }));
}

/** Unshipped orders that have a hold, or a lot that is off sale. It starts from those, which are few. */
export const heldOrders = (db: Db, now: number) =>
  db
    .selectFrom(db.selectFrom("order_holds").select("orderId").union(offSaleLots(db, now).select("orderId")).as("held"))
    .where((eb) =>
      eb(
        eb.selectFrom("orders as one").select("one.status").whereRef("one.id", "=", "held.orderId"),
        "in",
        UNSHIPPED_STATUSES,
      ),
    );

/** The ids of the orders that have exactly this order number, tracking number or batch number. */
function numbered(db: Db, search: string) {
  const compact = search.replace(/\s/g, "");
  const id = /^#?\d{1,9}$/.test(compact) ? Number(compact.replace("#", "")) : 0;
  return db
    .selectFrom("orders")
    .select("id")
    .where((eb) => eb.or([eb("id", "=", id), eb("trackingNumber", "in", [compact, compact.toUpperCase()])]))
    .unionAll(
      db
        .selectFrom("order_lots")
        .select("orderId as id")
        .where("lotId", "in", db.selectFrom("lots").select("id").where("batchKey", "=", batchKey(search))),
    );
}

/** Orders, newest first. A search that is no known number is looked for in buyers' names and emails. */
export async function findOrders(db: Db, now: number, filter: OrderFilter): Promise<Page<OrderWithHolds>> {
  const { search, status, only, email, coupon, from, to } = filter;
  // Ids alone, so that searching, counting and skipping read an index instead of whole rows.
  let query = db.selectFrom("orders").select("id").orderBy("id", "desc");
  if (search) {
    const isNumber = await numbered(db, search).limit(1).executeTakeFirst();
    query = isNumber ? query.where("id", "in", numbered(db, search)) : query.where(hasWords(search));
  }
  // The expression keeps SQLite off the status index, from which it would fetch every row to try the other tests.
  const isScan = search || from !== undefined || to !== undefined;
  if (status) query = query.where(isScan ? sql`status || ''` : "status", "=", status);
  if (email) query = query.where("customerEmail", "=", email);
  if (coupon) query = query.where("couponCode", "=", coupon);
  if (from !== undefined) query = query.where("createdAt", ">=", from);
  if (to !== undefined) query = query.where("createdAt", "<=", to);
  if (only === "refunded") query = query.where((eb) => eb("refunded", ">", eb.lit(0)));
  if (only === "held") query = query.where("id", "in", heldOrders(db, now).select("orderId"));

  const { items, total } = await pageOf(query, filter);
  if (items.length === 0) return { items: [], total };
  const ids = items.map((item) => item.id);
  const orders = await selectOrders(db).where("id", "in", ids).orderBy("id", "desc").execute();
  return { items: await withHolds(db, now, await withItems(db, orders)), total };
}
