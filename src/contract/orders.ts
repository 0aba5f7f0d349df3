import { z } from "zod";
import { ORDER_STATUSES, statusForCustomer, statusForStaff } from "#domain/order-status.ts";
import type { Calls } from "./call.ts";
import { address, idParams, money, text, time } from "./fields.ts";

const orderItem = z.object({
  productId: z.number(),
  name: z.string(),
  price: money,
  quantity: z.number(),
  refundedQuantity: z.number(),
  lots: z.array(z.object({ batchNumber: z.string(), quantity: z.number() })),
});

const storedStatus = z.enum(ORDER_STATUSES);
const laterStatuses = ["shipped", "delivered", "cancelled"] as const;

/** An order as its buyer sees it. */
export const order = z.object({
  id: z.number(),
  status: storedStatus.transform(statusForCustomer).pipe(z.enum(["pending", "completed", ...laterStatuses])),
  customerEmail: z.string(),
  customerName: z.string(),
  shippingAddress: address,
  items: z.array(orderItem),
  subtotal: money,
  shipping: money,
  discount: money,
  tax: money,
  couponCode: z.string().nullable(),
  pointsRedeemed: z.number(),
  total: money,
  refunded: money,
  stripePaymentIntentId: z.string(),
  trackingNumber: z.string().nullable(),
  carrier: z.string(),
  createdAt: time,
  paidAt: time.nullable(),
  shippedAt: time.nullable(),
  deliveredAt: time.nullable(),
});

/** `isHeld`: it is paid, and cannot ship until staff act. The buyer is not told why. */
export const followedOrder = order.extend({ isHeld: z.boolean() });

export const staffOrder = order.extend({
  status: storedStatus.transform(statusForStaff).pipe(z.enum(["pending", "confirmed", ...laterStatuses])),
  userId: z.number().nullable(),
  provider: z.string(),
  statementVersion: z.number(),
});

/** The secret from an order's mailed link, for callers who are not otherwise known to own it. */
export const orderKey = z.object({ key: text(100).optional() });

export const orderCalls = {
  "GET /api/orders/:id": {
    summary: "One order, for its buyer or the holder of its mailed link",
    audience: "anyone",
    params: idParams,
    query: orderKey,
    output: followedOrder,
  },
} satisfies Calls;
