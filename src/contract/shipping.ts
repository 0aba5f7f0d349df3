import { z } from "zod";
import { MINUTE } from "#domain/duration.ts";
import { BATCH_STATES, LABEL_STATUSES, MAX_BATCH_SIZE, POSTAGE_REFUNDS } from "#domain/shipping.ts";
import { CARRIERS, TRACKING_STATUSES, type TrackingStatus } from "#domain/tracking.ts";
import type { Calls } from "./call.ts";
import {
  address,
  done,
  email,
  id,
  idParams,
  money,
  orJsonText,
  paging,
  requiredText,
  text,
  time,
  wholeNumber,
} from "./fields.ts";
import { staffOrder } from "./orders.ts";
import { carrier, PDF, packageWeight, senderPhone, trackingNumber } from "./shipping-fields.ts";

const packed = z.object({ name: z.string(), batchNumber: z.string(), quantity: z.number() });
const purchase = z.object({
  carrier: z.enum(CARRIERS),
  service: z.string(),
  cost: money,
  trackingNumber: z.string().nullable(),
});

const label = purchase.extend({
  id: z.number(),
  status: z.enum(LABEL_STATUSES),
  trackingStatus: z.enum(Object.keys(TRACKING_STATUSES) as TrackingStatus[]).nullable(),
  refundStatus: z.enum(POSTAGE_REFUNDS).nullable(),
});

const shippingOrder = staffOrder.extend({
  contents: z.array(packed),
  packageWeight: z.number(),
  /** Paid, with something left to send. */
  isAwaited: z.boolean(),
  isLate: z.boolean(),
  /** Why it cannot ship now. */
  obstacle: z.string().nullable(),
  delayedUntil: z.string().nullable(),
  trackingUrl: z.string().nullable(),
  labels: z.array(label),
});

const labelChoice = z.object({ carrier: carrier.default("USPS"), packageWeight });
const batchFacts = z.object({ id: z.number(), carrier: z.enum(CARRIERS), staffName: z.string(), createdAt: time });

const batch = batchFacts.extend({
  picks: z.array(packed.extend({ orderIds: z.array(z.number()) })),
  orders: z.array(
    z.object({
      orderId: z.number(),
      customerName: z.string(),
      state: z.enum(BATCH_STATES),
      problem: z.string().nullable(),
      canBuy: z.boolean(),
      cost: money.nullable(),
      trackingNumber: z.string().nullable(),
    }),
  ),
});

const shippingSettings = z.object({
  dispatchCutoff: z.iso.time({ precision: -1, error: "Enter a time such as 14:00" }),
  senderPhone,
});

const one = { audience: "packer", params: idParams } as const;

export const shippingCalls = {
  "GET /api/admin/shipping": {
    summary: "How many orders are ready and late, and how the shop ships",
    audience: "packer",
    output: z.object({
      ready: z.number(),
      late: z.number(),
      labelProvider: z.string().nullable(),
      defaultPrinter: z.string().nullable(),
      autoPrintEnabled: z.boolean(),
      dispatchCutoff: z.string(),
      senderPhone: z.string(),
    }),
  },
  "PATCH /api/admin/shipping": {
    summary: "Change the daily cut-off or the sender's phone number",
    audience: "manager",
    body: shippingSettings.partial(),
    output: done,
  },
  "GET /api/admin/orders/shipping": {
    summary: "Orders ready to ship or held back, oldest first; those shipped or whose delivery failed, newest first",
    audience: "packer",
    query: paging.extend({ status: z.enum(["ready", "held", "shipped", "failed"]).default("ready") }),
    output: { list: shippingOrder },
  },
  "GET /api/admin/orders/:id/shipping": {
    summary: "An order with its parcel and labels",
    ...one,
    output: shippingOrder,
  },
  "POST /api/admin/orders/:id/shipping": {
    summary: "Ship an order with a tracking number. Without a carrier, the number's shape decides",
    ...one,
    body: z.object({ trackingNumber, carrier: carrier.optional() }),
    output: shippingOrder,
  },
  "GET /api/admin/orders/:id/label-quote": {
    summary: "Price a label and verify the address, without buying",
    ...one,
    query: labelChoice,
    output: z.object({ cost: money.nullable(), addressProblem: z.string().nullable(), suggestion: address.nullable() }),
  },
  "POST /api/admin/orders/:id/auto-shipping": {
    summary: "Buy a label and ship the order. An error with `fallbackToManual` means that no label can be had now",
    ...one,
    body: labelChoice.extend({ ignoreAddressCheck: z.boolean().optional() }),
    output: purchase.extend({ success: z.literal(true), labelUrl: z.string() }),
  },
  "POST /api/admin/orders/:id/void-shipment": {
    summary: "Put a shipped order back among those to ship, and void its label",
    ...one,
    output: shippingOrder,
  },
  "POST /api/admin/orders/:id/delivered": { summary: "Mark an order delivered", ...one, output: shippingOrder },
  "POST /api/admin/orders/:id/delay-notice": {
    summary: "Mail the buyer a new date and the offer to cancel",
    ...one,
    body: z.object({ shipBy: z.iso.date("Enter the date by which it will ship"), reason: text(500).optional() }),
    output: shippingOrder,
  },
  "POST /api/admin/orders/:id/resend": {
    summary: "Fill an order whose parcel is lost from new stock, to ship again",
    audience: "manager",
    params: idParams,
    output: shippingOrder,
  },
  "GET /api/admin/orders/:id/label.pdf": { summary: "An order's stored label", ...one, output: PDF },
  "GET /api/admin/orders/:id/packing-slip.pdf": { summary: "An order's packing slip", ...one, output: PDF },

  "GET /api/admin/shipping/batches": {
    summary: "Shipping batches, newest first",
    audience: "packer",
    query: paging,
    output: { list: batchFacts.extend({ size: z.number(), shipped: z.number() }) },
  },
  "POST /api/admin/shipping/batches": {
    summary: "Gather orders into a batch. It buys nothing yet",
    audience: "packer",
    body: z.object({
      orderIds: z
        .array(id)
        .min(1, "Please select an order")
        .max(MAX_BATCH_SIZE, `A batch holds at most ${MAX_BATCH_SIZE} orders`),
      carrier: carrier.default("USPS"),
    }),
    output: batch,
  },
  "GET /api/admin/shipping/batches/:id": { summary: "A batch's pick list and progress", ...one, output: batch },
  "POST /api/admin/shipping/batches/:id/buy": {
    summary: "Start buying the labels that a batch lacks",
    ...one,
    output: batch,
  },
  "GET /api/admin/shipping/batches/:id/pick-list.pdf": { summary: "A batch's pick list", ...one, output: PDF },
  "GET /api/admin/shipping/batches/:id/labels.pdf": {
    summary: "A batch's labels, each with its packing slip",
    ...one,
    output: PDF,
  },
  "GET /api/admin/shipping/batches/:id/packing-slips.pdf": {
    summary: "A batch's packing slips alone",
    ...one,
    output: PDF,
  },

  "POST /api/test/shipping-email": {
    summary: "Send the shipping mail for a made-up order",
    audience: "manager",
    throttle: { limit: 10, per: MINUTE },
    body: z.object({
      customerEmail: email(),
      customerName: requiredText(200, "Name is required"),
      orderNumber: z.union([z.number(), requiredText(40, "Order number is required")], "Order number is required"),
      trackingNumber,
      carrier: carrier.default("USPS"),
      items: orJsonText(
        z.array(z.object({ name: text(200), quantity: wholeNumber(1, 10_000).default(1) })).max(100),
      ).optional(),
    }),
    output: done,
  },
  "POST /api/test/auto-shipping": {
    summary: "Price a label for a made-up parcel. It never buys postage",
    audience: "manager",
    body: z.object({ packageWeight }),
    output: purchase.extend({ success: z.literal(true), labelUrl: z.string() }),
  },
  "GET /api/test/auto-shipping/label.pdf": {
    summary: "A label for that parcel, marked as a sample",
    audience: "manager",
    query: z.object({ packageWeight }),
    output: PDF,
  },
} satisfies Calls;
