import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inBatches } from "#db/batches.ts";
import { migrations } from "#db/migrations/index.ts";
import { transact } from "#db/transact.ts";
import { DAY } from "#domain/duration.ts";
import { recordConsents } from "#shop/outreach/consent.ts";
import { createProduct } from "#shop/products/create-product.ts";
import type { Shop } from "#shop/shop.ts";
import { ensureOwner } from "#shop/staff/first-owner.ts";
import { addSampleHistory } from "../src/commands/sample-history.ts";
import { backUp, restore } from "../src/commands/storage.ts";
import { withShop } from "../src/commands/with-shop.ts";
import { readConfig } from "../src/config.ts";
import { openShop } from "../src/main.ts";
import { createStorage, OWNER_PASSWORD, type Storage } from "./support/process.ts";
import { productAt, STOCK } from "./vendure/catalogue.mjs";

const LARGE = { products: 10_000, orders: 100_000, customers: 50_000 };
const DAYS = 365;

async function addProducts(shop: Shop, count: number): Promise<void> {
  await ensureOwner(shop, OWNER_PASSWORD);
  await transact(shop.db, async (tx) => {
    // As old as its history, since a shop takes no daily backup in its first hour.
    await tx
      .updateTable("staff")
      .set({ createdAt: shop.now() - DAYS * DAY })
      .execute();
    for (let n = 1; n <= count; n++) {
      const { name, description, sku, price } = productAt(n);
      await createProduct(shop, tx, {
        name,
        description,
        sku,
        price,
        category: `range-${n % 8}`,
        inventory: STOCK,
        isSample: true,
      });
    }
  });
}

/** Every buyer also has an account, and has agreed to marketing mail. */
function addAccounts(shop: Shop): Promise<void> {
  return transact(shop.db, async (tx) => {
    const buyers = await tx.selectFrom("customers").select(["email", "name"]).execute();
    for (const batch of inBatches(buyers)) {
      const times = { createdAt: shop.now(), updatedAt: shop.now() };
      await tx
        .insertInto("users")
        .values(batch.map(({ email, name }) => ({ email, firstName: name, lastName: "", ...times })))
        .onConflict((clash) => clash.column("email").doNothing())
        .execute();
    }
    await recordConsents(
      shop,
      tx,
      "import",
      buyers.map(({ email }) => ({ email, status: "subscribed" })),
    );
  });
}

/** A year of trade made by the real operations. It takes minutes, so it is kept until the schema changes. */
async function backupOfShop(scale: number): Promise<string> {
  const schema = hash("sha1", Object.values(migrations).join(), "hex").slice(0, 8);
  const file = fileURLToPath(new URL(`../.cache/bench/shop-${scale}-${schema}.db`, import.meta.url));
  if (existsSync(file)) return file;
  console.log(`Generating a shop with ${LARGE.orders * scale} orders…`);
  const storage = await createStorage();
  const config = readConfig({ ...storage.settings, LOG_LEVEL: "error" });
  const { shop, close } = await openShop(config);
  await addProducts(shop, LARGE.products * scale).finally(close);
  await addSampleHistory(config, {
    eventsForEachOrder: 20,
    days: DAYS,
    orders: LARGE.orders * scale,
    customers: LARGE.customers * scale,
    atOnce: 50,
  });
  await withShop(config, addAccounts);
  await backUp(config, file);
  await storage.remove();
  return file;
}

/** A throwaway copy of the large shop, or of a part of its size. */
export async function largeShop(scale: number, postgresUrl?: string): Promise<Storage> {
  const file = await backupOfShop(scale);
  const storage = await createStorage(postgresUrl);
  await restore(readConfig(storage.settings), file);
  return storage;
}
