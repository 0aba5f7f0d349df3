import { DONE } from "#contract/fields.ts";
import type { printingCalls } from "#contract/printing.ts";
import type { Handlers } from "#http/handler.ts";
import { readOrder } from "#shop/orders/read-orders.ts";
import {
  configurePrinter,
  printLabels,
  printTestPage,
  readPrinters,
  recentPrintJobs,
} from "#shop/shipping/printing.ts";
import { readBatch } from "#shop/shipping/read-batches.ts";

export const printingHandlers: Handlers<typeof printingCalls> = {
  "GET /api/admin/printers": ({ shop }) => readPrinters(shop),
  "POST /api/admin/printers/configure": async ({ shop, body }) => {
    await configurePrinter(shop, body);
    return readPrinters(shop);
  },
  "POST /api/admin/printers/test": ({ shop }) => printTestPage(shop).then(() => DONE),
  "GET /api/admin/printers/jobs": ({ shop }) => recentPrintJobs(shop),
  "POST /api/admin/orders/:id/print": async ({ shop, params }) => {
    const { id } = await readOrder(shop.db, params.id);
    await printLabels(shop, `Order #${id}`, [id]);
    return DONE;
  },
  "POST /api/admin/shipping/batches/:id/print": async ({ shop, params }) => {
    const { id, idsWithLabels } = await readBatch(shop.db, shop.now(), params.id);
    await printLabels(shop, `Batch ${id}`, idsWithLabels);
    return DONE;
  },
};
