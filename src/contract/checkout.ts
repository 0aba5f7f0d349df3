import { z } from "zod";
import { normalizeCouponCode } from "#domain/coupon.ts";
import { MINUTE } from "#domain/duration.ts";
import { MAXIMUM_CHARGE } from "#domain/money.ts";
import { MAX_CART_LINES, MAX_LINE_QUANTITY } from "#domain/quote.ts";
import type { Calls } from "./call.ts";
import { couponCode, discountType } from "./coupons.ts";
import {
  addressInput,
  dollars,
  email,
  id,
  money,
  omissible,
  orJsonText,
  requiredText,
  state,
  text,
  wholeNumber,
  zipCode,
} from "./fields.ts";
import { order } from "./orders.ts";

const quantity = wholeNumber(1, MAX_LINE_QUANTITY, `Quantity must be a whole number from 1 to ${MAX_LINE_QUANTITY}`);
const items = z
  .array(z.object({ id, quantity }))
  .max(MAX_CART_LINES, `A cart holds at most ${MAX_CART_LINES} products`);
const paymentId = requiredText(255, "A payment id is required");
const paymentParams = z.object({ id: paymentId });

const cart = z.object({
  items: orJsonText(items),
  couponCode: text(50).transform(normalizeCouponCode).nullish(),
  /** The discount times 100, which floating point may have left as 509.99999999999994. */
  pointsRedeemed: omissible(
    z.preprocess(
      (sent: number | string) => (typeof sent === "number" ? Number(sent.toFixed(6)) : sent),
      wholeNumber(0, MAXIMUM_CHARGE),
    ),
  ),
});

/** All that a price depends on, of an address that may be half typed. */
const destination = z.object({ state: omissible(state), zipCode: omissible(zipCode) });

export const buyerDetails = z.object({
  customerEmail: email(),
  customerName: requiredText(200, "Name is required"),
  shippingAddress: orJsonText(addressInput),
});

const checkoutRequest = cart.extend({
  ...buyerDetails.shape,
  items: orJsonText(items.min(1, "Your cart is empty")),
  amount: dollars,
  paymentMethod: text(30).optional(),
  /** Both are required while the shop qualifies its buyers, and ignored otherwise. */
  organization: text(200).optional(),
  researchPurpose: text(2000).optional(),
});

export const cartQuote = z.object({
  items: z.array(z.object({ productId: z.number(), name: z.string(), price: money, quantity: z.number() })),
  subtotal: money,
  shipping: money,
  discount: money,
  couponCode: z.string().nullable(),
  pointsDiscount: money,
  tax: money,
  total: money,
  inventoryErrors: z.array(z.object({ productId: z.number(), error: z.string(), availableQuantity: z.number() })),
  couponError: z.string().optional(),
  restrictionError: z.string().optional(),
  pointsError: z.string().optional(),
});

const startedPayment = z.object({ clientSecret: z.string(), paymentIntentId: z.string(), proof: z.string() });

// Far above what a buyer needs, and too few for testing stolen cards.
const PAYMENT_STARTS = { limit: 60, per: 10 * MINUTE, group: "payment-starts" };

export const checkoutCalls = {
  "POST /api/quote": {
    summary: "Price a cart",
    audience: "anyone",
    body: cart.extend({ shippingAddress: omissible(orJsonText(destination)) }),
    output: cartQuote,
  },
  "POST /api/check-inventory": {
    summary: "Whether this many units can be bought now",
    audience: "anyone",
    body: z.object({
      productId: id,
      quantity: wholeNumber(1, Number.MAX_SAFE_INTEGER, "Quantity must be a whole number above 0"),
    }),
    output: z.object({ available: z.boolean(), message: z.string(), availableQuantity: z.number() }),
  },
  "POST /api/coupons/validate": {
    summary: "Try a coupon. One that names products needs the items",
    audience: "anyone",
    body: z.object({ code: couponCode, subtotal: dollars.default(0), items: orJsonText(items).optional() }),
    output: z.discriminatedUnion("valid", [
      z.object({ valid: z.literal(false), code: z.string(), message: z.string() }),
      z.object({
        valid: z.literal(true),
        code: z.string(),
        message: z.string(),
        description: z.string(),
        discountType,
        discountValue: money,
        discountAmount: money,
      }),
    ]),
  },
  "POST /api/create-payment-intent": {
    summary: "Hold the cart for 15 minutes and start its payment. A differing amount gets 409 with the fresh quote",
    audience: "anyone",
    throttle: PAYMENT_STARTS,
    body: checkoutRequest,
    output: startedPayment,
  },
  "POST /api/update-payment-intent": {
    summary: "Change this browser's unpaid checkout. The payment's id may change",
    audience: "anyone",
    throttle: PAYMENT_STARTS,
    body: checkoutRequest.partial().extend({ paymentIntentId: paymentId, amount: dollars }),
    output: startedPayment,
  },
  "GET /api/payment-intent/:id": {
    summary: "The details given with a payment",
    audience: "anyone",
    params: paymentParams,
    output: z.object({
      billingDetails: z.object({
        name: z.string(),
        email: z.string(),
        address: z.object({
          line1: z.string(),
          line2: z.string(),
          city: z.string(),
          state: z.string(),
          postal_code: z.string(),
        }),
      }),
    }),
  },
  "POST /api/payment-state": {
    summary: "Whether a payment was made, for a browser that has lost its checkout cookie but kept the payment's proof",
    audience: "anyone",
    throttle: { limit: 60, per: MINUTE },
    body: z.object({ paymentIntentId: paymentId, proof: text(100) }),
    output: z.object({
      state: z.enum(["ordered", "processing", "unpaid", "cancelled", "refunded", "unknown"]),
      items: z.array(z.object({ productId: z.number(), quantity: z.number() })),
    }),
  },
  "POST /api/orders": {
    summary: "The order that a payment bought, the same one each time. 409 while it is unpaid",
    audience: "anyone",
    body: z.object({ stripePaymentIntentId: paymentId }),
    output: order,
  },
  "GET /api/orders/by-payment-intent/:id": {
    summary: "The same, for a return from a redirect",
    audience: "anyone",
    params: paymentParams,
    output: order,
  },
} satisfies Calls;
