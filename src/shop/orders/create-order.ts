import type { Insertable } from "kysely";
import { compiled } from "#db/compiled.ts";
import { insert } from "#db/pipeline.ts";
import type { Row, Tables, Tx } from "#db/schema.ts";
import type { Purchase } from "#domain/checkout.ts";
import type { Earning } from "#domain/points.ts";
import { searchText } from "#domain/search-text.ts";
import { newToken } from "#shop/secrets.ts";
import type { Shop } from "#shop/shop.ts";
import type { Order, OrderLot } from "./read-orders.ts";

interface PaidCheckout {
  id: string;
  provider: string;
  paymentId: string;
  purchase: Purchase;
}

const addOrder = compiled((db, order: Insertable<Tables["orders"]>) =>
  db.insertInto("orders").values(order).returningAll(),
);

/** Copies a purchase into an order. Later changes to products or settings never reach it. */
export async function insertOrder(
  shop: Shop,
  tx: Tx,
  checkout: PaidCheckout,
  { userId, pointsEarned }: Earning,
  status: "paid" | "pending" = "paid",
): Promise<Order> {
  const { quote, customerEmail, customerName, shippingAddress, couponCode, statementVersion } = checkout.purchase;
  const { lines, pointsDiscount, taxBasis, ...amounts } = quote;
  const now = shop.now();
  const order = await addOrder(tx, {
    ...amounts,
    ...taxBasis,
    pointsRedeemed: pointsDiscount,
    checkoutId: checkout.id,
    provider: checkout.provider,
    paymentId: checkout.paymentId,
    status,
    userId,
    customerEmail,
    customerName,
    searchText: searchText(customerName, customerEmail),
    shippingAddress: JSON.stringify(shippingAddress),
    couponCode,
    statementVersion,
    accessKey: newToken(),
    isTest: shop.mode === "test",
    createdAt: now,
    paidAt: status === "paid" ? now : null,
  }).executeTakeFirstOrThrow();
  const rows: Row<"order_lines">[] = lines.map(
    ({ productId, name, price, quantity, discount, points, tax }, position) => {
      const line = { productId, name, price, quantity, discount, points, tax };
      return { ...line, orderId: order.id, position, pointsEarned: pointsEarned[position] ?? 0, refundedQuantity: 0 };
    },
  );
  await insert(tx, "order_lines", rows);
  return { ...order, items: rows.map((row) => ({ ...row, lots: [] })) };
}

/** Writes what an order earns into it, when its money comes later than the order did. */
export async function recordEarning(tx: Tx, order: Order, earning: Earning): Promise<Order> {
  const userId = order.userId ?? earning.userId;
  await tx.updateTable("orders").set({ userId }).where("id", "=", order.id).execute();
  const items = order.items.map((line, index) => ({ ...line, pointsEarned: earning.pointsEarned[index] ?? 0 }));
  for (const { productId, pointsEarned } of items) {
    await tx
      .updateTable("order_lines")
      .set({ pointsEarned })
      .where("orderId", "=", order.id)
      .where("productId", "=", productId)
      .execute();
  }
  return { ...order, userId, items };
}

/** Records which lots fill a new order's lines. A recall could not work this out later. */
export async function assignLots(
  tx: Tx,
  order: Order,
  lots: (Omit<OrderLot, "unsent"> & { productId: number })[],
): Promise<Order> {
  const rows = lots.map(({ productId, lotId, quantity }) => ({ orderId: order.id, productId, lotId, quantity }));
  await insert(tx, "order_lots", rows);
  const lotsOf = (productId: number) =>
    lots.filter((lot) => lot.productId === productId).map((lot) => ({ ...lot, unsent: 0 }));
  return { ...order, items: order.items.map((item) => ({ ...item, lots: lotsOf(item.productId) })) };
}
