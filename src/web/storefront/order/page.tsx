import { Lock, ReceiptText } from "lucide-react";
import { hasStatus, type Output, urlOf } from "#web/client.ts";
import { useRead } from "#web/queries.ts";
import { pageMeta } from "#web/storefront/page-meta.ts";
import { ButtonLink, buttonClass } from "#web/ui/button.tsx";
import { OrderStatusBadge } from "#web/ui/order-status.tsx";
import { EmptyState, Loaded, Notice } from "#web/ui/states.tsx";
import { When } from "#web/ui/when.tsx";
import { useShop } from "#web/use-shop.ts";
import type { Route } from "./+types/page";
import { AfterSale } from "./after-sale.tsx";
import { OrderAgain } from "./order-again.tsx";
import { OrderDetails } from "./order-details.tsx";
import { TransferInstructions } from "./transfer-instructions.tsx";

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Your Order", description: "Your order, its batches and its delivery." });

export default function OrderPage({ params: { id, key } }: Route.ComponentProps) {
  const read = useRead("GET /api/orders/:id", { params: { id }, query: { key } }, { fresh: true });
  const isHidden = hasStatus(read.error, 404) || hasStatus(read.error, 400);
  return (
    <div className="page min-h-[70dvh] max-w-4xl space-y-6 py-10 sm:py-14">
      {(isHidden || !read.data) && <h1 className="sr-only">Your Order</h1>}
      {isHidden ? (
        <EmptyState
          icon={<Lock aria-hidden />}
          title="Order Not Found"
          hint="Open the link in your confirmation email, or log in to the account that placed the order."
        >
          <ButtonLink to="/account">Go to your account</ButtonLink>
        </EmptyState>
      ) : (
        <Loaded read={read}>{(order) => <BuyersOrder order={order} orderKey={key} />}</Loaded>
      )}
    </div>
  );
}

/** `orderKey` is the secret from the mailed link. Every further call about this order passes it on. */
function BuyersOrder({ order, orderKey }: { order: Output<"GET /api/orders/:id">; orderKey?: string }) {
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div>
          <div className="flex items-center gap-3">
            <h1 className="text-3xl font-semibold">Order #{order.id}</h1>
            <OrderStatusBadge status={order.status} isHeld={order.isHeld} />
          </div>
          <p className="mt-1 text-sm text-muted">
            Placed <When time={order.createdAt} withTime />
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          {order.paidAt && (
            <a
              href={urlOf("GET /api/orders/:id/receipt.pdf", { params: order, query: { key: orderKey } })}
              target="_blank"
              rel="noreferrer"
              className={buttonClass({ variant: "secondary" })}
            >
              <ReceiptText size={16} aria-hidden />
              Receipt (PDF)
            </a>
          )}
          <OrderAgain order={order} />
        </div>
      </div>
      <TransferInstructions order={order} orderKey={orderKey} />
      {order.isHeld && <HoldNotice />}
      <OrderDetails order={order} isHeld={order.isHeld} />
      <AfterSale orderId={order.id} orderKey={orderKey} />
    </>
  );
}

function HoldNotice() {
  const { contactEmail } = useShop();
  return (
    <Notice tone="warning" title="This order is on hold">
      We cannot send it for now, and will email you when that changes. If you have a question, write to{" "}
      <a href={`mailto:${contactEmail}`} className="underline">
        {contactEmail}
      </a>
      .
    </Notice>
  );
}
