import sharp from "sharp";
import { expect, test } from "vitest";
import { DAY } from "../../../src/domain/duration.ts";
import { units } from "../../support/buyer.ts";
import { importFile, manyRows } from "../../support/imports.ts";
import { makePicture, storedFiles } from "../../support/lots.ts";
import { openShop } from "../../support/shop.ts";
import { ok } from "../../support/visitor.ts";

const putImage = (shop, product, bytes, type = "image/png") =>
  shop.admin.put(`/api/admin/products/${product.id}/image`, bytes, { "content-type": type });

test("an edit shows in the storefront at once, and leaves past orders as they were", async () => {
  const shop = await openShop();
  const product = await shop.addProduct({ name: "Old name" });
  const order = await shop.buyer().buy(units(product));
  await ok(shop.visitor().get(`/api/products/${product.id}`));

  const shown = {
    name: "New name",
    price: "25.00",
    size: "5 mg",
    features: ["Lyophilised"],
    science: { casNumber: "137525-51-0" },
  };
  const edited = await ok(
    shop.admin.patch(`/api/admin/products/${product.id}`, {
      ...shown,
      weightGrams: "12.5 g",
      restrictedStates: ["new york"],
      stripeProductCode: "private",
    }),
  );

  expect(edited).toMatchObject({ weightGrams: 12.5, restrictedStates: ["NY"], version: product.version + 1 });
  const listing = await ok(shop.visitor().get(`/api/products/${product.id}`));
  expect(listing).toMatchObject(shown);
  expect(JSON.stringify(listing)).not.toContain("private");
  expect((await ok(shop.admin.get(`/api/admin/orders/${order.id}`))).items[0]).toMatchObject({
    name: "Old name",
    price: "19.99",
  });
});

test("of several saves from one version, one wins and the rest get 409", async () => {
  const shop = await openShop();
  const { id, version } = await shop.addProduct();
  const answers = await Promise.all(
    [1, 2, 3, 4].map((price) => shop.admin.patch(`/api/admin/products/${id}`, { price, version })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect((await ok(shop.admin.get(`/api/admin/products/${id}`))).price).toBe(
    answers.find(({ status }) => status === 200).body.price,
  );
});

test("an archived product leaves the shop, and staff still find it", async () => {
  const shop = await openShop();
  const [product] = [await shop.addProduct(), await shop.addProduct()];
  await ok(shop.admin.patch(`/api/admin/products/${product.id}`, { isActive: false }));
  expect((await shop.visitor().get(`/api/products/${product.id}`)).status).toBe(404);
  expect(await ok(shop.admin.get("/api/admin/products?isActive=false"))).toMatchObject([
    { id: product.id, inventory: 100 },
  ]);
});

test("moving a product reorders the storefront, and a new one still comes last", async () => {
  const shop = await openShop();
  const names = async () => (await ok(shop.visitor().get("/api/products"))).map(({ name }) => name).join("");
  const products = {};
  for (const name of "ABC") products[name] = await shop.addProduct({ name });
  const move = (name, position) => ok(shop.admin.post(`/api/admin/products/${products[name].id}/move`, { position }));

  await move("C", 1);
  expect(await names()).toBe("CAB");
  await move("A", 99);
  await shop.addProduct({ name: "D" });
  expect(await names()).toBe("CBAD");
});

test("a move past hundreds of products shows at once, in every list, and later edits keep it", async () => {
  const shop = await openShop();
  await importFile(shop, manyRows(300));
  const idsAt = async (path) => (await ok(shop.admin.get(path))).map(({ id }) => id);
  const [first, ...others] = await idsAt("/api/products");
  await ok(shop.admin.post(`/api/admin/products/${first}/move`, { position: 250 }));
  const expected = others.toSpliced(249, 0, first);
  expect(await idsAt("/api/products")).toEqual(expected);
  await ok(shop.admin.patch(`/api/admin/products/${others[5]}`, { price: 1 }));
  for (const path of ["/api/products", "/api/products?category=uncategorized", "/api/admin/products?limit=500"])
    expect(await idsAt(path), path).toEqual(expected);
});

test("a photograph is stored upright in several widths, without its camera's notes, whatever type it claims", async () => {
  const shop = await openShop();
  const product = await shop.addProduct();
  const photo = await makePicture(2000, 1000).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  await ok(putImage(shop, product, photo, "text/html"));

  const { imageUrl, imageSrcSet } = await ok(shop.visitor().get(`/api/products/${product.id}`));
  expect(imageSrcSet.match(/\d+w/g)).toEqual(["160w", "400w", "800w", "1000w"]);
  const { body, headers } = await shop.visitor().get(imageUrl);
  expect(headers.get("content-type")).toBe("image/webp");
  const { width, height, exif } = await sharp(body).metadata();
  expect([width, height, exif]).toEqual([1000, 2000, undefined]);

  await ok(shop.admin.delete(`/api/admin/products/${product.id}/image`));
  expect((await ok(shop.visitor().get(`/api/products/${product.id}`))).imageUrl).toBeNull();
});

test("each accepted format is read", async () => {
  const shop = await openShop();
  const product = await shop.addProduct();
  for (const format of ["png", "webp", "avif", "gif"]) {
    expect((await ok(putImage(shop, product, await makePicture(40, 40)[format]().toBuffer()))).imageUrl).toMatch(
      /^\/files\//,
    );
  }
});

test("a wrong picture is refused with its cause, and nothing is stored", async () => {
  const shop = await openShop();
  const product = await shop.addProduct();
  const png = await makePicture(900, 900).png().toBuffer();
  for (const [bytes, status, cause] of [
    [Buffer.alloc(0), 400, "empty"],
    [Buffer.from("<html><body>Not found</body></html>"), 400, "not a picture"],
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 400, "SVG files are not accepted"],
    [png.subarray(0, png.length / 2), 400, "damaged or incomplete"],
    [await makePicture(8000, 7000).jpeg({ optimiseCoding: false }).toBuffer(), 400, "50 megapixels"],
    [Buffer.alloc(10 * 1024 * 1024 + 1), 413, "10 MB"],
  ]) {
    expect(await putImage(shop, product, bytes)).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  }
  expect((await putImage(shop, { id: 999 }, png)).status).toBe(404);
  expect(await storedFiles(shop)).toEqual([]);
});

test("a replaced picture or logo is deleted after 30 days, unless something still shows it", async () => {
  const shop = await openShop();
  const [first, second] = [await shop.addProduct(), await shop.addProduct()];
  const picture = (width) => makePicture(width, 40).png().toBuffer();
  const put = async (product, width) => (await ok(putImage(shop, product, await picture(width)))).imageUrl;
  const putLogo = async (width) =>
    (await ok(shop.admin.put("/api/admin/settings/logo", await picture(width), { "content-type": "image/png" })))
      .logoUrl;
  const statusesAfter = async (days, urls) => {
    await shop.advance(days * DAY);
    await shop.runJobs();
    return Promise.all(urls.map(async (url) => (await shop.visitor().get(url)).status));
  };

  const gone = [await put(first, 41), await putLogo(42)];
  const [shared, pasted, restored] = [await put(first, 43), await put(first, 44), await put(first, 45)];
  await put(second, 43);
  await ok(shop.admin.patch("/api/admin/settings", { aboutUs: `[Our bench](${pasted})` }));
  await ok(shop.admin.delete(`/api/admin/products/${first.id}/image`));
  const kept = [shared, pasted, restored, await putLogo(46)];

  expect(await statusesAfter(2, gone)).toEqual([200, 200]);
  await put(first, 45);
  expect(await statusesAfter(29, gone)).toEqual([200, 200]);
  expect(await statusesAfter(2, [...gone, ...kept])).toEqual([404, 404, 200, 200, 200, 200]);
});
