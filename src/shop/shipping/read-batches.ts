import { groupBy } from "#db/batches.ts";
import { type Paging, pageOf } from "#db/paging.ts";
import type { Db, Row } from "#db/schema.ts";
import { sum } from "#domain/money.ts";
import { found } from "#domain/refusal.ts";
import type { BatchState } from "#domain/shipping.ts";
import type { Order } from "#shop/orders/read-orders.ts";
import type { Label } from "./label-records.ts";
import { contentsOf } from "./parcels.ts";
import { readOrders } from "./read-shipping.ts";
import { obstaclesOf, reasonsNotToShip } from "./ready.ts";

/** What to fetch from the shelves, by product and lot. */
function picksOf(orders: Order[]) {
  const parts = orders.flatMap((order) => contentsOf(order).map((item) => ({ ...item, orderId: order.id })));
  return [...groupBy(parts, (part) => part.lotId).values()]
    .map((ofLot) => ({
      ...(ofLot[0] as (typeof parts)[number]),
      quantity: sum(ofLot.map((part) => part.quantity)),
      orderIds: ofLot.map((part) => part.orderId),
    }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.batchNumber.localeCompare(b.batchNumber));
}

/** An entry as things stand now: its order may since have been held, or its label voided. */
function standing(
  entry: Row<"batch_orders">,
  label?: Label,
  obstacle?: string,
): { state: BatchState; problem: string | null } {
  if (entry.state === "buying") return entry;
  if (label) return { state: "shipped", problem: null };
  if (obstacle) return { state: "failed", problem: obstacle };
  return entry.state === "shipped" ? { state: "failed", problem: "Its label is no longer in use." } : entry;
}

export async function readBatch(db: Db, now: number, id: number) {
  const batch = found(
    await db.selectFrom("shipping_batches").selectAll().where("id", "=", id).executeTakeFirst(),
    "Batch",
  );
  const entries = await db
    .selectFrom("batch_orders")
    .selectAll()
    .where("batchId", "=", id)
    .orderBy("orderId")
    .execute();
  const ids = entries.map((entry) => entry.orderId);
  const orders = await readOrders(db, ids);
  const obstacles = await reasonsNotToShip(db, now, orders);
  // After the orders, so that one which ships meanwhile is not taken for somebody else's.
  const used = await db
    .selectFrom("labels")
    .selectAll()
    .where("orderId", "in", ids)
    .where("status", "=", "used")
    .execute();
  const labels = new Map(used.filter((label) => label.batchId === id).map((label) => [label.orderId, label]));
  // A parcel can wait on the bench with its label while its lot is recalled or its money goes back.
  const warnings = await obstaclesOf(
    db,
    now,
    orders.filter(({ status }) => status === "shipped").map((order) => order.id),
  );
  const toPack = orders.filter((order) => labels.has(order.id) || !obstacles.has(order.id));
  return {
    ...batch,
    picks: picksOf(toPack),
    idsToPack: toPack.map((order) => order.id),
    idsWithLabels: ids.filter((orderId) => labels.has(orderId)),
    orders: entries.map((entry, index) => {
      const label = labels.get(entry.orderId);
      const { state, problem } = standing(entry, label, obstacles.get(entry.orderId));
      const warning = label && warnings.get(entry.orderId);
      return {
        orderId: entry.orderId,
        customerName: orders[index]?.customerName ?? "",
        state,
        problem: warning ? `Void its label if it has not left. ${warning}` : problem,
        canBuy: state !== "buying" && !label && !obstacles.has(entry.orderId),
        cost: label?.cost ?? entry.estimate,
        trackingNumber: label?.trackingNumber ?? null,
      };
    }),
  };
}

export function listBatches(db: Db, paging: Paging) {
  const entries = db.selectFrom("batch_orders").select(({ fn }) => fn.countAll<number>().as("count"));
  const query = db
    .selectFrom("shipping_batches")
    .selectAll()
    .select(({ ref }) => {
      const own = entries.where("batchId", "=", ref("shipping_batches.id"));
      return [
        own.$asScalar().$notNull().as("size"),
        own.where("state", "=", "shipped").$asScalar().$notNull().as("shipped"),
      ];
    })
    .orderBy("id", "desc");
  return pageOf(query, paging);
}
