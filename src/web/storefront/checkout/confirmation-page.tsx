import { useQuery, useQueryClient } from "@tanstack/react-query";
import { CircleCheck, Clock, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, Navigate, useNavigate, useSearchParams } from "react-router";
import { SECOND } from "#domain/duration.ts";
import { OrderDetails, OrderItems } from "#web/storefront/order/order-details.tsx";
import { TransferInstructions } from "#web/storefront/order/transfer-instructions.tsx";
import { pageMeta } from "#web/storefront/page-meta.ts";
import { track } from "#web/storefront/track.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Spinner } from "#web/ui/states.tsx";
import { useShop } from "#web/use-shop.ts";
import type { Route } from "./+types/confirmation-page";
import {
  type Attempt,
  attempt,
  finishPurchase,
  type Order,
  outcomeOf,
  shownPayment,
  takeOutOfCart,
} from "./attempt.ts";
import { reportConversion } from "./conversion.ts";
import { quoteRows } from "./order-summary.tsx";
import { paymentFailed, problem } from "./payment-errors.ts";

const POLL_INTERVAL = 4 * SECOND;

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Order Confirmation", description: "Your order and its payment." });

export default function ConfirmationPage() {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const [paymentId, setPaymentId] = useState<string | null>();

  useEffect(() => {
    // A provider's page names the payment. Stripe adds its secret, which must not stay in the address.
    const returned = query.get("payment_intent") ?? query.get("token");
    const started = attempt.get();
    if (started?.paymentId === returned && query.get("redirect_status") === "succeeded")
      attempt.set({ ...started, seemsPaid: true });
    if (returned) {
      shownPayment.set(returned);
      void navigate("/order-confirmation", { replace: true });
    } else setPaymentId(shownPayment.get() ?? started?.paymentId ?? null);
  }, [query, navigate]);

  if (paymentId === null) return <Navigate to="/" replace />;
  return (
    <div className="page min-h-[70dvh] max-w-4xl space-y-8 py-10 sm:py-14">
      {paymentId ? <PaymentOutcome paymentId={paymentId} /> : <Waiting />}
    </div>
  );
}

const attemptAt = (paymentId: string) => (attempt.get()?.paymentId === paymentId ? attempt.get() : null);

function PaymentOutcome({ paymentId }: { paymentId: string }) {
  const reads = useQueryClient();
  // As it was on arrival, since a finished attempt is forgotten.
  const [known] = useState(() => attemptAt(paymentId));
  const { data: outcome, errorUpdateCount } = useQuery({
    queryKey: ["payment-outcome", paymentId],
    queryFn: () => outcomeOf(paymentId),
    gcTime: 0,
    refetchInterval: ({ state }) => (!state.data || state.data.state === "processing") && POLL_INTERVAL,
  });

  useEffect(() => {
    const started = attemptAt(paymentId);
    if (outcome?.state === "ordered") {
      finishPurchase(outcome.order);
      reportConversion(outcome.order.id);
      // Points, order history and stock have all changed.
      void reads.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "payment-outcome" });
    } else if (outcome?.state === "unpaid" || outcome?.state === "cancelled") {
      track("payment_error", { state: outcome.state });
      problem.set(paymentFailed({ kind: started?.kind }));
    } else if (outcome?.state === "private" && started) takeOutOfCart(outcome.items);
    else if (outcome?.state === "refunded" && started) attempt.set(null);
  }, [outcome, paymentId, reads]);

  switch (outcome?.state) {
    case undefined:
      return errorUpdateCount > 0 ? <Unanswered started={known} /> : <Waiting />;
    case "ordered":
      return <Confirmation order={outcome.order} />;
    case "processing":
      return (
        <Headline icon={<Clock />} title="Your payment is processing">
          Your items are reserved, and there is no need to pay again. We will email your confirmation as soon as the
          payment clears, so you can close this page. If it does not clear, you are not charged and we email you that
          too.
        </Headline>
      );
    case "refunded":
      return (
        <Headline icon={<Undo2 />} title="Your payment is being refunded">
          It reached us when we could no longer fill the order as you placed it. We are refunding the whole amount and
          have emailed you the details.
        </Headline>
      );
    case "private":
      // A browser that lost its cookie while paying may not read the order, but must still hear that it paid.
      return known?.seemsPaid ? <Unanswered started={known} /> : <AlreadyOrdered />;
    case "unknown":
      return <Navigate to="/" replace />;
    default:
      return <Navigate to="/checkout" replace />;
  }
}

function headingOf({ status }: Order) {
  if (status === "cancelled") return { icon: <Undo2 />, title: "Order Cancelled" };
  return status === "pending"
    ? { icon: <Clock />, title: "Order Received" }
    : { icon: <CircleCheck />, title: "Order Confirmed" };
}

function Confirmation({ order }: { order: Order }) {
  return (
    <>
      <Headline {...headingOf(order)}>
        Thank you. Your order number is{" "}
        <Link to={`/order/${order.id}`} className="link">
          #{order.id}
        </Link>
        , and we have emailed the details to <span className="font-medium text-ink">{order.customerEmail}</span>.
      </Headline>
      <TransferInstructions order={order} />
      <OrderDetails order={order} />
      <div className="flex flex-col justify-center gap-3 sm:flex-row">
        <ButtonLink to="/products" size="large">
          Continue Shopping
        </ButtonLink>
        <ButtonLink to="/account" size="large" variant="secondary">
          View Account
        </ButtonLink>
      </div>
    </>
  );
}

function AlreadyOrdered() {
  return (
    <>
      <Headline icon={<CircleCheck />} title="This cart was already ordered">
        We have taken what was ordered out of the cart, so that it is not paid for twice. The details go to the email
        address given at checkout.
      </Headline>
      <div className="text-center">
        <ButtonLink to="/products" size="large">
          Continue Shopping
        </ButtonLink>
      </div>
    </>
  );
}

/** The shop cannot be asked for the order just now, so this shows what the browser knows. */
function Unanswered({ started }: { started: Attempt | null }) {
  const { contactEmail } = useShop();
  const support = (
    <a href={`mailto:${contactEmail}`} className="link">
      contact support
    </a>
  );
  return (
    <>
      {started?.seemsPaid ? (
        <Headline icon={<CircleCheck />} title="Payment Successful">
          Your payment was processed. Check your email for confirmation. If no email arrives within 5 minutes, please{" "}
          {support}.
        </Headline>
      ) : (
        <Headline icon={<Clock />} title="We are checking your payment">
          Please do not pay again. If neither this page nor an email confirms it within 5 minutes, please {support}.
        </Headline>
      )}
      {started?.quote && <OrderItems items={started.quote.items} totals={quoteRows(started.quote)} />}
    </>
  );
}

function Waiting() {
  return (
    <>
      <h1 className="sr-only">Order Confirmation</h1>
      <Spinner label="Checking your payment" />
    </>
  );
}

function Headline({ icon, title, children }: { icon: ReactNode; title: string; children: ReactNode }) {
  return (
    <div role="status" className="mx-auto max-w-xl text-center">
      <div className="mx-auto grid size-14 place-items-center rounded-full bg-accent-soft text-accent [&>svg]:size-8">
        {icon}
      </div>
      <h1 className="mt-4 text-3xl font-semibold">{title}</h1>
      <p className="mt-3">{children}</p>
    </div>
  );
}
