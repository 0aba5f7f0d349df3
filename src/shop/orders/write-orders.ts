import { inBatches } from "#db/batches.ts";
import { locked } from "#db/dialect.ts";
import { insert } from "#db/pipeline.ts";
import type { Row, Tx } from "#db/schema.ts";
import { canMove, type HoldKind, type OrderStatus, statusForStaff } from "#domain/order-status.ts";
import { found, Refusal } from "#domain/refusal.ts";
import type { Shop } from "#shop/shop.ts";
import { type Order, selectOrders, withItems } from "./read-orders.ts";

/** Whatever changes an order locks it first, so that shipping, refunding and holding take turns. */
export async function lockOrder(tx: Tx, id: number): Promise<Order> {
  return found((await lockOrders(tx, [id]))[0], "Order");
}

export async function lockOrders(tx: Tx, ids: number[]): Promise<Order[]> {
  return withItems(tx, await selectOrders(tx).where("id", "in", ids).orderBy("id").$call(locked(tx)).execute());
}

type Progress = Partial<Pick<Row<"orders">, "paidAt" | "shippedAt" | "deliveredAt" | "trackingNumber" | "carrier">>;

/** Moves a locked order to its next status, or refuses. */
export async function moveOrder(tx: Tx, order: Order, status: OrderStatus, progress: Progress = {}): Promise<void> {
  if (!canMove(order.status, status)) {
    throw new Refusal("conflict", `This order is ${statusForStaff(order.status)}, so it cannot be marked ${status}.`);
  }
  await tx
    .updateTable("orders")
    .set({ status, ...progress })
    .where("id", "=", order.id)
    .execute();
}

export interface OrderEvent {
  kind: string;
  text: string;
  staffName?: string | null;
}

/** Adds a line to the timeline that staff read. */
export const recordEvent = (shop: Shop, tx: Tx, orderId: number, event: OrderEvent): Promise<void> =>
  recordEvents(shop, tx, [orderId], event);

export async function recordEvents(shop: Shop, tx: Tx, orderIds: number[], event: OrderEvent): Promise<void> {
  const createdAt = shop.now();
  for (const batch of inBatches(orderIds))
    await insert(
      tx,
      "order_events",
      batch.map((orderId) => ({ ...event, orderId, createdAt })),
    );
}

export interface Hold {
  kind: HoldKind;
  reference: string;
}

/** Keeps an order from shipping until the hold is lifted. Placing the same hold again changes nothing. */
export function placeHold(shop: Shop, tx: Tx, orderId: number, hold: Hold & { reason: string }): Promise<void> {
  return placeHolds(shop, tx, [orderId], hold);
}

export async function placeHolds(
  shop: Shop,
  tx: Tx,
  orderIds: number[],
  hold: Hold & { reason: string },
): Promise<void> {
  const createdAt = shop.now();
  for (const batch of inBatches(orderIds)) {
    const placed = await tx
      .insertInto("order_holds")
      .values(batch.map((orderId) => ({ ...hold, orderId, createdAt })))
      .onConflict((clash) => clash.doNothing())
      .returning("orderId")
      .execute();
    await recordEvents(
      shop,
      tx,
      placed.map(({ orderId }) => orderId),
      { kind: "held", text: `Held: ${hold.reason}` },
    );
  }
}

/** Gives the ids of the orders that had such a hold. */
export async function liftHolds(tx: Tx, orderIds: number[], { kind, reference }: Hold): Promise<number[]> {
  const lifted = [];
  for (const batch of inBatches(orderIds)) {
    const lifting = tx
      .deleteFrom("order_holds")
      .where("orderId", "in", batch)
      .where((eb) => eb.and({ kind, reference }));
    lifted.push(...(await lifting.returning("orderId").execute()).map(({ orderId }) => orderId));
  }
  return lifted;
}

/** Whether there was such a hold. */
export async function liftHold(tx: Tx, orderId: number, hold: Hold): Promise<boolean> {
  return (await liftHolds(tx, [orderId], hold)).length > 0;
}
