import { DONE } from "#contract/fields.ts";
import type { recallCalls } from "#contract/recalls.ts";
import type { Handlers } from "#http/handler.ts";
import { moveHeldOrders, moveToGoodLot } from "#shop/recalls/move-orders.ts";
import { recallLot } from "#shop/recalls/recall-lot.ts";
import { exportLotOrders, lotAccountTask, lotOrdersTask } from "#shop/recalls/report.ts";
import { readStoppedItems } from "#shop/recalls/stopped-parts.ts";

export const recallHandlers: Handlers<typeof recallCalls> = {
  "POST /api/admin/lots/:id/recall": async ({ shop, staff, params, body }) => ({
    orderIds: await recallLot(shop, staff, params.id, body.reason),
  }),
  "GET /api/admin/lots/:id/recall": ({ shop, params }) =>
    shop.offThread(lotAccountTask, { lotId: params.id, now: shop.now() }),
  "GET /api/admin/lots/:id/orders": ({ shop, params, query }) =>
    shop.offThread(lotOrdersTask, { ...query, lotId: params.id }),
  "GET /api/admin/lots/:id/orders.csv": ({ shop, params }) => exportLotOrders(shop, params.id),
  "POST /api/admin/lots/:id/move-orders": ({ shop, staff, params }) => moveHeldOrders(shop, staff, params.id),
  "GET /api/admin/orders/:id/recalled-items": ({ shop, params }) => readStoppedItems(shop, params.id),
  "POST /api/admin/orders/:id/move-lot": async ({ shop, staff, params, body }) => {
    await moveToGoodLot(shop, staff, params.id, body);
    return DONE;
  },
};
