import type { accountCalls } from "#contract/account.ts";
import { DONE } from "#contract/fields.ts";
import type { Handlers } from "#http/handler.ts";
import { addAddress, changeAddress, listAddresses, removeAddress } from "#shop/accounts/addresses.ts";
import { cancelEmailChange, changePassword, changeProfile, requestEmailChange } from "#shop/accounts/profile.ts";
import { readOrderAs } from "#shop/orders/access.ts";
import { withIsHeld } from "#shop/orders/find-orders.ts";
import { ordersOfCustomer } from "#shop/orders/ownership.ts";
import { pageOfOrders } from "#shop/orders/read-orders.ts";
import { printReceipt } from "#shop/orders/receipt.ts";
import { enter, presentUser } from "./auth.ts";
import { presentOrders } from "./orders.ts";

export const accountHandlers: Handlers<typeof accountCalls> = {
  "GET /api/orders/user": async ({ shop, customer, query }) => {
    const { items, total } = await pageOfOrders(shop.db, ordersOfCustomer(shop.db, customer.id), query);
    return presentOrders({ items: await withIsHeld(shop.db, shop.now(), items), total });
  },
  "GET /api/orders/:id/receipt.pdf": async ({ shop, caller, params, query }) =>
    printReceipt(shop, await readOrderAs(shop.db, caller, params.id, query.key)),

  "PUT /api/account/profile": async ({ shop, customer, body }) =>
    presentUser(await changeProfile(shop, customer, body)),
  "POST /api/account/email": async ({ shop, customer, body }) =>
    presentUser(await requestEmailChange(shop, customer, body)),
  "DELETE /api/account/email": async ({ shop, customer }) => presentUser(await cancelEmailChange(shop, customer)),
  "POST /api/account/password": async (context) =>
    enter(context, await changePassword(context.shop, context.customer, context.body)),

  "GET /api/account/addresses": ({ shop, customer, query }) => listAddresses(shop.db, customer.id, query),
  "POST /api/account/addresses": ({ shop, customer, body }) => addAddress(shop, customer, body),
  "PUT /api/account/addresses/:id": ({ shop, customer, params, body }) =>
    changeAddress(shop, customer, params.id, body),
  async "DELETE /api/account/addresses/:id"({ shop, customer, params }) {
    await removeAddress(shop, customer, params.id);
    return DONE;
  },
};
