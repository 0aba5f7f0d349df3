import { locked } from "#db/dialect.ts";
import type { Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import type { Staff } from "#shop/caller.ts";
import { placeHolds } from "#shop/orders/write-orders.ts";
import type { Shop } from "#shop/shop.ts";
import { lockLot, markRecalled } from "#shop/stock/lots.ts";
import { recallHold } from "./holds.ts";
import { unshippedOrders } from "./lot-orders.ts";
import { notifyBuyers } from "./notices.ts";

/** Stops a lot's sales, holds its unshipped orders and has every buyer mailed. Returns their orders' ids. */
export function recallLot(shop: Shop, staff: Staff, lotId: number, reason: string): Promise<number[]> {
  return transact(shop.db, async (tx) => {
    // Orders are locked before lots everywhere. An order that is shipping at this moment finishes first.
    await lockUnshippedOrders(tx, lotId);
    const lot = await markRecalled(shop, tx, await lockLot(tx, lotId), { reason, staffName: staff.name });
    // Again, for checkouts that settled while we waited for the lot. Later ones see the recall, and join it.
    await placeHolds(shop, tx, await lockUnshippedOrders(tx, lotId), recallHold(lot));
    return notifyBuyers(shop, tx, lotId);
  });
}

async function lockUnshippedOrders(tx: Tx, lotId: number): Promise<number[]> {
  const orders = await unshippedOrders(tx, lotId).$call(locked(tx)).execute();
  return orders.map((order) => order.id);
}
