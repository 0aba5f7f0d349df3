import { useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { parseDollars } from "#domain/money.ts";
import { ApiError, api, type Input } from "#web/client.ts";
import { coupon } from "#web/storefront/cart/cart.ts";
import { track } from "#web/storefront/track.ts";
import { attempt, earlierPayment, shownPayment } from "./attempt.ts";
import { buyerOf, draft, mistakesIn } from "./draft.ts";
import type { PaymentFields, StartedPayment } from "./methods/method.ts";
import type { Quote, QuoteRead } from "./order-summary.tsx";
import {
  INVALID_TOTAL,
  NO_BUYER,
  NOT_READY,
  NOT_STARTED,
  PaymentDeclined,
  paymentFailed,
  problem,
  UNEXPECTED,
} from "./payment-errors.ts";
import type { Fields } from "./use-fields.ts";

/** The request for exactly what the buyer sees. */
function requestFor(quote: Quote, paymentMethod: string): Input<"POST /api/create-payment-intent">["body"] {
  return {
    ...buyerOf(draft.get()),
    items: quote.items.map(({ productId, quantity }) => ({ id: productId, quantity })),
    couponCode: quote.couponCode,
    pointsRedeemed: parseDollars(quote.pointsDiscount),
    amount: quote.total,
    paymentMethod,
  };
}

/** The form's name for a field of the request. */
const fieldOf = (path: string) =>
  ({ customerEmail: "email", customerName: "name" })[path] ?? path.replace("shippingAddress.", "");

export function useShowConfirmation() {
  const navigate = useNavigate();
  return (paymentId: string) => {
    shownPayment.set(paymentId);
    return navigate("/order-confirmation", { replace: true });
  };
}

/** What pressing Pay does: check the fields, hold the cart, pay, and go to the confirmation. */
export function usePay(quoteRead: QuoteRead, fields: Fields, method: string, prepareAccount: () => Promise<void>) {
  const paymentFields = useRef<PaymentFields>(null);
  const [busy, setBusy] = useState(false);
  const showConfirmation = useShowConfirmation();
  useEffect(() => () => problem.set(undefined), []);

  async function explainRefusal(error: unknown): Promise<void> {
    const { status = 0, details } = error instanceof ApiError ? error : ({} as Partial<ApiError>);
    track("checkout_error", { method, status });
    if (typeof details?.paymentIntentId === "string") return showConfirmation(details.paymentIntentId);
    const mistakes = Object.entries(details?.fields ?? {}).map(([path, message]) => [fieldOf(path), message]);
    if (fields.showErrors(Object.fromEntries(mistakes))) return;
    if (details?.message === "Invalid order total") return problem.set(INVALID_TOTAL);
    if (!details?.message || status >= 500) return problem.set(NOT_STARTED);

    const text = details.message;
    if (details.couponError) {
      coupon.set(null);
      return problem.set({ title: "Invalid Coupon", text });
    }
    const fresh = await quoteRead.refetch();
    // Shortages show from the quote.
    if (!fresh.data?.inventoryErrors.length) problem.set({ title: "You have not been charged", text });
  }

  async function start(quote: Quote): Promise<StartedPayment | undefined> {
    try {
      // A payment whose answer was lost, or that was made in another tab, must not be made again.
      const earlier = await earlierPayment();
      if (earlier) {
        await showConfirmation(earlier);
        return undefined;
      }
      await prepareAccount();
      return await api("POST /api/create-payment-intent", { body: requestFor(quote, method) });
    } catch (error) {
      await explainRefusal(error);
    }
  }

  async function payWith(provider: PaymentFields, quote: Quote): Promise<void> {
    // First, since a wallet's sheet opens only straight from the click.
    const kind = await provider.collect?.();
    const payment = await start(quote);
    if (!payment) return;
    const started = { paymentId: payment.paymentIntentId, proof: payment.proof, quote, kind };
    attempt.set(started);
    const result = await provider.confirm(payment);
    if (result === "left") return;
    attempt.set({ ...started, seemsPaid: result === "paid" });
    await showConfirmation(payment.paymentIntentId);
  }

  async function pay(): Promise<void> {
    const quote = quoteRead.data;
    const values = draft.get();
    if (busy || !quote || fields.showErrors(mistakesIn(values))) return;
    problem.set(undefined);
    track("payment_submit_attempted", { method, total: quote.total });
    if (!values.email.trim() || !values.name.trim()) return problem.set(NO_BUYER);
    if (!paymentFields.current) return problem.set(NOT_READY);
    setBusy(true);
    try {
      await payWith(paymentFields.current, quote);
    } catch (error) {
      if (error instanceof PaymentDeclined) {
        track("stripe_error", { method, type: error.decline.type, code: error.decline.code });
        problem.set(paymentFailed(error.decline));
      } else {
        track("payment_error", { method });
        problem.set(UNEXPECTED);
      }
    } finally {
      setBusy(false);
    }
  }

  return { pay, busy, paymentFields };
}
