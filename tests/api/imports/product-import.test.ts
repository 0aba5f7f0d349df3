import { expect, test } from "vitest";
import { MAX_IMPORT_ROWS } from "#domain/imports.ts";
import {
  countsOf,
  exportOf,
  importFile,
  manyRows,
  noticesOf,
  productsOf,
  rowsOf,
  SHOPIFY_FILE,
  sendFile,
  WOO_FILE,
} from "../../support/imports.ts";
import { receiveLot } from "../../support/lots.ts";
import { openShop } from "../../support/shop.ts";
import { ok } from "../../support/visitor.ts";

const onSale = async (shop) => (await ok(shop.visitor().get("/api/products"))).map((product) => product.name);

test("a Shopify export is previewed, imported with its drafts private, and changes nothing the second time", async () => {
  const shop = await openShop();
  const preview = await importFile(shop, SHOPIFY_FILE, { query: "?dryRun=true" });
  expect(preview.skipped).toEqual([{ row: 7, message: 'The price "ask us" is not a number.' }]);
  expect(noticesOf(preview)).toMatch(/Several products have the SKU "SHARED"/);
  expect(noticesOf(preview)).toMatch(/Negative stock becomes 0/);
  expect(await productsOf(shop)).toEqual([]);

  expect(await importFile(shop, `\uFEFF${SHOPIFY_FILE}`)).toEqual(preview);
  const products = await productsOf(shop);
  expect(products).toMatchObject([
    {
      name: "BPC-157 5 mg",
      family: "BPC-157",
      size: "5 mg",
      sku: "001",
      price: "39.99",
      inventory: 7,
      weightGrams: 12,
    },
    { name: "BPC-157 10 mg", family: "BPC-157", sku: "SHARED", inventory: 0, weightGrams: null, category: "recovery" },
    { name: "TB-500", size: null, sku: "SHARED", price: "1299.00", inventory: 4, isActive: false },
    { name: "GHK-Cu", category: "skin-research", inventory: 2, isActive: false },
  ]);
  expect(products[1].description).toBe("Powder\n\nPurity > 99% & tested\n\n• Dry\n• Dark");
  expect(await onSale(shop)).toEqual(["BPC-157 5 mg", "BPC-157 10 mg"]);
  expect((await shop.visitor().get(`/api/lots/OPENING-${products[0].id}`)).body.status).toBe("released");
  for (const path of [`/api/products/${products[2].id}`, `/api/lots/OPENING-${products[2].id}`])
    expect((await shop.visitor().get(path)).status).toBe(404);

  expect(countsOf(await importFile(shop, SHOPIFY_FILE))).toEqual([0, 0, 4, 1]);
  expect(await productsOf(shop)).toEqual(products);
});

test("Shopify's newer headings name the same products, by handle and options", async () => {
  const shop = await openShop();
  await importFile(shop, SHOPIFY_FILE);
  const report = await importFile(
    shop,
    `Title,URL handle,Published on online store,Status,SKU,Option1 value,Option2 value,Price,Inventory quantity
,bpc,,,NEW-SKU,5 mg,,41,99
Thymosin,tb,TRUE,Active,,Default Title,,,
BPC-157,bpc-spray,TRUE,Active,NEW-SKU,5 mg,Amber,50,1`,
  );
  expect(countsOf(report)).toEqual([1, 2, 0, 0]);
  expect(report.changes[0].fields).toContainEqual({ label: "Price", from: "39.99", to: "41.00" });
  expect(noticesOf(report)).toMatch(/never changes an existing product's stock/);
  expect(await productsOf(shop)).toMatchObject([
    { name: "BPC-157 5 mg", sku: "NEW-SKU", price: "41.00", inventory: 7, version: 2 },
    { version: 1 },
    { name: "Thymosin", price: "1299.00", isActive: true },
    { version: 1 },
    { name: "BPC-157 5 mg / Amber" },
  ]);
  expect(await onSale(shop)).toContain("Thymosin");
});

test("WooCommerce variations take after their parent, and what cannot be sold is skipped with a reason", async () => {
  const shop = await openShop();
  const report = await importFile(shop, WOO_FILE);
  expect(report.skipped.map(({ row, message }) => `${row} ${message}`).join("\n")).toMatch(
    /^8 .*grouped.*\n9 .*external.*\n10 .*parent/,
  );
  expect(noticesOf(report)).toMatch(/Sale prices are not imported/);
  expect(await productsOf(shop)).toMatchObject([
    {
      family: "BPC-157",
      size: "5 mg",
      price: "20.00",
      inventory: 3,
      weightGrams: 226.8,
      category: "recovery",
      description: "One\nTwo",
    },
    { family: "BPC-157", size: "10 mg", sku: null, inventory: 0, weightGrams: 453.59, isActive: true },
    { family: "TB-500", inventory: 5, isActive: false },
    { name: "KPV", price: "9.50", isActive: false },
  ]);
  expect(countsOf(await importFile(shop, WOO_FILE))).toEqual([0, 0, 4, 3]);
});

test("a blank cell leaves a value alone, and a product with 7 still has 7", async () => {
  const shop = await openShop();
  const product = await shop.addProduct({ sku: "A-1", inventory: 7, science: { formula: "C2", storage: "Dry" } });
  await importFile(
    shop,
    'SKU,Name,Price,Stock,Status,Storage,Features,Weight (kg),Restricted states\na-1,,21,,,Cold,"x\ny",0.5,New York; ca',
  );
  expect(await productsOf(shop)).toMatchObject([
    {
      name: product.name,
      price: "21.00",
      inventory: 7,
      isActive: true,
      science: { formula: "C2", storage: "Cold" },
      features: ["x", "y"],
      weightGrams: 500,
      restrictedStates: ["NY", "CA"],
    },
  ]);
});

test("our export imports back unchanged, into the same shop and into an empty one, and runs no formula", async () => {
  const [shop, empty] = [await openShop(), await openShop()];
  await importFile(shop, SHOPIFY_FILE);
  const odd = {
    name: '=HYPERLINK("x")',
    sku: "+1",
    description: '<b>plain</b>, "β"\n-2',
    features: ["a|b", "@c"],
    weightGrams: 1.125,
  };
  await shop.addProduct({
    ...odd,
    science: { casNumber: "137525-51-0" },
    restrictedStates: ["NY", "CA"],
    displayOrder: -5,
  });
  await shop.addProduct(odd);
  const archived = await shop.addProduct({ inventory: 3 });
  await receiveLot(shop, archived, { batchNumber: "WAITING", quantity: 50, status: "quarantined" });
  await ok(shop.admin.patch(`/api/admin/products/${archived.id}`, { isActive: false }));

  const file = await exportOf(shop, "products");
  expect(rowsOf(file).at(-1)).toMatchObject({ Stock: "3", Status: "archived" });
  expect(rowsOf(file).at(-2)).toMatchObject({ Name: `'${odd.name}`, SKU: "'+1" });
  expect(countsOf(await importFile(shop, file))).toEqual([0, 0, 7, 0]);
  expect(countsOf(await importFile(empty, file))).toEqual([7, 0, 0, 0]);
  expect(countsOf(await importFile(empty, file))).toEqual([0, 0, 7, 0]);
  expect(await exportOf(empty, "products")).toBe(file);
  expect((await productsOf(empty))[0]).toMatchObject(odd);
});

test("another shop's export does not overwrite the product that has the same id here", async () => {
  const [shop, other] = [await openShop(), await openShop()];
  await shop.addProduct({ name: "Ours" });
  await other.addProduct({ name: "Theirs" });
  await importFile(shop, await exportOf(other, "products"));
  expect(await onSale(shop)).toEqual(["Ours", "Theirs"]);
});

test("rows that repeat, match several products or lack what a new one needs are named", async () => {
  const shop = await openShop();
  await shop.addProduct({ sku: "TWICE", batchNumber: "B-1" });
  await shop.addProduct({ sku: "TWICE" });
  const report = await importFile(
    shop,
    "Name,SKU,Price,Batch number,Colour\nA,,1,A-1,red\na,,2,,\n,TWICE,3,,\nB,,,,\n,NEW,4,,\nC,,5,b-1,\nD, 5 mg,,6,,x",
  );
  expect(report.skipped.map(({ message }) => message)).toEqual(
    [
      "same product as row 2",
      "Several products match",
      "needs a price",
      "needs a name",
      "Another lot",
      "more cells",
    ].map((words) => expect.stringContaining(words)),
  );
  expect(noticesOf(report)).toContain('The column "colour" is not imported.');
  expect((await shop.visitor().get("/api/lots/A-1")).body.productName).toBe("A");
});

test("a wrong or oversized file is refused with its cause", async () => {
  const shop = await openShop();
  for (const [file, status, words] of [
    ["", 400, "No header row"],
    ["Email,First Name\na@example.com,A", 400, "Name and Price"],
    [Buffer.from("PK\x03\x04\x00\x00"), 400, "CSV UTF-8"],
    ['Name,Price\nA,1\n\n"B,2', 400, "Row 4 cannot be read"],
    [manyRows(MAX_IMPORT_ROWS + 1), 413, "100000 rows"],
  ]) {
    expect(await sendFile(shop, file)).toMatchObject({ status, body: { message: expect.stringContaining(words) } });
  }
  expect(await productsOf(shop)).toEqual([]);
});

test("values are read as people type them, and a doubtful one is not guessed", async () => {
  const shop = await openShop();
  const report = await importFile(
    shop,
    "Price list\n\nPRODUCT NAME;Price (USD);Qty;Weight;Active\nA;1.299,50 $;1.200;1,5 kg;Yes\nB;USD 5;(3);2 oz;FALSE\nC;5 €;;;\nD;5;1,5;;\nE;5;;3;\nF;5;;;maybe\nG;-5;;;\nTotal;1.319,50;;;",
  );
  expect(await productsOf(shop)).toMatchObject([
    { price: "1299.50", inventory: 1200, weightGrams: 1500, isActive: true },
    { price: "5.00", inventory: 0, weightGrams: 56.7, isActive: false },
  ]);
  expect(report.skipped.map(({ message }) => message)).toEqual(
    ["not in US dollars", "not a whole number", "needs a unit", "yes or no", "from 0 to", "adds up"].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect((await importFile(shop, "Name;Price\nH;1.200")).skipped[0].message).toContain("could mean 1.2 or 1200");
});

test("products that share a name or a SKU stay apart, also in a second run", async () => {
  const shop = await openShop();
  const file = "Name,Size,SKU,Price\nA,,,1\nA,5 mg,,2\nA,,X,3\nA,10 mg,X,4\nB,,X,5";
  expect(countsOf(await importFile(shop, file))).toEqual([5, 0, 0, 0]);
  expect(countsOf(await importFile(shop, file))).toEqual([0, 0, 5, 0]);
});
