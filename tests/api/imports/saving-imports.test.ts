import { sql } from "kysely";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "#domain/duration.ts";
import { units } from "../../support/buyer.ts";
import { countsOf, importFile, manyRows, productsOf, sendFile } from "../../support/imports.ts";
import { openShop } from "../../support/shop.ts";
import { ok } from "../../support/visitor.ts";

const factsOf = async (shop) => (await productsOf(shop)).map(({ name, price, inventory }) => [name, price, inventory]);
const wholeFile = (price = 1) => Array.from({ length: 450 }, (_, n) => [`P${n}`, `${n + price}.00`, n + 1]);
const storedBatches = (shop) => shop.db.selectFrom("import_batches").select("id").execute();

/** Makes the database fail when a product of this name is written. Gives the function that mends it. */
async function breakAt(shop, name) {
  shop.running.shop.log.level = "silent";
  await sql`create unique index broken on products ((case when name in (${sql.lit(name)}, 'P0') then 0 else id end))`.execute(
    shop.db,
  );
  return () => sql`drop index broken`.execute(shop.db);
}

test("an import that fails before it is accepted changes nothing, then or later", async () => {
  const shop = await openShop();
  const mend = await breakAt(shop, "P99");
  expect((await sendFile(shop, manyRows(450))).status).toBe(500);
  await mend();
  await shop.restart();
  await shop.advance(DAY);
  await shop.runJobs();
  expect([await factsOf(shop), await storedBatches(shop)]).toEqual([[], []]);
  expect(countsOf(await importFile(shop, manyRows(450)))).toEqual([450, 0, 0, 0]);
});

test("what a failed import stored is not saved along with the next one", async () => {
  const shop = await openShop();
  const mend = await breakAt(shop, "P99");
  await sendFile(shop, manyRows(450, 7));
  await mend();
  await importFile(shop, manyRows(450));
  await shop.runJobs();
  expect([await factsOf(shop), await storedBatches(shop)]).toEqual([wholeFile(), []]);
});

test.each([
  ["a restart", (shop) => shop.restart()],
  ["its job", (shop) => shop.advance(MINUTE).then(shop.runJobs)],
  ["the next import", (shop) => importFile(shop, manyRows(450))],
])("an import that is cut off in its last rows is finished by %s", async (_, finish) => {
  const shop = await openShop();
  const mend = await breakAt(shop, "P449");
  expect(await sendFile(shop, manyRows(450))).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining("saves the rest by itself") },
  });
  expect((await sendFile(shop, manyRows(450, 2))).body.message).toContain("this one changed nothing");
  await mend();
  await finish(shop);
  expect([await factsOf(shop), await storedBatches(shop)]).toEqual([wholeFile(), []]);
  expect(await ok(shop.visitor().get("/api/products"))).toHaveLength(450);
});

test("an opening lot whose name is taken gets another, and the import goes on", async () => {
  const shop = await openShop();
  await shop.addProduct({ name: "First", batchNumber: "OPENING-451" });
  expect(countsOf(await importFile(shop, manyRows(450)))).toEqual([450, 0, 0, 0]);
  const productOf = async (batch) => (await ok(shop.visitor().get(`/api/lots/${batch}`))).productName;
  expect([await productOf("OPENING-451"), await productOf("OPENING-451-2")]).toEqual(["First", "P449"]);
});

test("an order is placed while an import is being saved", async () => {
  const shop = await openShop();
  const product = await shop.addProduct();
  const importing = importFile(shop, manyRows(10_000), { query: "?progressId=mine" });
  const written = async () => (await ok(shop.admin.get("/api/admin/imports/mine"))).written;
  await expect.poll(written, { interval: 1, timeout: 30_000 }).toBeGreaterThan(0);
  await shop.buyer().buy(units(product));
  expect((await storedBatches(shop)).length).toBeGreaterThan(0);
  expect((await importing).created).toBe(10_000);
});

test("runs at once, on one instance or two, add each product once and with its own stock", async () => {
  const shop = await openShop();
  const second = await openShop(shop.environment);
  // Two processes would not share a SQLite file, so only PostgreSQL has a second instance writing.
  const instances = [shop, shop, shop.environment.DATABASE_URL ? second : shop];
  const reports = await Promise.all(instances.map((one) => importFile(one, manyRows(450))));
  expect(reports.map(({ created }) => created).sort()).toEqual([0, 0, 450]);
  expect(countsOf(await importFile(shop, manyRows(450, 2)))).toEqual([0, 450, 0, 0]);
  expect(await factsOf(shop)).toEqual(wholeFile(2));
});
