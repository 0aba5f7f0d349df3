import { expect, test } from "vitest";
import { newCustomer } from "../support/accounts.ts";
import { DESKTOP, expectAccessible, expectAccessibleAtBothWidths, openPage, PHONE, visit } from "../support/browser.ts";
import { DECLINED_CARD, GOOD_CARD, units } from "../support/buyer.ts";
import {
  DETAILS,
  field,
  fillDetails,
  heading,
  openCheckout,
  payButton,
  payWithCard,
  recordEvents,
  storedCart,
} from "../support/checkout-page.ts";
import { openShop } from "../support/shop.ts";
import { ok } from "../support/visitor.ts";

async function atCheckout(quantity = 1) {
  const shop = await openShop();
  const product = await shop.addProduct({ name: "BPC-157", inventory: 3 });
  const page = await openPage(shop);
  await openCheckout(page, product, quantity);
  return { shop, product, page };
}

const charges = (shop) =>
  shop.db.selectFrom("sandbox_payments").select("amount").where("status", "=", "paid").execute();

test.each([PHONE, DESKTOP])(
  "a guest buys, from the age gate to the mailed order page, at $width pixels",
  async (viewport) => {
    const shop = await openShop({ SAMPLE_DATA: "on" });
    const page = await openPage(shop, { viewport, gates: true });
    const events = recordEvents(page);
    await visit(page, "/product/1");
    await page.getByRole("button", { name: "Yes" }).click();
    await page.getByRole("button", { name: "Essential Only" }).click();
    await page.getByRole("button", { name: "Add to Cart" }).first().click();
    await page.getByRole("link", { name: "Go to Checkout" }).click();

    const missing = page.getByRole("list", { name: "Missing fields" }).getByRole("listitem");
    await field(page, "Email").fill(DETAILS.Email);
    await expect.poll(() => missing.allTextContents()).toEqual(Object.keys(DETAILS).slice(1));
    await field(page, "Coupon code").fill("stacks10");
    await page.getByRole("button", { name: "Apply" }).click();
    await page.getByText("Discount (STACKS10)").waitFor();
    expect(await page.getByRole("button", { name: "Applied" }).isDisabled()).toBe(true);
    await expectAccessible(page, "checkout-empty");

    await fillDetails(page);
    await page.getByText("I am 21 or older").waitFor();
    await expectAccessible(page, "checkout");
    expect(await shop.db.selectFrom("checkouts").select("id").where("status", "=", "open").execute()).toEqual([]);
    const total = (await payButton(page).textContent()).replace("Pay $", "");
    await payWithCard(page, GOOD_CARD);
    await heading(page, "Order Confirmed").waitFor();
    await page.reload();
    await page.getByText("2-3 business days via USPS Priority Mail").waitFor();
    await expectAccessible(page, "confirmation");

    const [order] = await shop.orders();
    expect(order).toMatchObject({
      total,
      couponCode: "STACKS10",
      shippingAddress: { state: "CO", zipCode: "80202-1234" },
    });
    expect(await storedCart(page)).toEqual([]);
    expect(events.filter((type) => /^(checkout|payment|purchase)/.test(type))).toEqual([
      "checkout_start",
      "checkout_initiated",
      "payment_form_ready",
      "payment_submit_attempted",
      "payment_succeeded",
      "purchase",
    ]);

    const [mail] = await shop.mailTo(DETAILS.Email);
    const elsewhere = await openPage(shop, { viewport });
    await visit(elsewhere, /http\S+\/order\/\S+/.exec(mail.text)[0]);
    await heading(elsewhere, `Order #${order.id}`).waitFor();
    await expectAccessible(elsewhere, "order");
    await visit(elsewhere, `/order/${order.id}`);
    await elsewhere.getByText("Order Not Found").waitFor();
  },
);

test("a guest buys by keyboard alone, through a bank's challenge", async () => {
  const shop = await openShop();
  await shop.addProduct();
  const page = await openPage(shop, { gates: true });
  async function tabTo(target) {
    await target.waitFor();
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  }
  async function press(name) {
    await tabTo(page.getByRole("button", { name, disabled: false }).first());
    await page.keyboard.press("Enter");
  }

  await visit(page, "/products");
  for (const name of ["Yes", "Essential Only", /Add.* to Cart/i, "Cart, 1 item", "Proceed to Checkout"])
    await press(name);
  for (const [label, value] of Object.entries({ ...DETAILS, "Card number": "4000 0025 0000 3155" })) {
    await tabTo(field(page, label));
    await page.keyboard.type(value);
  }
  await press("Pay $29.94");
  await press("Fail authentication");
  await page.getByText("We could not authenticate your card.").waitFor();
  await press("Pay $29.94");
  await press("Complete authentication");
  await heading(page, "Order Confirmed").waitFor();
  expect(await charges(shop)).toEqual([{ amount: 2994 }]);
});

test("with nothing to show, the checkout and the confirmation lead home", async () => {
  const page = await openPage(await openShop());
  for (const path of ["/checkout", "/order-confirmation", "/order-confirmation?payment_intent=pi_unknown"]) {
    await visit(page, path);
    await page.waitForURL("/");
  }
});

test("a reload, a mistyped field and a decline lose nothing", async () => {
  const { shop, page } = await atCheckout();
  await fillDetails(page, { State: "Coloradoo" });
  await page.reload();
  await payWithCard(page, DECLINED_CARD);
  await page.getByText("Enter a US state, such as CO or Colorado").waitFor();
  expect(await page.evaluate(() => document.activeElement.name)).toBe("state");

  await field(page, "State").fill("");
  await field(page, "State").fill("co");
  await payButton(page).click();
  await page.getByRole("alert").filter({ hasText: "Payment FailedYour card was declined." }).waitFor();
  await expectAccessibleAtBothWidths(page, "checkout-declined");
  await payWithCard(page, GOOD_CARD);
  await heading(page, "Order Confirmed").waitFor();
  expect(await charges(shop)).toHaveLength(1);
});

test("a price that changed, or stock that went, is shown before any charge", async () => {
  const { shop, product, page } = await atCheckout(2);
  await fillDetails(page);
  await page.getByRole("button", { name: "Pay $49.93", disabled: false }).waitFor();
  await ok(shop.admin.patch(`/api/admin/products/${product.id}`, { price: "25.00" }));
  await payWithCard(page, GOOD_CARD);
  await page.getByText("Your total has changed").waitFor();

  await shop.buyer().buy(units(product, 2));
  await page.getByRole("button", { name: "Pay $59.95" }).click();
  await page.getByText("Inventory Issue").waitFor();
  await expectAccessibleAtBothWidths(page, "checkout-inventory");
  expect(await charges(shop)).toHaveLength(1);
  await page.getByRole("button", { name: "Update my cart" }).click();
  await page.getByRole("button", { name: "Pay $34.95" }).click();
  await heading(page, "Order Confirmed").waitFor();
});

test("a coupon that leaves nothing to charge is an invalid total until it is removed", async () => {
  const { shop, page } = await atCheckout();
  const { code } = await shop.addCoupon({ discountValue: 100, applyToShipping: true });
  await fillDetails(page);
  await field(page, "Coupon code").fill("nosuchcode");
  await page.keyboard.press("Enter");
  await page.getByText("This coupon code is not valid", { exact: true }).waitFor();
  await field(page, "Coupon code").fill(code);
  await page.getByRole("button", { name: "Apply" }).click();
  await page.getByText("Invalid order total. Please check your cart.").waitFor();
  expect(await payButton(page).count()).toBe(0);
  await page.getByRole("button", { name: "Remove coupon" }).click();
  await page.getByRole("button", { name: "Pay $29.94" }).waitFor();
});

test("free shipping shows with its countdown", async () => {
  const shop = await openShop();
  const promotions = [{ name: "Today", startsAt: shop.now() - 1000, endsAt: shop.now() + 9_000_000 }];
  await shop.db
    .insertInto("settings")
    .values({ key: "promotions", value: JSON.stringify(promotions) })
    .execute();
  await shop.restart();
  const page = await openPage(shop);
  await openCheckout(page, await shop.addProduct());
  const summary = page.getByRole("region", { name: "Order Summary" });
  await summary.getByText(/Ends in 2h \d+m/).waitFor();
  await summary.getByText("FREE", { exact: true }).waitFor();
});

/** The bank takes the money, and the browser hears only that the payment failed. */
async function payWithoutHearing(page) {
  await page.route(
    "**/confirm",
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 408, body: "" });
    },
    { times: 1 },
  );
  await fillDetails(page);
  await payWithCard(page, GOOD_CARD);
  await page.getByText("Payment Failed").waitFor();
}

test("a payment whose answer was lost is not made again by pressing Pay", async () => {
  const { shop, page } = await atCheckout();
  await payWithoutHearing(page);
  await payButton(page).click();
  await heading(page, "Order Confirmed").waitFor();
  expect(await charges(shop)).toHaveLength(1);
});

test("a payment made in a tab that closed shows as an order in the next, and later additions stay in the cart", async () => {
  const { shop, product, page } = await atCheckout();
  await payWithoutHearing(page);
  const next = await page.context().newPage();
  await page.close();
  await openCheckout(next, product, 3);
  await heading(next, "Order Confirmed").waitFor();
  await expect.poll(() => storedCart(next)).toMatchObject([{ id: product.id, quantity: 2 }]);
  expect(await charges(shop)).toHaveLength(1);
});

test("someone who pays, closes the tab and signs out is told that the cart was ordered, and no more", async () => {
  const shop = await openShop();
  const product = await shop.addProduct({ name: "BPC-157" });
  const page = await openPage(shop, { as: await newCustomer(shop, "buyer@example.com") });
  await openCheckout(page, product);
  await payWithoutHearing(page);
  const next = await page.context().newPage();
  await page.close();
  await visit(next, "/account");
  await next.getByRole("main").getByRole("button", { name: "Logout" }).click();
  await next.getByText("You have been logged out successfully.").first().waitFor();
  const kept = await next.evaluate(() => JSON.parse(localStorage.getItem("paymentAttempt")));
  expect(Object.keys(kept)).toEqual(["paymentId", "proof"]);

  await visit(next, "/checkout");
  await heading(next, "This cart was already ordered").waitFor();
  await expect.poll(() => storedCart(next)).toEqual([]);
  expect(await next.getByRole("main").textContent()).not.toMatch(/buyer@|Test Street|BPC-157|\$/);
  await expectAccessibleAtBothWidths(next, "already-ordered");
  expect(await charges(shop)).toHaveLength(1);

  await openCheckout(next, product);
  await field(next, "Email").waitFor();
});

test("when the order step fails the buyer is told that the payment went through, and the order follows", async () => {
  const { page } = await atCheckout();
  await page.route("**/api/orders", (route) => route.fulfill({ status: 408, body: "" }));
  await fillDetails(page);
  await payWithCard(page, GOOD_CARD);
  await heading(page, "Payment Successful").waitFor();
  await page.getByText("Your payment was processed. Check your email for confirmation.").waitFor();
  await page.getByText("within 5 minutes").waitFor();
  await expectAccessibleAtBothWidths(page, "confirmation-unanswered");
  await page.unroute("**/api/orders");
  await heading(page, "Order Confirmed").waitFor();
});
