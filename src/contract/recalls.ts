import { z } from "zod";
import type { Calls } from "./call.ts";
import { done, id, idParams, paging, requiredText, time } from "./fields.ts";
import { staffOrder } from "./orders.ts";

const units = z.number();

export const recallCalls = {
  "POST /api/admin/lots/:id/recall": {
    summary: "Recall a lot: stop its sales, hold its unshipped orders and mail its buyers. The reason is public",
    audience: "manager",
    params: idParams,
    body: z.object({ reason: requiredText(1000, "Give a reason for the recall") }),
    output: z.object({ orderIds: z.array(z.number()) }),
  },
  "GET /api/admin/lots/:id/recall": {
    summary: "Where every unit of a lot is: a recall's preview, and afterwards its report",
    audience: "manager",
    params: idParams,
    output: z.object({
      received: units,
      /** By corrections of the count. */
      added: units,
      whereabouts: z.object({
        onShelf: units,
        inCheckouts: units,
        inUnshippedOrders: units,
        withBuyers: units,
        returned: units,
        setAside: units,
        destroyed: units,
        removed: units,
      }),
      unaccounted: units,
      /** Free units in the product's other lots that are on sale. */
      replacementUnits: units,
      unshippedOrders: z.number(),
      shippedOrders: z.number(),
      movedOrders: z.number(),
      buyers: z.number(),
      buyersMailed: z.number(),
    }),
  },
  "GET /api/admin/lots/:id/orders": {
    summary: "Every order that has held units of a lot, unshipped ones first",
    audience: "manager",
    params: idParams,
    query: paging,
    output: {
      list: staffOrder.pick({ status: true, customerName: true, customerEmail: true, createdAt: true }).extend({
        orderId: z.number(),
        awaiting: units,
        sent: units,
        returned: units,
        setAside: units,
        moved: units,
        notice: z.enum(["none", "queued", "mailed"]),
        mailedAt: time.nullable(),
      }),
    },
  },
  "GET /api/admin/lots/:id/orders.csv": {
    summary: "The same orders with their addresses, as a spreadsheet",
    audience: "manager",
    params: idParams,
    output: { file: "text/csv; charset=utf-8" },
  },
  "POST /api/admin/lots/:id/move-orders": {
    summary:
      "Move the 100 oldest orders of a recalled, quarantined or expired lot to the lots that sell next, as far as stock allows",
    audience: "manager",
    params: idParams,
    output: z.object({ moved: z.number(), stillHeld: z.number() }),
  },
  "GET /api/admin/orders/:id/recalled-items": {
    summary: "What a recalled, quarantined or expired lot holds back in an order, and the lots that could replace it",
    audience: "packer",
    params: idParams,
    output: z.array(
      z.object({
        lotId: z.number(),
        batchNumber: z.string(),
        productName: z.string(),
        units,
        replacements: z.array(
          z.object({ id: z.number(), batchNumber: z.string(), free: units, expiresAt: time.nullable() }),
        ),
      }),
    ),
  },
  "POST /api/admin/orders/:id/move-lot": {
    summary: "Fill a held order from a good lot: the one named, or else those that sell next",
    audience: "manager",
    params: idParams,
    body: z.object({ fromLotId: id, toLotId: id.optional() }),
    output: done,
  },
} satisfies Calls;
