import { LotHoldActions } from "#web/admin/lots/lot-hold-actions.tsx";
import { MoneyHoldAction } from "#web/admin/refunds/order-actions.tsx";
import { Notice } from "#web/ui/states.tsx";
import type { OrderProps } from "./order.ts";
import { isHeld } from "./order.ts";
import { ReviewActions } from "./review-actions.tsx";

export function HoldsPanel({ order }: OrderProps) {
  if (!isHeld(order)) return null;
  return (
    <Notice tone="warning" title="This order is held, and cannot ship yet">
      <ul className="mt-1 space-y-2">
        {order.holds.map((hold) => (
          <li key={`${hold.kind} ${hold.reference}`} className="flex flex-wrap items-center gap-2">
            <span className="grow basis-56">{hold.reason}</span>
            {hold.kind === "recall" && <LotHoldActions orderId={order.id} lotId={Number(hold.reference)} isRecall />}
            {hold.kind === "review" && <ReviewActions order={order} hold={hold} />}
            <MoneyHoldAction order={order} hold={hold} />
          </li>
        ))}
        {order.offSaleLots.map(({ lotId, reason }) => (
          <li key={lotId} className="flex flex-wrap items-center gap-2">
            <span className="grow basis-56">{reason}</span>
            <LotHoldActions orderId={order.id} lotId={lotId} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}
