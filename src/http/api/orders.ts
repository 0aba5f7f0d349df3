import type { orderCalls } from "#contract/orders.ts";
import type { Handlers } from "#http/handler.ts";
import { readOrderAs } from "#shop/orders/access.ts";
import { withIsHeld } from "#shop/orders/find-orders.ts";
import type { Order } from "#shop/orders/read-orders.ts";

/** Outside programs know every provider's payment by this one name. */
export const presentOrder = <T extends Order>(order: T) => ({ ...order, stripePaymentIntentId: order.paymentId });

export const presentOrders = <T extends Order>({ items, total }: { items: T[]; total: number }) => ({
  items: items.map(presentOrder),
  total,
});

export const orderHandlers: Handlers<typeof orderCalls> = {
  "GET /api/orders/:id": async ({ shop, caller, params, query }) => {
    const [order] = await withIsHeld(shop.db, shop.now(), [await readOrderAs(shop.db, caller, params.id, query.key)]);
    return presentOrder(order as NonNullable<typeof order>);
  },
};
