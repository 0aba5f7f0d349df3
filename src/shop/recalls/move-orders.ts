import { setImmediate as yieldToShoppers } from "node:timers/promises";
import { locked } from "#db/dialect.ts";
import type { Db, Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { allocate, countUnits, MOVES_AT_ONCE, sellingOrder } from "#domain/lot.ts";
import { sum } from "#domain/money.ts";
import { isUnshipped } from "#domain/order-status.ts";
import { Refusal } from "#domain/refusal.ts";
import { lotReplaced } from "#emails/recall.ts";
import type { Staff } from "#shop/caller.ts";
import { queueMail } from "#shop/mail.ts";
import { offSaleLots } from "#shop/orders/off-sale-lots.ts";
import { type Order, orderLink, readOrder } from "#shop/orders/read-orders.ts";
import { swapLots } from "#shop/orders/swap-lots.ts";
import { liftHold, lockOrder, recordEvent } from "#shop/orders/write-orders.ts";
import type { Shop } from "#shop/shop.ts";
import { sellingLots } from "#shop/stock/holds.ts";
import { moveStock } from "#shop/stock/ledger.ts";
import { readLot } from "#shop/stock/read-lots.ts";
import { recallHold } from "./holds.ts";
import { unshippedOrders } from "./lot-orders.ts";

/** The parts of an unshipped order that were to come from lots now recalled, quarantined or expired. */
async function stoppedParts(db: Db, now: number, order: Order) {
  if (!isUnshipped(order)) return [];
  const offSale = await offSaleLots(db, now, [order.id]).select(["lotId", "standing"]).execute();
  return order.items.flatMap((line) =>
    line.lots.flatMap((lot) => {
      const standing = offSale.find(({ lotId }) => lotId === lot.lotId)?.standing;
      return standing ? [{ line, lot, standing, units: lot.quantity - lot.unsent }] : [];
    }),
  );
}

/** What such lots hold back in an order, and the lots that could take their place. */
export async function readStoppedItems(shop: Shop, orderId: number) {
  const parts = await stoppedParts(shop.db, shop.now(), await readOrder(shop.db, orderId));
  if (parts.length === 0) return [];
  const good = await sellingLots(
    shop.db,
    parts.map(({ line }) => line.productId),
    shop.now(),
  ).execute();
  return parts.map(({ line, lot, units }) => ({
    ...lot,
    units,
    productName: line.name,
    replacements: good.filter(({ productId, free }) => productId === line.productId && free > 0).sort(sellingOrder),
  }));
}

/** The units come from the lot named, or else from those that sell next. */
export function moveToGoodLot(
  shop: Shop,
  staff: Staff,
  orderId: number,
  { fromLotId, toLotId }: { fromLotId: number; toLotId?: number },
): Promise<void> {
  return transact(shop.db, async (tx) => {
    const order = await lockOrder(tx, orderId);
    const part = (await stoppedParts(tx, shop.now(), order)).find(({ lot }) => lot.lotId === fromLotId);
    if (!part) throw new Refusal("conflict", "This order is not waiting on that lot.");
    const { line, lot: stopped, standing, units } = part;
    const lots = await chooseLots(shop, tx, { productId: line.productId, units, toLotId });

    const moves = [
      { lotId: fromLotId, onHand: units },
      ...lots.map(({ lotId, quantity }) => ({ lotId, onHand: -quantity })),
    ];
    const text = `Moved ${countUnits(units)} from ${standing} lot ${stopped.batchNumber} to ${lots.map((lot) => lot.batchNumber).join(" and ")}`;
    await moveStock(shop, tx, moves, { cause: "reassigned", orderId, note: text, staffName: staff.name });
    await swapLots(tx, line, stopped, lots);
    await liftHold(tx, orderId, recallHold({ ...stopped, id: fromLotId }));
    await recordEvent(shop, tx, orderId, { kind: "lot-changed", text, staffName: staff.name });

    const facts = {
      orderId,
      customerName: order.customerName,
      productName: line.name,
      replacedBatch: stopped.batchNumber,
    };
    const email = lotReplaced({ ...facts, lots, orderUrl: orderLink(shop, order) });
    await queueMail(shop, tx, `lot-replaced ${orderId} ${fromLotId} ${shop.now()}`, {
      to: order.customerEmail,
      email,
      orderId,
    });
  });
}

async function chooseLots(
  shop: Shop,
  tx: Tx,
  { productId, units, toLotId }: { productId: number; units: number; toLotId?: number },
) {
  // The stopped lot is locked along with the good ones, to keep to key order.
  await tx.selectFrom("lots").select("id").where("productId", "=", productId).orderBy("id").$call(locked(tx)).execute();
  const selling = await sellingLots(tx, [productId], shop.now()).$call(locked(tx)).execute();
  const good = selling.filter((lot) => toLotId === undefined || lot.id === toLotId);
  const taken = allocate(good, units);
  if (!taken) {
    const source = toLotId === undefined ? "the lots on sale have" : "that lot has";
    throw new Refusal(
      "conflict",
      `This order needs ${countUnits(units)} of the same product, released and in date, and ${source} ${sum(good.map((lot) => lot.free))} free.`,
    );
  }
  return taken.map(({ lot, quantity }) => ({ lotId: lot.id, batchNumber: lot.batchNumber, quantity }));
}

/** Moves the oldest orders that wait on a lot, passing over those that the stock cannot fill. */
export async function moveHeldOrders(shop: Shop, staff: Staff, fromLotId: number) {
  const { status, isExpired } = await readLot(shop, fromLotId);
  if (status === "released" && !isExpired)
    throw new Refusal("conflict", "This lot is on sale, so it holds no order back.");
  const held = await unshippedOrders(shop.db, fromLotId).execute();
  let moved = 0;
  for (const { id } of held.slice(0, MOVES_AT_ONCE)) {
    try {
      await moveToGoodLot(shop, staff, id, { fromLotId });
      moved++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    await yieldToShoppers();
  }
  return { moved, stillHeld: held.length - moved };
}
