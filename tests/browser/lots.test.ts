import { expect, test } from "vitest";
import { expectAccessibleAtBothWidths, fill, openPage, press, visit } from "../support/browser.ts";
import { GOOD_CARD, units } from "../support/buyer.ts";
import { fillDetails, payWithCard } from "../support/checkout-page.ts";
import { makePdf, makePicture, productWithLot, receiveLot, uploadCertificate } from "../support/lots.ts";
import { openShop } from "../support/shop.ts";
import { ok } from "../support/visitor.ts";

/** Presses a dialog's button and waits for the dialog to go. */
async function finish(page, name) {
  await press(page.getByRole("dialog"), name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("a product is added, stocked from a certified lot, sold, recalled, and its order moved", {
  timeout: 240_000,
}, async () => {
  const shop = await openShop();
  const staff = await openPage(shop, { as: shop.admin });
  const dialog = staff.getByRole("dialog");

  await visit(staff, "/admin/products");
  await staff.getByRole("link", { name: "Add product" }).click();
  await fill(staff, {
    Name: "BPC-157 5 mg",
    Price: "forty",
    Category: "Recovery",
    Size: "5 mg",
    "CAS number": "137525-51-0",
    Storage: "−20 °C, dry and dark",
  });
  await staff.getByLabel("Does not ship to").selectOption("NY");
  await press(staff, "Add product");
  await staff.getByText("Enter an amount in dollars").waitFor();
  await expectAccessibleAtBothWidths(staff, "product-new");
  await fill(staff, { Price: "40" });
  await press(staff, "Add product");

  await staff
    .getByLabel("Picture file")
    .setInputFiles({ name: "vial.png", mimeType: "image/png", buffer: await makePicture(600, 600).png().toBuffer() });
  await staff.getByRole("button", { name: "Replace picture" }).waitFor();
  await press(staff, "Receive lot");
  await fill(dialog, {
    "Batch number": "BPC/2401",
    "Units received": "50",
    "Purity (%)": "99.4",
    "Expiry date": "2099-06-30",
  });
  await finish(staff, "Receive lot");

  await press(staff, "Upload certificate");
  await fill(dialog, { Laboratory: "Example Laboratory", "Test date": "2024-05-01", Result: "99.4% by HPLC" });
  await dialog
    .getByLabel("PDF file")
    .setInputFiles({ name: "report.pdf", mimeType: "application/pdf", buffer: Buffer.from("Not a report") });
  await press(dialog, "Attach certificate");
  await dialog.getByText("This file is not a PDF").waitFor();
  await expectAccessibleAtBothWidths(staff, "lot-certificate");
  await dialog
    .getByLabel("PDF file")
    .setInputFiles({ name: "report.pdf", mimeType: "application/pdf", buffer: await makePdf() });
  await finish(staff, "Attach certificate");
  await press(staff, "Release");
  await dialog.getByText("It has no endotoxin certificate yet.").waitFor();
  await finish(staff, "Release 50 units");

  const [product] = await ok(shop.admin.get("/api/admin/products"));
  expect(product).toMatchObject({
    price: "40.00",
    inventory: 50,
    restrictedStates: ["NY"],
    science: { casNumber: "137525-51-0" },
  });

  const shopper = await openPage(shop);
  await visit(shopper, `/product/${product.id}`);
  await shopper.getByText("BPC/2401").first().waitFor();
  await shopper.getByRole("button", { name: "Add to Cart" }).first().click();
  await shopper.getByRole("link", { name: "Go to Checkout" }).click();
  await fillDetails(shopper);
  await payWithCard(shopper, GOOD_CARD);
  await expect.poll(shop.orders, { timeout: 30_000 }).toHaveLength(1);
  const [order] = await shop.orders();
  await shopper.getByText(`#${order.id}`).first().waitFor();

  await visit(shopper, "/lots");
  await expectAccessibleAtBothWidths(shopper, "verify");
  await fill(shopper, { "Batch number": "bpc/24O1" });
  await press(shopper, "Verify");
  await shopper.getByRole("heading", { name: "Batch Not Found" }).waitFor();
  await expectAccessibleAtBothWidths(shopper, "verify-unknown");
  await fill(shopper, { "Batch number": "bpc/2401" });
  await press(shopper, "Verify");
  await shopper.getByRole("heading", { name: "Batch verified" }).waitFor();
  await shopper.getByRole("link", { name: "Open purity certificate" }).waitFor();
  await expectAccessibleAtBothWidths(shopper, "lot-public");

  await press(staff, "Recall");
  await dialog.getByText("1 (1 unit)").waitFor();
  await fill(dialog, { Reason: "A retest found endotoxin above our limit." });
  await expectAccessibleAtBothWidths(staff, "recall-preview");
  await finish(staff, "Recall lot");
  await staff.getByText("All 50 accounted for").waitFor();
  await staff.getByText(order.customerEmail).waitFor();
  await expectAccessibleAtBothWidths(staff, "recall-report");
  expect((await shop.mailTo(order.customerEmail)).map(({ subject }) => subject)).toContain(
    "Recall: BPC-157 5 mg, lot BPC/2401",
  );

  await shopper.reload();
  await shopper.getByText("A retest found endotoxin above our limit.").waitFor();
  await expectAccessibleAtBothWidths(shopper, "lot-public-recalled");

  await receiveLot(shop, product, { batchNumber: "BPC-2402" });
  await staff.getByRole("link", { name: `#${order.id}` }).click();
  await press(staff, "Move to a good lot");
  await dialog.getByLabel("Fill it from").selectOption({ label: "BPC-2402 (10 free)" });
  await expectAccessibleAtBothWidths(staff, "recall-move");
  await finish(staff, "Move order");
  await staff.getByText("Moved 1 unit from recalled lot BPC/2401 to BPC-2402").waitFor();
  expect((await ok(shop.admin.get(`/api/admin/orders/${order.id}`))).holds).toEqual([]);
});

test("a colleague's save is shown, and neither person's work is lost", async () => {
  const shop = await openShop();
  const { id } = await shop.addProduct();
  const path = `/api/admin/products/${id}`;
  const page = await openPage(shop, { as: shop.admin });
  await visit(page, `/admin/products/${id}`);
  await fill(page, { Name: "My name", Price: "30" });
  await ok(shop.admin.patch(path, { price: 25, sku: "THEIRS-1" }));

  await press(page, "Save");
  await page.getByText("Theirs: 25.00").waitFor();
  await page.getByText("Yours: 30").waitFor();
  await expectAccessibleAtBothWidths(page, "product-conflict");
  await page.getByRole("link", { name: "Products" }).last().click();
  await finish(page, "Go back");

  await press(page, "Use theirs for Price");
  await press(page, "Archive");
  await finish(page, "Archive");
  await press(page, "Save");
  await page.getByText("No unsaved changes").waitFor();
  expect(await ok(shop.admin.get(path))).toMatchObject({
    name: "My name",
    price: "25.00",
    sku: "THEIRS-1",
    isActive: false,
  });

  await fill(page, { Name: "A passing thought" });
  await page.getByRole("link", { name: "Products" }).last().click();
  await finish(page, "Discard changes");
  await page.getByRole("link", { name: "My name" }).waitFor();
});

test("products are reordered by keyboard", async () => {
  const shop = await openShop();
  for (const name of ["Alpha", "Beta", "Gamma"]) await shop.addProduct({ name, sku: `${name}-5` });
  const page = await openPage(shop, { as: shop.admin });
  await visit(page, "/admin/products");
  await page.getByRole("link", { name: "Gamma" }).waitFor();
  await expectAccessibleAtBothWidths(page, "products");

  await press(page, "Reorder");
  await page.getByRole("button", { name: "Move Alpha down" }).focus();
  for (const position of [2, 3]) {
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: `Position ${position}: move Alpha` }).waitFor();
  }
  await expectAccessibleAtBothWidths(page, "products-reorder");
  expect((await ok(shop.visitor().get("/api/products"))).map(({ name }) => name)).toEqual(["Beta", "Gamma", "Alpha"]);
});

test("a lot is received from the list, given a report on file, and recounted", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop, { purity: 99.1, expiresAt: "2099-01-31" });
  await ok(uploadCertificate(shop, lot, await makePdf(), { kind: "endotoxin", result: "< 0.05 EU/mg" }));
  const page = await openPage(shop, { as: shop.admin });
  const dialog = page.getByRole("dialog");
  await visit(page, "/admin/lots");
  await page.getByRole("link", { name: lot.batchNumber }).waitFor();
  await expectAccessibleAtBothWidths(page, "lots");

  await press(page, "Receive lot");
  await dialog.getByRole("radio", { name: product.name }).check();
  await fill(dialog, { "Batch number": lot.batchNumber, "Units received": "20" });
  await press(dialog, "Receive lot");
  await dialog.getByText("already exists").waitFor();
  await expectAccessibleAtBothWidths(page, "lot-receive");
  await fill(dialog, { "Batch number": "SECOND" });
  await finish(page, "Receive lot");

  await press(page, "Use one on file");
  await dialog.getByRole("radio", { name: "Endotoxin" }).check();
  await finish(page, "Attach certificate");
  await press(page, "Adjust count");
  await fill(dialog, { Units: "3", Reason: "Sent for testing" });
  await dialog.getByText("That makes 17 units on hand.").waitFor();
  await finish(page, "Adjust count");
  await press(page, "Edit");
  await fill(dialog, { "Purity (%)": "99.6", "Expiry date": "2099-03-31" });
  await finish(page, "Save");
  await page.getByText("Purity changed from none to 99.6%").waitFor();
  await page.getByRole("row", { name: /Sent for testing.*-3 17/ }).waitFor();
  await expectAccessibleAtBothWidths(page, "lot");
});

test("an order whose lot has expired says so, and is moved to a good lot from its page", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop, { batchNumber: "OLD-1" });
  const order = await shop.buyer().buy(units(product));
  await ok(shop.admin.patch(`/api/admin/lots/${lot.id}`, { expiresAt: "2020-01-01" }));
  await receiveLot(shop, product, { batchNumber: "NEW-1" });

  const staff = await openPage(shop, { as: shop.admin });
  await visit(staff, `/admin/orders/${order.id}`);
  await staff.getByRole("status").getByText("Lot OLD-1 in this order is expired.").waitFor();
  await expectAccessibleAtBothWidths(staff, "order-expired-lot");
  await press(staff, "Move to a good lot");
  await finish(staff, "Move order");
  await staff.getByText("Moved 1 unit from expired lot OLD-1 to NEW-1").waitFor();
  await staff.getByRole("button", { name: "Ship order" }).waitFor();
});
