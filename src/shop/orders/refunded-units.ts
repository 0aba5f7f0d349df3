import type { Tx } from "#db/schema.ts";
import { batchKey } from "#domain/lot.ts";
import type { Cents } from "#domain/money.ts";
import type { Units } from "#domain/refund.ts";
import { Refusal } from "#domain/refusal.ts";
import type { Order } from "./read-orders.ts";

/** Units of one product. A batch number says which lot, where a line was filled from several. */
export type LotUnits = Units & { batchNumber?: string };

export async function addRefunded(tx: Tx, orderId: number, amount: Cents, units: Units[]): Promise<void> {
  for (const { productId, quantity } of units) {
    await tx
      .updateTable("order_lines")
      .set((eb) => ({ refundedQuantity: eb("refundedQuantity", "+", quantity) }))
      .where("orderId", "=", orderId)
      .where("productId", "=", productId)
      .execute();
  }
  const unitsLeft = tx
    .selectFrom("order_lines")
    .select("orderId")
    .where("orderId", "=", orderId)
    .whereRef("quantity", ">", "refundedQuantity");
  await tx
    .updateTable("orders")
    .set((eb) => ({
      refunded: eb("refunded", "+", amount),
      isEmptied: eb.not(eb.exists(unitsLeft)).$castTo<boolean>(),
    }))
    .where("id", "=", orderId)
    .execute();
}

/**
 * Counts units of a locked order as never sent, or as sent back, and tells which lots they are from.
 * Recalled units are taken first, then those of the newest lot, so that older stock still leaves first.
 */
export async function takeFromLots(tx: Tx, order: Order, units: LotUnits[], count: "unsent" | "returned") {
  const rows = await tx
    .selectFrom("order_lots")
    .innerJoin("lots", "lots.id", "lotId")
    .select(["order_lots.productId", "lotId", "batchKey", "status", "quantity", "unsent", "returned"])
    .where("orderId", "=", order.id)
    .orderBy("lotId", "desc")
    .execute();
  const lots = rows
    .toSorted((a, b) => Number(b.status === "recalled") - Number(a.status === "recalled"))
    .map((lot) => ({ ...lot, taken: 0, left: lot.quantity - lot.unsent - lot.returned }));

  // Those that name a lot go first, so that the others cannot use it up.
  for (const wanted of units.toSorted((a, b) => Number(!a.batchNumber) - Number(!b.batchNumber))) {
    let missing = wanted.quantity;
    for (const lot of lots.filter(({ productId }) => productId === wanted.productId)) {
      if (wanted.batchNumber && lot.batchKey !== batchKey(wanted.batchNumber)) continue;
      const taken = Math.min(missing, lot.left);
      lot.taken += taken;
      lot.left -= taken;
      missing -= taken;
    }
    if (missing > 0) {
      const from = wanted.batchNumber ? `batch ${wanted.batchNumber}` : "that item";
      throw new Refusal("conflict", `This order has only ${wanted.quantity - missing} of ${from} left to take back.`);
    }
  }

  const touched = lots.filter((lot) => lot.taken > 0);
  for (const { lotId, taken } of touched) {
    await tx
      .updateTable("order_lots")
      .set((eb) => ({ [count]: eb(count, "+", taken) }))
      .where("orderId", "=", order.id)
      .where("lotId", "=", lotId)
      .execute();
  }
  return touched;
}
