import type { Tx } from "#db/schema.ts";
import type { Settings } from "#domain/settings.ts";
import { orderConfirmation } from "#emails/order-confirmation.ts";
import { countOrder } from "#shop/catalog/products.ts";
import { spendCoupon } from "#shop/coupons/uses.ts";
import { screenOrder } from "#shop/customers/screening.ts";
import { earnPoints, planEarning } from "#shop/loyalty/earning.ts";
import { spendPoints } from "#shop/loyalty/spending.ts";
import { queueMail } from "#shop/mail.ts";
import { assignLots, insertOrder } from "#shop/orders/create-order.ts";
import { type Order, orderLink } from "#shop/orders/read-orders.ts";
import { joinRecalls } from "#shop/recalls/holds.ts";
import type { Shop } from "#shop/shop.ts";
import { sellHeldStock } from "#shop/stock/holds.ts";
import { awaitTransfer } from "./await-transfer.ts";
import type { StartedCheckout } from "./checkouts.ts";

/** Turns what a checkout holds into an order, and tells its buyer. A pending one earns nothing until it is paid. */
export async function placeOrder(
  shop: Shop,
  tx: Tx,
  checkout: StartedCheckout,
  settings: Settings,
  status: "paid" | "pending" = "paid",
): Promise<Order> {
  const paidLines = status === "paid" ? checkout.purchase.quote.lines : [];
  const earning = await planEarning(shop, tx, checkout.purchase, paidLines, settings.loyalty);
  const placed = await insertOrder(shop, tx, checkout, earning, status);
  await spendPoints(shop, tx, placed);
  await earnPoints(shop, tx, placed, earning, settings.loyalty);
  if (placed.couponCode) await spendCoupon(tx, checkout.id, placed.couponCode, placed.id);
  const isInReview = await screenOrder(shop, tx, placed, checkout.purchase, settings);
  await countOrder(
    tx,
    placed.items.map((item) => item.productId),
  );

  // Last, as every buyer of a product waits on its lot from here until the commit.
  const lots = await sellHeldStock(shop, tx, checkout.id, placed.id);
  const order = await assignLots(
    tx,
    placed,
    lots.map((lot) => ({ ...lot, lotId: lot.id })),
  );
  await joinRecalls(shop, tx, order.id, lots);

  if (status === "paid") await confirmOrder(shop, tx, order, isInReview);
  else await awaitTransfer(shop, tx, order, settings);
  return order;
}

export async function confirmOrder(shop: Shop, tx: Tx, order: Order, isInReview: boolean): Promise<void> {
  const email = orderConfirmation(order, orderLink(shop, order), isInReview);
  await queueMail(shop, tx, `order-confirmation ${order.id}`, { to: order.customerEmail, email, orderId: order.id });
}
