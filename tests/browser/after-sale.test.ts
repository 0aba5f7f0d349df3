import { expect, test } from "vitest";
import { expectAccessibleAtBothWidths, openPage, press, visit } from "../support/browser.ts";
import { units } from "../support/buyer.ts";
import { productWithLot, receiveLot } from "../support/lots.ts";
import { addRate, deskFor, memberOf, of } from "../support/money.ts";
import { openShopWith } from "../support/providers/index.ts";
import { openShop } from "../support/shop.ts";
import { ok } from "../support/visitor.ts";

async function confirm(page, name) {
  await press(page.getByRole("dialog"), name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function sold() {
  const shop = await openShop();
  await addRate(shop, { rate: 10 });
  const product = await shop.addProduct({ name: "BPC-157 5 mg", price: 50, inventory: 10 });
  const buyer = shop.buyer();
  const order = await buyer.buy([
    ...units(product, 3),
    ...units(await shop.addProduct({ name: "TB-500 5 mg", price: 40 })),
  ]);
  const staff = await openPage(shop, { as: shop.admin });
  return { shop, product, buyer, order, staff, desk: deskFor(shop, order) };
}

test("staff see a refund's amounts before confirming, and the buyer then cancels the rest", async () => {
  const { shop, product, buyer, order, staff } = await sold();
  await visit(staff, `/admin/orders/${order.id}`);
  await press(staff, "Refund");
  await staff.getByLabel("Units of BPC-157").fill("4");
  await staff.getByText("Only 3 of").waitFor();
  await staff.getByLabel("Units of BPC-157").fill("1");
  await staff.getByRole("button", { name: "Refund $55.00" }).waitFor();
  await expectAccessibleAtBothWidths(staff, "refund-dialog");
  await confirm(staff, "Refund $55.00");
  expect(await shop.inventoryOf(product)).toBe(8);

  const page = await openPage(shop, { as: buyer });
  await visit(page, `/order/${order.id}`);
  await press(page, "Cancel order");
  await page.getByRole("dialog").getByText("$163.95").waitFor();
  await expectAccessibleAtBothWidths(page, "buyer-cancel");
  await confirm(page, "Cancel order");
  await page.getByText("Cancelled at the buyer's request.").waitFor();
  expect(await shop.inventoryOf(product)).toBe(10);
});

test("a return goes from the buyer's page through staff to a refund", async () => {
  const { shop, buyer, order, staff, desk } = await sold();
  await ok(desk.ship());
  const page = await openPage(shop, { as: buyer });
  await visit(page, `/order/${order.id}`);
  await press(page, "Request a return");
  await page.getByLabel("Units of BPC-157").fill("2");
  await page.getByLabel("Reason").fill("Ordered too many");
  await page.getByLabel("These items are unopened").check();
  await expectAccessibleAtBothWidths(page, "buyer-return");
  await confirm(page, "Send request");

  await visit(staff, "/admin/returns");
  await staff.getByRole("link", { name: "for order" }).waitFor();
  await expectAccessibleAtBothWidths(staff, "returns");
  await staff.getByRole("link", { name: "for order" }).click();
  await press(staff, "Approve");
  await confirm(staff, "Approve return");
  await visit(page, `/order/${order.id}`);
  await page.getByText("Ship it unopened").waitFor();
  await expectAccessibleAtBothWidths(page, "buyer-order-return");

  await press(staff, "Receive");
  await expectAccessibleAtBothWidths(staff, "receive-dialog");
  await confirm(staff, "Move to quarantine");
  await press(staff, "Refund return");
  await confirm(staff, "Refund $110.00");
  await press(staff, "Test: open a dispute");
  await staff.getByRole("link", { name: "Evidence PDF" }).waitFor();
  await expectAccessibleAtBothWidths(staff, "order-money");
  await visit(staff, "/admin/disputes");
  await staff.getByText("Fraudulent").waitFor();
  await expectAccessibleAtBothWidths(staff, "disputes");
});

test("refusing a buyer under review cancels and refunds their order", async () => {
  const shop = await openShop();
  await ok(shop.admin.patch("/api/admin/settings", { qualifyBuyers: true }));
  const extra = { organization: "Test Lab", researchPurpose: "Assay work" };
  const order = await shop.buyer().buy(units(await shop.addProduct()), extra);
  const page = await openPage(shop, { as: shop.admin });
  await visit(page, `/admin/orders/${order.id}`);
  await press(page, "Refuse and refund");
  await confirm(page, "Cancel and refund $29.94");
  expect(await deskFor(shop, order).read()).toMatchObject({ status: "cancelled", refunded: "29.94", holds: [] });
});

test("the books show a failed refund, which staff send again", async () => {
  const { shop, provider, product, buy } = await openShopWith("stripe");
  await addRate(shop);
  await ok(deskFor(shop, (await buy(3)).order).refund({ items: of(product) }));
  await shop.runJobs();
  provider.updateRefund(provider.refunds()[0].id, "failed");
  await provider.deliver(shop.url);

  const page = await openPage(shop, { as: shop.admin });
  await visit(page, "/admin/books");
  await page.getByRole("cell", { name: "Colorado" }).waitFor();
  await expectAccessibleAtBothWidths(page, "books");
  await press(page, "Try again");
  await confirm(page, "Send $21.75");
  await page.getByText("Refunds owed to buyers").waitFor({ state: "detached" });
  await page.getByLabel("Period").selectOption("Last year");
  await page.getByText("Nothing happened in this period").waitFor();
});

test("tax rates are added by hand and imported after a preview", async () => {
  const shop = await openShop();
  const page = await openPage(shop, { as: shop.admin });
  await visit(page, "/admin/tax");
  await press(page, "Add a rate");
  await page.getByRole("dialog").getByRole("combobox").selectOption("CO");
  await page.getByLabel("Rate (%)").fill("2.9");
  await confirm(page, "Save rate");

  await press(page, "Import rates");
  const buffer = Buffer.from("State,ZIP,Rate\nCO,80202,0.0881\nMA,2134,0.0625\nZZ,1,0.05");
  await page.getByLabel("CSV file").setInputFiles({ name: "rates.csv", mimeType: "text/csv", buffer });
  await page.getByText("MA 02134 at 6.25%").waitFor();
  await expectAccessibleAtBothWidths(page, "tax-import");
  await confirm(page, "Import 2 rates");
  await page.getByRole("cell", { name: "8.81%" }).waitFor();
  await expectAccessibleAtBothWidths(page, "tax");
});

test("a buyer's pages say that a recalled order is on hold, until it is moved to a good lot", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop);
  const buyer = await memberOf(shop);
  const order = await buyer.buy(units(product));
  await ok(shop.admin.post(`/api/admin/lots/${lot.id}/recall`, { reason: "Failed a retest" }));
  expect(await ok(buyer.get(`/api/orders/${order.id}`))).toMatchObject({ status: "completed", isHeld: true });

  const page = await openPage(shop, { as: buyer });
  await visit(page, "/account");
  await page.getByRole("tab", { name: "Order History" }).click();
  await page.getByText("On hold", { exact: true }).waitFor();
  await page.getByRole("link", { name: `Order #${order.id}` }).click();
  await page.getByText("This order is on hold").waitFor();
  expect(await page.getByRole("main").textContent()).not.toMatch(/completed|Estimated Delivery/i);
  await expectAccessibleAtBothWidths(page, "buyer-order-held");

  await receiveLot(shop, product, { batchNumber: "GOOD" });
  await ok(shop.admin.post(`/api/admin/lots/${lot.id}/move-orders`));
  await page.reload();
  await page.getByText("Estimated Delivery").waitFor();
  expect(await page.getByRole("main").textContent()).not.toMatch(/on hold/i);
});
