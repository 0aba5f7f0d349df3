import { type Paging, pageOf } from "#db/paging.ts";
import type { Db } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { found, Refusal } from "#domain/refusal.ts";
import { backInStock } from "#emails/marketing.ts";
import { giveWay } from "#shop/give-way.ts";
import { enqueue, type Job } from "#shop/job.ts";
import type { Shop } from "#shop/shop.ts";
import { acceptSignUp } from "./consent.ts";
import { BATCH_SIZE, sendToSubscriber } from "./marketing-mail.ts";

/** Asks for one mail about one product. It is no consent to any other. */
export async function requestStockAlert(shop: Shop, productId: number, email: string): Promise<void> {
  const product = found((await shop.storefront()).catalog.get(productId), "Product");
  if (product.inStock) throw new Refusal("conflict", `${product.name} is in stock now.`);
  await transact(shop.db, async (tx) => {
    const subscriber = await acceptSignUp(shop, tx, "stock-alert", { email, status: "alerts-only" });
    await tx
      .insertInto("stock_alerts")
      .values({ productId, subscriberId: subscriber.id, createdAt: shop.now() })
      .onConflict((clash) => clash.doNothing())
      .execute();
  });
}

export const stockAlertJob: Job<{ subscriberId: number; productId: number; name: string }> = {
  kind: "send-stock-alert",
  lane: "bulk",
  run: (shop, { subscriberId, productId, name }) =>
    sendToSubscriber(shop, subscriberId, ["subscribed", "alerts-only"], () =>
      backInStock(name, `${shop.publicUrl}/product/${productId}`),
    ),
};

/** Looks at the catalogue rather than at lots, so that every way in which stock returns is noticed. */
export async function queueStockAlerts(shop: Shop): Promise<void> {
  const awaited = await shop.db.selectFrom("stock_alerts").select("productId").distinct().execute();
  const { catalog } = await shop.storefront();
  for (const { productId } of awaited) {
    const product = catalog.get(productId);
    if (product?.inStock) while ((await queueBatch(shop, productId, product.name)) > 0) await giveWay();
  }
}

function queueBatch(shop: Shop, productId: number, name: string): Promise<number> {
  return transact(shop.db, async (tx) => {
    const next = tx.selectFrom("stock_alerts").select("id").where("productId", "=", productId).limit(BATCH_SIZE);
    const alerts = await tx.deleteFrom("stock_alerts").where("id", "in", next).returningAll().execute();
    const mails = alerts.map(({ id, subscriberId }) => ({
      key: String(id),
      payload: { subscriberId, productId, name },
    }));
    await enqueue(shop, tx, stockAlertJob, ...mails);
    return alerts.length;
  });
}

/** The products that people are waiting for, most wanted first. */
export function listAwaitedProducts(db: Db, paging: Paging) {
  const counts = db
    .selectFrom("stock_alerts")
    .select((eb) => ["productId", eb.fn.countAll<number>().as("waiting")])
    .groupBy("productId");
  const query = db
    .selectFrom(counts.as("counts"))
    .innerJoin("products", "products.id", "counts.productId")
    .select(["productId", "name", "waiting"])
    .orderBy("waiting", "desc")
    .orderBy("productId");
  return pageOf(query, paging);
}
