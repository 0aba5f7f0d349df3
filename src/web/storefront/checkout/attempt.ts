import { ApiError, api, hasStatus, type Output } from "#web/client.ts";
import { cart, coupon, setQuantity } from "#web/storefront/cart/cart.ts";
import { storedValue } from "#web/storefront/stored.ts";
import { track } from "#web/storefront/track.ts";
import { clearDraft } from "./draft.ts";

export type Order = Output<"POST /api/orders">;

type Bought = Output<"POST /api/payment-state">["items"];

export interface Attempt {
  paymentId: string;
  proof: string;
  quote?: Output<"POST /api/quote">;
  /** What was chosen in the provider's fields. */
  kind?: string;
  /** The provider told this browser that the money was taken. Only the wording depends on it. */
  seemsPaid?: boolean;
}

/** A payment that may have been made. It outlasts the tab, so that the same cart is not paid for again. */
export const attempt = storedValue<Attempt | null>("localStorage", "paymentAttempt", (text) => {
  const stored = JSON.parse(text ?? "null");
  return typeof stored?.paymentId === "string" && (!stored.quote || Array.isArray(stored.quote.items)) ? stored : null;
});

/** What the confirmation shows. Only its id is kept, so that signing out hides the order. */
export const shownPayment = storedValue<string | null>(
  "sessionStorage",
  "confirmedPayment",
  (id) => id,
  (id) => id,
);

export type Outcome =
  | { state: "ordered"; order: Order }
  /** Paid or being paid, but the order is no longer this browser's to read. */
  | { state: "private"; items: Bought }
  | { state: "unpaid" | "processing" | "cancelled" | "refunded" | "unknown" };

/** Asks the shop, which asks the provider. It throws if either cannot be reached. */
export async function outcomeOf(paymentId: string): Promise<Outcome> {
  try {
    return { state: "ordered", order: await api("POST /api/orders", { body: { stripePaymentIntentId: paymentId } }) };
  } catch (error) {
    if (hasStatus(error, 404) || hasStatus(error, 400)) return outcomeByProof(paymentId);
    if (error instanceof ApiError && error.details.paymentState)
      return { state: error.details.paymentState } as Outcome;
    throw error;
  }
}

/** The checkout cookie goes at sign-out, and after a week. The cart stays. */
async function outcomeByProof(paymentId: string): Promise<Outcome> {
  const started = attempt.get();
  if (started?.paymentId !== paymentId) return { state: "unknown" };
  try {
    const { state, items } = await api("POST /api/payment-state", {
      body: { paymentIntentId: paymentId, proof: started.proof },
    });
    return state === "ordered" || state === "processing" ? { state: "private", items } : { state };
  } catch (error) {
    if (hasStatus(error, 404) || hasStatus(error, 400)) return { state: "unknown" };
    throw error;
  }
}

/** At sign-out. All that stays is the means to ask whether the cart was paid for. */
export function forgetPaymentDetails(): void {
  const started = attempt.get();
  attempt.set(started && { paymentId: started.paymentId, proof: started.proof });
  shownPayment.set(null);
}

const isInCart = ({ productId }: Bought[number]) => cart.get().some(({ id }) => id === productId);

/** The id of this browser's last payment, if money has moved or is moving for it. */
export async function earlierPayment(): Promise<string | undefined> {
  const paymentId = attempt.get()?.paymentId;
  if (!paymentId) return undefined;
  const outcome = await outcomeOf(paymentId);
  const { state } = outcome;
  // Another cart altogether may be another person's, whom the order does not concern.
  if (state === "private" && outcome.items.some(isInCart)) return paymentId;
  if (state === "ordered" || state === "processing" || state === "refunded") return paymentId;
  // An unpaid one can still be paid, on a provider's page in another tab.
  if (state !== "unpaid") attempt.set(null);
  return undefined;
}

/** Ends the attempt. What was added to the cart since paying stays there. */
export function takeOutOfCart(items: Bought): void {
  attempt.set(null);
  for (const item of cart.get()) {
    const bought = items.find(({ productId }) => productId === item.id);
    if (bought) setQuantity(item, item.quantity - bought.quantity);
  }
  coupon.set(null);
}

/** Runs once for each order, in whichever tab sees it first. */
export function finishPurchase(order: Order): void {
  if (attempt.get()?.paymentId !== order.stripePaymentIntentId) return;
  takeOutOfCart(order.items);
  clearDraft();
  if (order.status !== "pending") track("payment_succeeded", { orderId: order.id, total: order.total });
  track("purchase", { orderId: order.id, total: order.total, items: order.items.length });
}
