import { DONE } from "#contract/fields.ts";
import type { refundCalls } from "#contract/refunds.ts";
import type { Handlers } from "#http/handler.ts";
import { readOrderAsBuyer } from "#shop/orders/access.ts";
import { readOrderWithHolds } from "#shop/orders/find-orders.ts";
import { readOrder } from "#shop/orders/read-orders.ts";
import { syncAftermath } from "#shop/refunds/aftermath.ts";
import { cancelOrder } from "#shop/refunds/cancel-order.ts";
import { retryRefund, settleRefund } from "#shop/refunds/payouts.ts";
import { previewCancellation, previewRefund } from "#shop/refunds/preview.ts";
import { listOwedRefunds, readAccount } from "#shop/refunds/read-refunds.ts";
import { refundOrder } from "#shop/refunds/refund-order.ts";
import { shipAnyway } from "#shop/refunds/unpaid-goods.ts";
import { presentOrder } from "./orders.ts";

export const refundHandlers: Handlers<typeof refundCalls> = {
  "POST /api/admin/orders/:id/refunds": ({ shop, params, body, staff }) =>
    refundOrder(shop, params.id, body, staff.name),
  "POST /api/admin/orders/:id/refunds/preview": ({ shop, params, body }) => previewRefund(shop, params.id, body),
  "GET /api/admin/orders/:id/refunds": async ({ shop: { db }, params }) => {
    const { refunds } = await readAccount(db, await readOrder(db, params.id));
    return { items: refunds, total: refunds.length };
  },
  "POST /api/admin/orders/:id/cancel": async ({ shop, params, body, staff }) => {
    await cancelOrder(shop, params.id, { ...body, staffName: staff.name });
    return presentOrder(await readOrderWithHolds(shop.db, shop.now(), params.id));
  },
  "POST /api/admin/orders/:id/cancel/preview": ({ shop, params }) => previewCancellation(shop, params.id),
  "POST /api/admin/orders/:id/ship-anyway": async ({ shop, params, staff }) => {
    await shipAnyway(shop, params.id, staff.name);
    return DONE;
  },
  "POST /api/admin/orders/:id/check-payment": async ({ shop, params }) => {
    await syncAftermath(shop, (await readOrder(shop.db, params.id)).paymentId);
    return DONE;
  },
  "GET /api/admin/refunds/owed": ({ shop, query }) => listOwedRefunds(shop.db, query),
  "POST /api/admin/refunds/:id/retry": async ({ shop, params, staff }) => {
    await retryRefund(shop, params.id, staff.name);
    return DONE;
  },
  "POST /api/admin/refunds/:id/settle": async ({ shop, params, staff }) => {
    await settleRefund(shop, params.id, staff.name);
    return DONE;
  },
  "POST /api/orders/:id/cancel/preview": async ({ shop, caller, params, query }) => {
    const { id } = await readOrderAsBuyer(shop.db, caller, params.id, query.key);
    return previewCancellation(shop, id);
  },
  "POST /api/orders/:id/cancel": async ({ shop, caller, params, query }) => {
    const { id } = await readOrderAsBuyer(shop.db, caller, params.id, query.key);
    return presentOrder(await cancelOrder(shop, id, { reason: "Cancelled at the buyer's request." }));
  },
};
