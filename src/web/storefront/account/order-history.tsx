import { Package } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { addressLines } from "#domain/address.ts";
import { formatMoney } from "#domain/money.ts";
import { pointsText } from "#domain/points.ts";
import { totalRows } from "#domain/receipt.ts";
import type { Output } from "#web/client.ts";
import { useRead } from "#web/queries.ts";
import { lineTotal } from "#web/storefront/checkout/order-summary.tsx";
import { ButtonLink } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { OrderStatusBadge } from "#web/ui/order-status.tsx";
import { EmptyState, Loaded } from "#web/ui/states.tsx";
import { Totals } from "#web/ui/totals.tsx";
import { When } from "#web/ui/when.tsx";
import { PAGE_SIZE, Pager } from "./pager.tsx";

export function OrderHistory() {
  const [offset, setOffset] = useState(0);
  const read = useRead(
    "GET /api/orders/user",
    { query: { limit: PAGE_SIZE, offset } },
    { keepPrevious: true, fresh: true },
  );
  return (
    <Card title="Your orders" description="Open one for its tracking, certificates and receipt." flush>
      <Loaded read={read}>
        {({ items, total }) =>
          total === 0 ? (
            <EmptyState icon={<Package aria-hidden />} title="No orders yet">
              <ButtonLink to="/products">Start Shopping</ButtonLink>
            </EmptyState>
          ) : (
            <>
              <ul key={items[0]?.id} className="max-h-96 divide-y overflow-y-auto border-t">
                {items.map((order) => (
                  <PastOrder key={order.id} order={order} />
                ))}
              </ul>
              <Pager offset={offset} total={total} onMove={setOffset} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

function PastOrder({ order }: { order: Output<"GET /api/orders/:id"> }) {
  const rows = totalRows(order)
    .filter((row) => !row.strong)
    .map((row) =>
      row.label === "Points" ? { ...row, label: `Redeemed ${pointsText(order.pointsRedeemed / 100)}` } : row,
    );
  if (Number(order.refunded) > 0) rows.push({ label: "Refunded since", value: formatMoney(order.refunded) });
  return (
    <li className="p-5 text-sm">
      <div className="flex items-start gap-3">
        <div>
          <h3 className="text-base font-semibold">
            <Link to={`/order/${order.id}`} className="link">
              Order #{order.id}
            </Link>
          </h3>
          <p className="text-muted">
            <When time={order.createdAt} />
          </p>
        </div>
        <OrderStatusBadge status={order.status} isHeld={order.isHeld} />
        <p className="ml-auto text-base font-semibold text-ink tabular-nums">{formatMoney(order.total)}</p>
      </div>
      <div className="mt-3 grid gap-x-12 gap-y-3 sm:grid-cols-[minmax(0,1fr)_16rem]">
        <div className="min-w-0 space-y-3">
          <ul className="space-y-2 tabular-nums">
            {order.items.map((item) => (
              <li key={item.productId} className="flex justify-between gap-4">
                <span className="min-w-0 text-ink">
                  {item.quantity} × {item.name}
                </span>
                {lineTotal(item)}
              </li>
            ))}
          </ul>
          <p className="text-muted">Ship to {addressLines(order.shippingAddress).join(", ")}</p>
        </div>
        <Totals rows={rows} />
      </div>
    </li>
  );
}
