import { expect, test } from "vitest";
import { expectAccessibleAtBothWidths, openPage, visit } from "../support/browser.ts";
import { units } from "../support/buyer.ts";
import { OWNER_PASSWORD, openShop } from "../support/shop.ts";

test("an admin page asks for the password, and then shows itself", async () => {
  const shop = await openShop();
  await shop.buyer().buy(units(await shop.addProduct()));
  const page = await openPage(shop);
  await visit(page, "/admin/orders");

  await page.getByLabel("Password").fill("not the password");
  await page.keyboard.press("Enter");
  await page.getByText("Incorrect password").waitFor();
  await expectAccessibleAtBothWidths(page, "admin-sign-in");

  await page.getByLabel("Password").fill(OWNER_PASSWORD);
  await page.keyboard.press("Enter");
  await page.getByRole("cell", { name: "$29.94" }).waitFor();
  await expectAccessibleAtBothWidths(page, "admin-orders");
});

test("an unknown admin address is a 404 inside the admin, behind its sign-in", async () => {
  const shop = await openShop();
  expect((await shop.visitor().get("/admin/orders/1/nowhere")).status).toBe(404);
  const page = await openPage(shop);
  await visit(page, "/admin/nowhere");
  await page.getByLabel("Password").fill(OWNER_PASSWORD);
  await page.keyboard.press("Enter");
  await page.getByText("The admin has no page at this address").waitFor();
  await expectAccessibleAtBothWidths(page, "admin-not-found");
  await page.getByRole("link", { name: "Orders", exact: true }).click();
  await page.getByRole("heading", { name: "Orders", level: 1 }).waitFor();
});
