import { sql } from "kysely";
import { groupBy } from "#db/batches.ts";
import { type Paging, pageOf } from "#db/paging.ts";
import type { Db } from "#db/schema.ts";
import { lateIfPaidBefore } from "#domain/dispatch.ts";
import { FAILED_DELIVERY, trackingLink } from "#domain/tracking.ts";
import { type Order, readOrder, selectOrders, withItems } from "#shop/orders/read-orders.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { contentsOf, isAwaited, weigh } from "./parcels.ts";
import { heldBack, readyToShip, reasonsNotToShip } from "./ready.ts";

const shipped = (db: Db) =>
  db
    .selectFrom("orders")
    .where("status", "=", sql.lit("shipped" as const))
    .orderBy("shippedAt", "desc")
    .orderBy("id", "desc");

const failedLabels = (db: Db) =>
  db.selectFrom("labels").select("orderId").where("trackingStatus", "in", FAILED_DELIVERY).where("status", "=", "used");

const LISTS = {
  ready: (db: Db, now: number) => readyToShip(db, now).orderBy("id"),
  held: (db: Db, now: number) => heldBack(db, now).orderBy("id"),
  shipped,
  failed: (db: Db) => shipped(db).where("id", "in", failedLabels(db)),
};

/** In the order of the ids. */
export async function readOrders(db: Db, ids: number[]): Promise<Order[]> {
  if (ids.length === 0) return [];
  const orders = await withItems(db, await selectOrders(db).where("id", "in", ids).execute());
  const byId = new Map(orders.map((order) => [order.id, order]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Adds what the packing room needs to know of each order. */
async function withShipping(shop: Shop, orders: Order[]) {
  if (orders.length === 0) return [];
  const { db } = shop;
  const ids = orders.map((order) => order.id);
  const late = lateIfPaidBefore(shop.now(), await settingsOf(shop));
  const weightOf = await weigh(db, orders);
  const reasons = await reasonsNotToShip(db, shop.now(), orders);
  const bought = db.selectFrom("labels").selectAll().where("orderId", "in", ids).orderBy("id", "desc");
  const labels = groupBy(
    (await bought.execute()).filter((label) => label.boughtAt),
    (label) => label.orderId,
  );
  const notices = await db
    .selectFrom("delay_notices")
    .selectAll()
    .where("orderId", "in", ids)
    .orderBy("createdAt")
    .execute();
  const promised = new Map(notices.map(({ orderId, shipBy }) => [orderId, shipBy]));
  return orders.map((order) => {
    return {
      ...order,
      contents: contentsOf(order),
      isAwaited: isAwaited(order),
      isLate: isAwaited(order) && (order.paidAt ?? late) < late,
      packageWeight: weightOf(order),
      obstacle: reasons.get(order.id) ?? null,
      delayedUntil: promised.get(order.id) ?? null,
      trackingUrl: trackingLink(order.carrier, order.trackingNumber),
      labels: labels.get(order.id) ?? [],
    };
  });
}

export async function listShipping(shop: Shop, { status, ...paging }: Paging & { status: keyof typeof LISTS }) {
  const { items, total } = await pageOf(LISTS[status](shop.db, shop.now()).select("id"), paging);
  const ids = items.map((item) => item.id);
  return { items: await withShipping(shop, await readOrders(shop.db, ids)), total };
}

export async function readShipping(shop: Shop, orderId: number) {
  const [order] = await withShipping(shop, [await readOrder(shop.db, orderId)]);
  return order as NonNullable<typeof order>;
}
