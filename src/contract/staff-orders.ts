import { z } from "zod";
import { HOLD_KINDS, ORDER_STATUSES } from "#domain/order-status.ts";
import type { Calls } from "./call.ts";
import { couponCode } from "./coupons.ts";
import { addressInput, dateOrTime, done, email, idParams, requiredText, searchable, time } from "./fields.ts";
import { staffOrder } from "./orders.ts";

const orderWithHolds = staffOrder.extend({
  holds: z.array(z.object({ kind: z.enum(HOLD_KINDS), reference: z.string(), reason: z.string(), createdAt: time })),
  /** Lots that expired or were quarantined after the sale. Each stops the order as a hold does. */
  offSaleLots: z.array(z.object({ lotId: z.number(), reason: z.string() })),
});

const orderFilter = searchable.extend({
  status: z
    .enum([...ORDER_STATUSES, "confirmed"])
    .transform((status) => (status === "confirmed" ? "paid" : status))
    .optional(),
  only: z.enum(["held", "refunded"]).optional(),
  email: email().optional(),
  coupon: couponCode.optional(),
  from: dateOrTime.optional(),
  to: dateOrTime.optional(),
});

export const staffOrderCalls = {
  "GET /api/admin/orders": {
    summary: "Orders, newest first. Search by order, batch or tracking number, or by part of a name or email",
    audience: "packer",
    query: orderFilter,
    output: { list: orderWithHolds },
  },
  "GET /api/admin/orders/:id": { summary: "One order", audience: "packer", params: idParams, output: orderWithHolds },
  "GET /api/admin/orders/:id/timeline": {
    summary: "What has happened to an order, newest first",
    audience: "packer",
    params: idParams,
    output: z.array(
      z.object({
        id: z.number(),
        kind: z.string(),
        text: z.string(),
        staffName: z.string().nullable(),
        createdAt: time,
      }),
    ),
  },
  "GET /api/admin/orders/:id/mail": {
    summary: "The mail to an order's buyer, newest first",
    audience: "packer",
    params: idParams,
    output: z.array(
      z.object({
        id: z.number(),
        subject: z.string().nullable(),
        status: z.enum(["pending", "done", "failed"]),
        createdAt: time,
      }),
    ),
  },
  "PUT /api/admin/orders/:id/address": {
    summary: "Correct an order's address. 409 once it has a label or has shipped",
    audience: "packer",
    params: idParams,
    body: addressInput.extend({ name: requiredText(200, "Name is required").optional() }),
    output: orderWithHolds,
  },
  "POST /api/admin/orders/:id/notes": {
    summary: "Add a note to an order",
    audience: "packer",
    params: idParams,
    body: z.object({ text: requiredText(2000, "Write a note first") }),
    output: done,
  },
} satisfies Calls;
