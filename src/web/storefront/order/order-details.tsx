import type { ComponentProps } from "react";
import { Link } from "react-router";
import { addressLines } from "#domain/address.ts";
import { formatMoney } from "#domain/money.ts";
import { DELIVERY_ESTIMATE, totalRows } from "#domain/receipt.ts";
import { trackingLink } from "#domain/tracking.ts";
import type { Order } from "#web/storefront/checkout/attempt.ts";
import { lineTotal, type Quote } from "#web/storefront/checkout/order-summary.tsx";
import { Card } from "#web/ui/card.tsx";
import { Totals } from "#web/ui/totals.tsx";
import { When } from "#web/ui/when.tsx";
import { OrderLot } from "./order-lot.tsx";

type Item = Quote["items"][number] & Partial<Order["items"][number]>;

/** What the confirmation and the order's own page both show. */
export function OrderDetails({ order, isHeld }: { order: Order; isHeld?: boolean }) {
  const refunds = Number(order.refunded) > 0 ? [{ label: "Refunded", value: `-${formatMoney(order.refunded)}` }] : [];
  return (
    <div className="grid items-start gap-5 md:grid-cols-[minmax(0,1fr)_18rem]">
      <OrderItems items={order.items} totals={[...totalRows(order), ...refunds]} />
      <div className="min-w-0 space-y-5 text-sm">
        <Card title="Shipping Address">
          <address className="-mt-2 whitespace-pre-line not-italic">
            {[order.customerName, ...addressLines(order.shippingAddress)].join("\n")}
          </address>
        </Card>
        {order.status !== "cancelled" && !isHeld && <Delivery order={order} />}
      </div>
    </div>
  );
}

export function OrderItems({ items, totals }: { items: Item[]; totals: ComponentProps<typeof Totals>["rows"] }) {
  return (
    <Card title="Items">
      <ul className="-mt-5 mb-4 divide-y border-b text-sm">
        {items.map((item) => (
          <li key={item.productId} className="flex justify-between gap-4 py-3">
            <div className="min-w-0">
              <Link to={`/product/${item.productId}`} className="font-medium text-ink hover:underline">
                {item.name}
              </Link>
              <p className="mt-0.5 text-muted tabular-nums">
                {item.quantity} × {formatMoney(item.price)}
                {item.refundedQuantity ? ` (${item.refundedQuantity} refunded)` : ""}
              </p>
              {item.lots?.map(({ batchNumber, quantity }) => (
                <OrderLot
                  key={batchNumber}
                  batchNumber={batchNumber}
                  quantity={quantity < item.quantity ? quantity : undefined}
                />
              ))}
            </div>
            <p className="font-medium text-ink tabular-nums">{lineTotal(item)}</p>
          </li>
        ))}
      </ul>
      <Totals rows={totals} />
    </Card>
  );
}

function Delivery({ order }: { order: Order }) {
  const tracking = trackingLink(order.carrier, order.trackingNumber);
  return (
    <Card title={order.shippedAt ? "Delivery" : "Estimated Delivery"}>
      <div className="-mt-2 space-y-1">
        {order.shippedAt ? (
          <p>
            Shipped <When time={order.shippedAt} /> with {order.carrier}
          </p>
        ) : (
          <p>{DELIVERY_ESTIMATE}</p>
        )}
        {order.trackingNumber && <p className="code">{order.trackingNumber}</p>}
        {tracking && (
          <a href={tracking} target="_blank" rel="noreferrer" className="link inline-block py-1">
            Track your package
          </a>
        )}
        {order.deliveredAt && (
          <p>
            Delivered <When time={order.deliveredAt} />
          </p>
        )}
      </div>
    </Card>
  );
}
