import { locked } from "#db/dialect.ts";
import type { Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { allocate } from "#domain/lot.ts";
import { sum } from "#domain/money.ts";
import { hasLeft } from "#domain/order-status.ts";
import { Refusal } from "#domain/refusal.ts";
import { sendingAgain } from "#emails/shipping.ts";
import { queueMail } from "#shop/mail.ts";
import { checkNoReturn } from "#shop/orders/open-returns.ts";
import type { Order } from "#shop/orders/read-orders.ts";
import { addLots, dropLot } from "#shop/orders/swap-lots.ts";
import { lockOrder, moveOrder, recordEvent } from "#shop/orders/write-orders.ts";
import type { Shop } from "#shop/shop.ts";
import { sellingLots } from "#shop/stock/holds.ts";
import { moveStock } from "#shop/stock/ledger.ts";
import { aboutOrder } from "./dispatch.ts";
import { labelOf, updateLabel } from "./label-records.ts";
import { contentsOf } from "./parcels.ts";
import { checkCanShip } from "./ready.ts";
import { NOT_YET_SHIPPED } from "./take-back.ts";

/** Fills an order whose parcel is lost from new stock, and puts it back among those to ship. */
export function resendOrder(shop: Shop, orderId: number, staffName: string): Promise<void> {
  return transact(shop.db, async (tx) => {
    const order = await lockOrder(tx, orderId);
    await checkCouldBeLost(tx, order);
    const replacements = await chooseReplacements(shop, tx, order);
    const moves = replacements.map(({ lotId, quantity }) => ({ lotId, onHand: -quantity }));
    await moveStock(shop, tx, moves, { cause: "resent", orderId, staffName });

    // Kept, since a lost parcel may yet turn up, and a recall must reach its buyer.
    const lost = contentsOf(order).map(({ lotId, quantity }) => ({ orderId, lotId, quantity, createdAt: shop.now() }));
    await tx.insertInto("lost_units").values(lost).execute();
    for (const lot of order.items.flatMap((line) => line.lots)) await dropLot(tx, [orderId], lot.lotId);
    await addLots(
      tx,
      replacements.map((lot) => ({ ...lot, orderId })),
    );

    const label = await labelOf(tx, orderId, "used");
    if (label) await updateLabel(tx, label.id, { status: "lost" });
    await moveOrder(tx, order, "paid", NOT_YET_SHIPPED);
    // A dispute or a full refund stops the replacement as it would any parcel, and undoes all of the above.
    await checkCanShip(tx, shop.now(), { id: orderId, status: "paid" });

    const lots = replacements.map(({ quantity, batchNumber }) => `${quantity} of lot ${batchNumber}`).join(", ");
    const text = `Parcel ${order.trackingNumber} was lost. Sending again: ${lots}`;
    await recordEvent(shop, tx, orderId, { kind: "resent", text, staffName });
    const email = sendingAgain(aboutOrder(shop, order));
    await queueMail(shop, tx, `resent ${orderId} ${order.shippedAt}`, { to: order.customerEmail, orderId, email });
  });
}

async function checkCouldBeLost(tx: Tx, order: Order): Promise<void> {
  if (!hasLeft(order)) throw new Refusal("conflict", "Only an order that has shipped can be sent again.");
  if (order.erasedAt) throw new Refusal("conflict", "The buyer deleted their account, and with it this address.");
  await checkNoReturn(tx, order);
  const returned = tx
    .selectFrom("order_lots")
    .select("lotId")
    .where("orderId", "=", order.id)
    .where("returned", ">", 0);
  if (await returned.executeTakeFirst()) {
    throw new Refusal("conflict", "Units of this order have come back, so its parcel was not lost.");
  }
}

/** Whatever has not been refunded, from the lots that sell next. */
async function chooseReplacements(shop: Shop, tx: Tx, order: Order) {
  const owed = order.items.filter((line) => line.quantity > line.refundedQuantity);
  if (owed.length === 0) throw new Refusal("conflict", "This order was fully refunded, so there is nothing to send.");
  const productIds = owed.map((line) => line.productId);
  const selling = await sellingLots(tx, productIds, shop.now()).$call(locked(tx)).execute();
  return owed.flatMap(({ productId, name, quantity, refundedQuantity }) => {
    const lots = selling.filter((lot) => lot.productId === productId);
    const taken = allocate(lots, quantity - refundedQuantity);
    if (!taken) {
      const free = sum(lots.map((lot) => lot.free));
      throw new Refusal(
        "conflict",
        `Sending this again takes ${quantity - refundedQuantity} of ${name}, and stock has ${free}.`,
      );
    }
    return taken.map(({ lot, quantity }) => ({ productId, lotId: lot.id, batchNumber: lot.batchNumber, quantity }));
  });
}
