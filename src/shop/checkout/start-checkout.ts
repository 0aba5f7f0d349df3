import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { compiled } from "#db/compiled.ts";
import { isDuplicate } from "#db/dialect.ts";
import { insert } from "#db/pipeline.ts";
import { transact } from "#db/transact.ts";
import type { Address } from "#domain/address.ts";
import type { Purchase } from "#domain/checkout.ts";
import { type Cents, MAXIMUM_CHARGE, MINIMUM_CHARGE, sum } from "#domain/money.ts";
import { BANK_TRANSFER } from "#domain/payment-methods.ts";
import type { Qualification } from "#domain/qualification.ts";
import { Refusal } from "#domain/refusal.ts";
import type { Settings } from "#domain/settings.ts";
import { STATEMENT_VERSION } from "#domain/statement.ts";
import { lockCustomer } from "#shop/accounts/sessions.ts";
import type { Caller } from "#shop/caller.ts";
import { refuseBlocked, requiredAnswers } from "#shop/customers/screening.ts";
import { inTurn } from "#shop/in-turn.ts";
import { askProvider, chooseFrom, offeredPayments, paymentsFor } from "#shop/providers.ts";
import { hashToken } from "#shop/secrets.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { throttle } from "#shop/throttle.ts";
import { limitUnpaidOrders, TRANSFER_STARTS } from "./await-transfer.ts";
import { priceCartFor } from "./cart-checks.ts";
import {
  CHECK_INTERVAL,
  type Checkout,
  HOLD_LENGTH,
  holdPurchase,
  isStarted,
  openCheckoutOf,
  openCheckouts,
  releaseCheckout,
  type StartedCheckout,
} from "./checkouts.ts";
import type { Cart, PricedCart } from "./price-cart.ts";
import { abandonCheckout } from "./settle-payment.ts";

export interface CheckoutRequest extends Cart, Partial<Qualification> {
  /** What the buyer was shown. It is compared, never charged. */
  amount: Cents;
  customerEmail: string;
  customerName: string;
  shippingAddress: Address;
  paymentMethod?: string;
}

type Buyer = Caller & { browser: string };

/** The cart cannot be bought as the buyer saw it. The answer carries the fresh quote. */
export class CartChanged extends Refusal {
  constructor(
    message: string,
    readonly priced: PricedCart,
  ) {
    super("conflict", message);
  }
}

/** Holds a purchase for 15 minutes and gets its one payment from the provider. A browser has one at a time. */
export function startCheckout(shop: Shop, buyer: Buyer, request: CheckoutRequest): Promise<StartedCheckout> {
  return inTurn(buyer.browser, async () => {
    const settings = await settingsOf(shop);
    const provider = chooseFrom(offeredPayments(shop, settings), request.paymentMethod).id;
    const answers = requiredAnswers(request, settings);
    const account = await buyer.customer();
    const userId = account?.id ?? null;
    await refuseBlocked(shop.db, [request.customerEmail, ...(account ? [account.email] : [])], settings);
    const previous = await openCheckoutOf(shop.db, buyer.browser);
    const priced = await priceCartFor(shop, buyer, request, { settings, userId, ownCheckoutId: previous?.id });
    const purchase = { ...agreedPurchase(request, priced, userId), ...answers };

    if (previous) {
      const isSame = previous.provider === provider && isDeepStrictEqual(previous.purchase, purchase);
      if (isSame && isStarted(previous) && previous.expiresAt > shop.now()) return previous;
      await replaceCheckout(shop, previous);
    }
    if (provider === BANK_TRANSFER) await throttle(shop, `transfer ${buyer.address}`, TRANSFER_STARTS);
    return createPayment(shop, await openCheckout(shop, buyer, { provider, purchase }, settings));
  });
}

function agreedPurchase(request: CheckoutRequest, priced: PricedCart, userId: number | null): Purchase {
  const { quote, couponCode, couponError, pointsError, inventoryErrors } = priced;
  if (inventoryErrors.length > 0) throw new CartChanged("Inventory Issue", priced);
  if (priced.restrictionError) throw new CartChanged(priced.restrictionError, priced);
  if (couponError) throw new CartChanged(couponError, priced);
  if (pointsError) throw new CartChanged(pointsError, priced);
  if (quote.total < MINIMUM_CHARGE || quote.total > MAXIMUM_CHARGE) throw new Refusal("invalid", "Invalid order total");
  if (quote.total !== request.amount)
    throw new CartChanged("Your total has changed. Please review your order.", priced);
  const { customerEmail, customerName, shippingAddress } = request;
  return {
    userId,
    customerEmail,
    customerName,
    shippingAddress,
    couponCode,
    quote,
    statementVersion: STATEMENT_VERSION,
  };
}

async function replaceCheckout(shop: Shop, previous: Checkout): Promise<void> {
  const { state } = await abandonCheckout(shop, previous);
  if (state !== "ordered" && state !== "processing") return;
  const message =
    state === "ordered"
      ? "Your earlier payment went through, so that order has been placed."
      : "Your earlier payment is still being processed.";
  throw new Refusal("conflict", message, { paymentIntentId: previous.paymentId, paymentState: state });
}

async function openCheckout(
  shop: Shop,
  buyer: Buyer,
  terms: Pick<Checkout, "provider" | "purchase">,
  settings: Settings,
): Promise<Checkout> {
  const now = shop.now();
  const checkout: Checkout = {
    ...terms,
    id: randomUUID(),
    status: "open",
    browser: buyer.browser,
    visitor: hashToken(buyer.address),
    units: sum(terms.purchase.quote.lines.map((line) => line.quantity)),
    paymentId: null,
    clientSecret: null,
    expiresAt: now + HOLD_LENGTH,
    checkAt: now + CHECK_INTERVAL,
    createdAt: now,
  };
  const account = await buyer.customer();
  await transact(shop.db, async (tx) => {
    if (account) await lockCustomer(tx, account);
    await insert(tx, "checkouts", [{ ...checkout, purchase: JSON.stringify(checkout.purchase) }]);
    await holdPurchase(shop, tx, checkout.id, checkout.purchase);
    if (!shop.rateLimits) return;
    // Counted under the lots' locks, so that checkouts sent together see each other.
    if (checkout.provider === BANK_TRANSFER) await limitUnpaidOrders(tx, checkout, settings);
    const held = await openCheckouts(tx).select("units").where("visitor", "=", checkout.visitor).execute();
    if (sum(held.map((row) => row.units)) > settings.maxHeldUnits) {
      throw new Refusal(
        "too-often",
        `At most ${settings.maxHeldUnits} units can await payment at once. Please contact us about bulk orders.`,
      );
    }
  }).catch((error: unknown) => {
    throw isDuplicate(error) ? new Refusal("conflict", "A payment is already being started in this browser.") : error;
  });
  return checkout;
}

const attachPayment = compiled((db, id: string, payment: Pick<StartedCheckout, "paymentId" | "clientSecret">) =>
  db.updateTable("checkouts").set(payment).where("id", "=", id).where("status", "=", "open").returning("id"),
);

async function createPayment(shop: Shop, checkout: Checkout): Promise<StartedCheckout> {
  const { quote, customerEmail, customerName, shippingAddress } = checkout.purchase;
  const description = quote.lines.map((line) => `${line.quantity} x ${line.name}`).join(", ");
  const request = {
    checkoutId: checkout.id,
    amount: quote.total,
    description,
    customerEmail,
    customerName,
    shippingAddress,
    returnUrl: `${shop.publicUrl}/order-confirmation`,
    cancelUrl: `${shop.publicUrl}/checkout`,
  };
  try {
    const { id: paymentId, clientSecret } = await askProvider(paymentsFor(shop, checkout.provider).create(request));
    if (!(await attachPayment(shop.db, checkout.id, { paymentId, clientSecret }).executeTakeFirst()))
      throw new Refusal("conflict", "This checkout was replaced by a newer one.");
    return { ...checkout, paymentId, clientSecret };
  } catch (error) {
    // Nobody was given the payment's secret, so it can never be paid.
    await transact(shop.db, (tx) => releaseCheckout(tx, checkout));
    throw error;
  }
}
