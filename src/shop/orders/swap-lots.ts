import type { Tx } from "#db/schema.ts";

/** Takes a lot's units out of orders. Those already refunded stay with them. */
export async function dropLot(tx: Tx, orderIds: number[], lotId: number): Promise<void> {
  await tx
    .deleteFrom("order_lots")
    .where("orderId", "in", orderIds)
    .where("lotId", "=", lotId)
    .where("unsent", "=", 0)
    .execute();
  await tx
    .updateTable("order_lots")
    .set((eb) => ({ quantity: eb.ref("unsent") }))
    .where("orderId", "in", orderIds)
    .where("lotId", "=", lotId)
    .execute();
}

export async function addLots(
  tx: Tx,
  lots: { orderId: number; productId: number; lotId: number; quantity: number }[],
): Promise<void> {
  await tx
    .insertInto("order_lots")
    .values(lots.map(({ orderId, productId, lotId, quantity }) => ({ orderId, productId, lotId, quantity })))
    .onConflict((clash) =>
      clash
        .columns(["orderId", "lotId"])
        .doUpdateSet((eb) => ({ quantity: eb("order_lots.quantity", "+", eb.ref("excluded.quantity")) })),
    )
    .execute();
}
