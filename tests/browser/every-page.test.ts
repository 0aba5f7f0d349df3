import { expect, test } from "vitest";
import { addSampleHistory } from "../../src/commands/sample-history.ts";
import { readConfig } from "../../src/config.ts";
import { MINUTE } from "../../src/domain/duration.ts";
import routes from "../../src/web/routes.ts";
import { mailedTokens, newCustomer, resetToken } from "../support/accounts.ts";
import { expectAccessibleAtBothWidths, openPage, visit } from "../support/browser.ts";
import { units } from "../support/buyer.ts";
import { unreachableControls } from "../support/keyboard.ts";
import { join, sendCampaign, unsubscribePath } from "../support/mail.ts";
import { openShop } from "../support/shop.ts";
import { ok } from "../support/visitor.ts";

const pathsOf = (entries, parent = "") =>
  entries.flatMap(({ path, children }) => {
    const whole = [parent, path].filter(Boolean).join("/");
    return children ? pathsOf(children, whole) : [whole];
  });
const ROUTES = pathsOf(routes);
const isAdmin = (route) => /^(admin|demo)\b/.test(route);

/** A shop with something on every page, and an address for each route that has parameters. */
async function openBusyShop() {
  const shop = await openShop({ SAMPLE_DATA: "on" });
  await addSampleHistory(readConfig(shop.environment), { days: 8, orders: 10, eventsForEachOrder: 10 });
  const member = await newCustomer(shop);
  const product = await ok(member.get("/api/products/1"));
  const order = await member.buy(units(product));
  await join(shop, member.email);
  await sendCampaign(shop);
  await ok(shop.admin.post("/api/admin/shipping/batches", { orderIds: [order.id] }));
  const marketing = (await shop.mailTo(member.email)).find(({ headers }) => headers["list-unsubscribe"]);
  const [verification] = await mailedTokens(shop, member.email, "verify-email");
  const examples = {
    "admin/setup/:token": "/admin/setup/unused",
    "lots/:batchNumber": `/lots/${product.batchNumber}`,
    "order/:id/:key?": `/order/${order.id}`,
    "reset-password/:token?": `/reset-password/${await resetToken(shop, member.email)}`,
    "unsubscribe/:token": unsubscribePath(marketing),
    "verify-email/:token": `/verify-email/${verification}`,
    "admin/*": "/admin/nowhere",
    "*": "/nowhere",
  };
  const addressOf = (route) => examples[route] ?? `/${route.replace(":id", "1")}`;
  return { shop, member, product, order, addressOf };
}

/** Checks each route with its data, and again with its calls failing if it makes any that the frame does not. */
async function checkRoutes(page, routesToCheck, addressOf, frameCall) {
  const calls = { made: 0, open: new Set(), failing: false };
  await page.route(
    ({ pathname }) => pathname.startsWith("/api/") && ![frameCall, "/api/analytics/track"].includes(pathname),
    (call) => {
      calls.made++;
      return calls.failing ? call.fulfill({ status: 408, body: "" }) : call.continue();
    },
  );
  page.on("request", (request) => request.url().includes("/track") || calls.open.add(request));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => calls.open.delete(request));

  async function check(address, failing) {
    Object.assign(calls, { made: 0, open: new Set(), failing });
    await visit(page, address);
    await page.locator("h1").waitFor({ state: "attached" });
    const busy = async () => (await page.locator(".animate-spin").count()) + calls.open.size;
    // A confirmation keeps asking about a payment, however often that fails.
    if (!(failing && address === "/order-confirmation")) await expect.poll(busy, { timeout: MINUTE }).toBe(0);
    expect.soft(new URL(page.url()).pathname, "the address needs an example").toBe(address);
    const name = `page${address.replaceAll("/", "-").slice(0, 30)}${failing ? "-failing" : ""}`;
    // A reload restores the scroll, which may leave a control half under the header.
    await page.evaluate(() => window.scrollTo(0, 0));
    await expectAccessibleAtBothWidths(page, name);
    expect.soft(await unreachableControls(page, "main"), name).toEqual([]);
    return page.getByRole("main").innerText();
  }

  for (const route of routesToCheck) {
    const address = addressOf(route);
    expect(address, "a route with parameters needs an example").not.toMatch(/[:*]/);
    const loaded = await check(address, false);
    if (!route.endsWith("*")) expect.soft(loaded, address).not.toMatch(/could not be loaded|not found/i);
    if (calls.made === 0) continue;
    expect.soft(await check(address, true), address).not.toMatch(/408|undefined|NaN/);
  }
}

test("every storefront page is accessible and works by keyboard, also when its calls fail", {
  timeout: 10 * MINUTE,
}, async () => {
  const { shop, member, product, order, addressOf } = await openBusyShop();
  const page = await openPage(shop, { as: member });
  await page.addInitScript(
    ([line, paymentId]) => {
      localStorage.setItem("cart", JSON.stringify([line]));
      sessionStorage.setItem("confirmedPayment", paymentId);
    },
    [{ ...product, quantity: 1 }, order.stripePaymentIntentId],
  );
  await checkRoutes(
    page,
    ROUTES.filter((route) => !isAdmin(route)),
    addressOf,
    "/api/auth/me",
  );
  expect(await unreachableControls(page, "body")).toEqual([]);
});

test("every admin page is accessible and works by keyboard, also when its calls fail", {
  timeout: 15 * MINUTE,
}, async () => {
  const { shop, addressOf } = await openBusyShop();
  const page = await openPage(shop, { as: shop.admin });
  await checkRoutes(page, ROUTES.filter(isAdmin), addressOf, "/api/admin/me");
  await page.getByText("More", { exact: true }).press("Enter");
  expect(await unreachableControls(page, "body")).toEqual([]);
});
