import type { Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { dateIn } from "#domain/calendar.ts";
import { fieldRefusal, Refusal } from "#domain/refusal.ts";
import { CARRIER_NAMES, type Carrier } from "#domain/tracking.ts";
import { orderDelayed, orderShipped } from "#emails/shipping.ts";
import { queueMail } from "#shop/mail.ts";
import { type Order, orderLink } from "#shop/orders/read-orders.ts";
import { lockOrder, moveOrder, recordEvent } from "#shop/orders/write-orders.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { giveUpOpenLabel } from "./label-records.ts";
import { contentsOf, isAwaited } from "./parcels.ts";
import { checkCanShip } from "./ready.ts";

interface Dispatch {
  carrier: Carrier;
  trackingNumber: string;
  staffName: string;
}

/** What every mail about an order's parcel starts from. */
export const aboutOrder = (shop: Shop, order: Order) => ({
  orderNumber: order.id,
  customerName: order.customerName,
  orderUrl: orderLink(shop, order),
});

/** Marks a locked order shipped and mails its buyer. The caller has checked that it can ship. */
export async function markShipped(
  shop: Shop,
  tx: Tx,
  order: Order,
  { staffName, ...tracking }: Dispatch,
): Promise<void> {
  await moveOrder(tx, order, "shipped", { ...tracking, shippedAt: shop.now() });
  const text = `Shipped with ${CARRIER_NAMES[tracking.carrier]}, tracking number ${tracking.trackingNumber}`;
  await recordEvent(shop, tx, order.id, { kind: "shipped", text, staffName });
  await queueMail(shop, tx, `shipped ${order.id} ${tracking.carrier} ${tracking.trackingNumber}`, {
    to: order.customerEmail,
    orderId: order.id,
    email: orderShipped({ ...aboutOrder(shop, order), ...tracking, contents: contentsOf(order) }),
  });
}

/** Ships an order with postage that was bought elsewhere. */
export function shipManually(shop: Shop, orderId: number, dispatch: Dispatch): Promise<void> {
  return transact(shop.db, async (tx) => {
    const order = await lockOrder(tx, orderId);
    await checkCanShip(tx, shop.now(), order);
    await giveUpOpenLabel(shop, tx, orderId);
    await markShipped(shop, tx, order, dispatch);
  });
}

/** Without a name, it is the carrier who says so. */
export async function recordDelivery(shop: Shop, tx: Tx, order: Order, deliveredAt: number, staffName?: string) {
  await moveOrder(tx, order, "delivered", { deliveredAt });
  const text = staffName ? "Marked as delivered" : "The carrier delivered the parcel";
  await recordEvent(shop, tx, order.id, { kind: "delivered", text, staffName });
}

export function markDelivered(shop: Shop, orderId: number, staffName: string): Promise<void> {
  return transact(shop.db, async (tx) => recordDelivery(shop, tx, await lockOrder(tx, orderId), shop.now(), staffName));
}

/** Gives the buyer a new date and the offer to cancel, once for each date. */
export async function sendDelayNotice(
  shop: Shop,
  orderId: number,
  { shipBy, reason, staffName }: { shipBy: string; reason?: string; staffName: string },
): Promise<void> {
  if (shipBy < dateIn(shop.now(), (await settingsOf(shop)).timeZone)) {
    throw fieldRefusal("shipBy", "Choose today or a later date");
  }
  await transact(shop.db, async (tx) => {
    const order = await lockOrder(tx, orderId);
    if (!isAwaited(order)) {
      throw new Refusal("conflict", "This order is not waiting to ship.");
    }
    const isNew = await tx
      .insertInto("delay_notices")
      .values({ orderId, shipBy, createdAt: shop.now() })
      .onConflict((clash) => clash.doNothing())
      .returning("orderId")
      .executeTakeFirst();
    if (!isNew) throw new Refusal("conflict", "The buyer has already been given that date.");
    await recordEvent(shop, tx, orderId, {
      kind: "delayed",
      text: `Told the buyer that it ships by ${shipBy}`,
      staffName,
    });
    const email = orderDelayed({ ...aboutOrder(shop, order), shipBy, reason });
    await queueMail(shop, tx, `delayed ${orderId} ${shipBy}`, { to: order.customerEmail, orderId, email });
  });
}
