import { cartQuote, type checkoutCalls } from "#contract/checkout.ts";
import { Refusal } from "#domain/refusal.ts";
import type { Cookies } from "#http/cookies.ts";
import type { Handlers } from "#http/handler.ts";
import { changeCheckout, orderOfPayment, readPaymentAs } from "#shop/checkout/buyer-payments.ts";
import { checkInventory, quoteCart, validateCoupon } from "#shop/checkout/cart-checks.ts";
import type { StartedCheckout } from "#shop/checkout/checkouts.ts";
import { proofOf, stateOfPayment } from "#shop/checkout/payment-proofs.ts";
import type { PricedCart } from "#shop/checkout/price-cart.ts";
import { CartChanged, startCheckout } from "#shop/checkout/start-checkout.ts";
import { hashToken, newToken } from "#shop/secrets.ts";
import { presentOrder } from "./orders.ts";

const presentQuote = ({ quote, ...findings }: PricedCart) => ({ ...quote, ...findings, items: quote.lines });

async function presentStart(starting: Promise<StartedCheckout>) {
  try {
    const checkout = await starting;
    return { clientSecret: checkout.clientSecret, paymentIntentId: checkout.paymentId, proof: proofOf(checkout) };
  } catch (error) {
    if (!(error instanceof CartChanged)) throw error;
    const quote = cartQuote.parse(presentQuote(error.priced));
    throw new Refusal("conflict", error.message, { ...quote, quote });
  }
}

/** Gives the browser its checkout cookie, or renews it. */
function identifyBrowser(cookies: Cookies): string {
  const token = cookies.get("checkout") ?? newToken();
  cookies.set("checkout", token);
  return hashToken(token);
}

export const checkoutHandlers: Handlers<typeof checkoutCalls> = {
  "POST /api/quote": async ({ shop, caller, cookies, body }) => {
    // Known before Pay, so that two clicks or two tabs share one checkout.
    identifyBrowser(cookies);
    return presentQuote(await quoteCart(shop, caller, body));
  },

  "POST /api/check-inventory": ({ shop, caller, body }) => checkInventory(shop, caller, body.productId, body.quantity),

  "POST /api/coupons/validate": ({ shop, caller, body }) => validateCoupon(shop, caller, body),

  "POST /api/create-payment-intent": ({ shop, caller, cookies, body }) =>
    presentStart(startCheckout(shop, { ...caller, browser: identifyBrowser(cookies) }, body)),

  "POST /api/update-payment-intent": ({ shop, caller, body: { paymentIntentId, ...changes } }) =>
    presentStart(changeCheckout(shop, caller, paymentIntentId, changes)),

  "GET /api/payment-intent/:id": async ({ shop, caller, params }) => {
    const { customerName, customerEmail, shippingAddress } = (await readPaymentAs(shop, caller, params.id)).purchase;
    const { address: line1, address2: line2, city, state, zipCode } = shippingAddress;
    const address = { line1, line2, city, state, postal_code: zipCode };
    return { billingDetails: { name: customerName, email: customerEmail, address } };
  },

  "POST /api/payment-state": ({ shop, body }) => stateOfPayment(shop, body.paymentIntentId, body.proof),

  "POST /api/orders": async ({ shop, caller, body }) =>
    presentOrder(await orderOfPayment(shop, caller, body.stripePaymentIntentId)),

  "GET /api/orders/by-payment-intent/:id": async ({ shop, caller, params }) =>
    presentOrder(await orderOfPayment(shop, caller, params.id)),
};
