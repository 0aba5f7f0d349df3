import { DONE } from "#contract/fields.ts";
import type { staffOrderCalls } from "#contract/staff-orders.ts";
import { firstMoment, lastMoment } from "#domain/calendar.ts";
import type { Handlers } from "#http/handler.ts";
import { correctAddress } from "#shop/orders/correct-address.ts";
import { findOrders, readOrderWithHolds } from "#shop/orders/find-orders.ts";
import { addNote, readMailOf, readTimeline } from "#shop/orders/timeline.ts";
import { settingsOf } from "#shop/shop.ts";
import { presentOrder, presentOrders } from "./orders.ts";

export const staffOrderHandlers: Handlers<typeof staffOrderCalls> = {
  "GET /api/admin/orders": async ({ shop, query }) => {
    const { timeZone } = await settingsOf(shop);
    const from = query.from ? firstMoment(query.from, timeZone) : undefined;
    const to = query.to ? lastMoment(query.to, timeZone) : undefined;
    return presentOrders(await findOrders(shop.db, shop.now(), { ...query, from, to }));
  },
  "GET /api/admin/orders/:id": async ({ shop, params }) =>
    presentOrder(await readOrderWithHolds(shop.db, shop.now(), params.id)),
  "GET /api/admin/orders/:id/timeline": ({ shop, params }) => readTimeline(shop.db, params.id),
  "GET /api/admin/orders/:id/mail": ({ shop, params }) => readMailOf(shop.db, params.id),
  "PUT /api/admin/orders/:id/address": async ({ shop, staff, params, body }) => {
    await correctAddress(shop, staff, params.id, body);
    return presentOrder(await readOrderWithHolds(shop.db, shop.now(), params.id));
  },
  "POST /api/admin/orders/:id/notes": async ({ shop, staff, params, body }) => {
    await addNote(shop, staff, params.id, body.text);
    return DONE;
  },
};
