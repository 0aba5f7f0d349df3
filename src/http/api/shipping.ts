import { DONE } from "#contract/fields.ts";
import type { shippingCalls } from "#contract/shipping.ts";
import { DEFAULT_POUNDS } from "#domain/shipping.ts";
import { carrierOfNumber } from "#domain/tracking.ts";
import type { Handlers } from "#http/handler.ts";
import { buyBatch, createBatch } from "#shop/shipping/batches.ts";
import { quoteLabel, shipWithLabel } from "#shop/shipping/buy-label.ts";
import { drawDemoLabel, priceDemoLabel, sendDemoMail } from "#shop/shipping/demos.ts";
import { markDelivered, sendDelayNotice, shipManually } from "#shop/shipping/dispatch.ts";
import { changeShippingSettings, shippingOverview } from "#shop/shipping/overview.ts";
import { drawPapers, drawPickList, packingSlip, storedLabel } from "#shop/shipping/papers.ts";
import { listBatches, readBatch } from "#shop/shipping/read-batches.ts";
import { listShipping, readShipping } from "#shop/shipping/read-shipping.ts";
import { resendOrder } from "#shop/shipping/resend.ts";
import { takeBack } from "#shop/shipping/take-back.ts";
import type { Shop } from "#shop/shop.ts";
import { presentOrder, presentOrders } from "./orders.ts";

const present = async (shop: Shop, orderId: number) => presentOrder(await readShipping(shop, orderId));

export const shippingHandlers: Handlers<typeof shippingCalls> = {
  "GET /api/admin/shipping": ({ shop }) => shippingOverview(shop),
  "PATCH /api/admin/shipping": ({ shop, body }) => changeShippingSettings(shop, body).then(() => DONE),
  "GET /api/admin/orders/shipping": async ({ shop, query }) => presentOrders(await listShipping(shop, query)),
  "GET /api/admin/orders/:id/shipping": ({ shop, params }) => present(shop, params.id),
  "POST /api/admin/orders/:id/shipping": async ({ shop, staff, params, body: { trackingNumber, ...body } }) => {
    const carrier = body.carrier ?? carrierOfNumber(trackingNumber) ?? "USPS";
    await shipManually(shop, params.id, { carrier, trackingNumber, staffName: staff.name });
    return present(shop, params.id);
  },
  "GET /api/admin/orders/:id/label-quote": ({ shop, params, query }) => quoteLabel(shop, params.id, query),
  "POST /api/admin/orders/:id/auto-shipping": async ({ shop, staff, params, body }) => ({
    ...(await shipWithLabel(shop, params.id, { ...body, staffName: staff.name })),
    ...DONE,
    labelUrl: `/api/admin/orders/${params.id}/label.pdf`,
  }),
  "POST /api/admin/orders/:id/void-shipment": async ({ shop, staff, params }) => {
    await takeBack(shop, params.id, staff.name);
    return present(shop, params.id);
  },
  "POST /api/admin/orders/:id/delivered": async ({ shop, staff, params }) => {
    await markDelivered(shop, params.id, staff.name);
    return present(shop, params.id);
  },
  "POST /api/admin/orders/:id/delay-notice": async ({ shop, staff, params, body }) => {
    await sendDelayNotice(shop, params.id, { ...body, staffName: staff.name });
    return present(shop, params.id);
  },
  "POST /api/admin/orders/:id/resend": async ({ shop, staff, params }) => {
    await resendOrder(shop, params.id, staff.name);
    return present(shop, params.id);
  },
  "GET /api/admin/orders/:id/label.pdf": async ({ shop, params: { id } }) => ({
    body: await storedLabel(shop, id),
    filename: `label-${id}.pdf`,
  }),
  "GET /api/admin/orders/:id/packing-slip.pdf": async ({ shop, params: { id } }) => ({
    body: await packingSlip(shop, id),
    filename: `packing-slip-${id}.pdf`,
  }),

  "GET /api/admin/shipping/batches": ({ shop, query }) => listBatches(shop.db, query),
  "POST /api/admin/shipping/batches": async ({ shop, staff, body }) =>
    readBatch(shop.db, shop.now(), await createBatch(shop, body.orderIds, body.carrier, staff.name)),
  "GET /api/admin/shipping/batches/:id": ({ shop, params }) => readBatch(shop.db, shop.now(), params.id),
  "POST /api/admin/shipping/batches/:id/buy": async ({ shop, staff, params }) => {
    await buyBatch(shop, params.id, staff.name);
    return readBatch(shop.db, shop.now(), params.id);
  },
  "GET /api/admin/shipping/batches/:id/pick-list.pdf": async ({ shop, params: { id } }) => ({
    body: await drawPickList(shop, `Pick list for batch ${id}`, (await readBatch(shop.db, shop.now(), id)).picks),
    filename: `pick-list-${id}.pdf`,
  }),
  "GET /api/admin/shipping/batches/:id/labels.pdf": async ({ shop, params: { id } }) => {
    const orderIds = (await readBatch(shop.db, shop.now(), id)).idsWithLabels;
    const body = await drawPapers(shop, { title: `Batch ${id}`, orderIds, withLabels: true });
    return { body, filename: `labels-batch-${id}.pdf` };
  },
  "GET /api/admin/shipping/batches/:id/packing-slips.pdf": async ({ shop, params: { id } }) => {
    const orderIds = (await readBatch(shop.db, shop.now(), id)).idsToPack;
    const body = await drawPapers(shop, { title: `Batch ${id}`, orderIds, withLabels: false });
    return { body, filename: `packing-slips-batch-${id}.pdf` };
  },

  "POST /api/test/shipping-email": async ({ shop, body: { customerEmail, items = [], ...facts } }) => {
    await sendDemoMail(shop, customerEmail, { ...facts, contents: items });
    return DONE;
  },
  "POST /api/test/auto-shipping": async ({ shop, body: { packageWeight = DEFAULT_POUNDS } }) => ({
    ...(await priceDemoLabel(shop, packageWeight)),
    ...DONE,
    labelUrl: `/api/test/auto-shipping/label.pdf?packageWeight=${packageWeight}`,
  }),
  "GET /api/test/auto-shipping/label.pdf": async ({ shop, query: { packageWeight = DEFAULT_POUNDS } }) => ({
    body: await drawDemoLabel(shop, packageWeight),
    filename: "sample-label.pdf",
  }),
};
