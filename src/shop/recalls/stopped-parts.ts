import type { Db } from "#db/schema.ts";
import { sellingOrder } from "#domain/lot.ts";
import { isUnshipped } from "#domain/order-status.ts";
import { offSaleLots } from "#shop/orders/off-sale-lots.ts";
import { type Order, readOrder } from "#shop/orders/read-orders.ts";
import type { Shop } from "#shop/shop.ts";
import { sellingLots } from "#shop/stock/holds.ts";

export type StoppedPart = Awaited<ReturnType<typeof stoppedParts>>[number];

/** The parts of unshipped orders that were to come from lots now recalled, quarantined or expired. */
export async function stoppedParts(db: Db, now: number, orders: Order[]) {
  const unshipped = orders.filter(isUnshipped);
  if (unshipped.length === 0) return [];
  const offSale = await offSaleLots(
    db,
    now,
    unshipped.map(({ id }) => id),
  )
    .select(["lotId", "standing"])
    .distinct()
    .execute();
  return unshipped.flatMap((order) =>
    order.items.flatMap((line) =>
      line.lots.flatMap((lot) => {
        const standing = offSale.find(({ lotId }) => lotId === lot.lotId)?.standing;
        return standing && lot.quantity > lot.unsent
          ? [{ order, line, lot, standing, units: lot.quantity - lot.unsent }]
          : [];
      }),
    ),
  );
}

/** What such lots hold back in an order, and the lots that could take their place. */
export async function readStoppedItems(shop: Shop, orderId: number) {
  const parts = await stoppedParts(shop.db, shop.now(), [await readOrder(shop.db, orderId)]);
  if (parts.length === 0) return [];
  const good = await sellingLots(
    shop.db,
    parts.map(({ line }) => line.productId),
    shop.now(),
  ).execute();
  return parts.map(({ line, lot, units }) => ({
    ...lot,
    units,
    productName: line.name,
    replacements: good.filter(({ productId, free }) => productId === line.productId && free > 0).sort(sellingOrder),
  }));
}
