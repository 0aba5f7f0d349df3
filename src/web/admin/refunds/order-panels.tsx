import { SECOND } from "#domain/duration.ts";
import { formatMoney } from "#domain/money.ts";
import { isOwed, type RefundSource } from "#domain/refund.ts";
import { pointsNote, refundRows, unitList } from "#domain/refund-receipt.ts";
import { DisputePanel, TestDisputeButtons } from "#web/admin/disputes/dispute-panel.tsx";
import type { OrderProps } from "#web/admin/orders/order.ts";
import { ReturnsPanel } from "#web/admin/returns/returns-panel.tsx";
import { useWrite } from "#web/queries.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { toast, toastError } from "#web/ui/toast.ts";
import { When } from "#web/ui/when.tsx";
import { type AfterSale, useAfterSale } from "./after-sale.ts";
import { OwedRefundActions, RefundStatusBadge } from "./owed-refund.tsx";

/** Disputes, returns and refunds. */
export function MoneyPanels({ order }: OrderProps) {
  const read = useAfterSale(order.id);
  useAfterSale(order.id, read.data?.refunds.some(({ status }) => status === "sending") && 2 * SECOND);
  if (!read.isEnabled || order.status === "pending") return null;
  return (
    <Loaded read={read}>
      {({ disputes, returns, refunds }) => (
        <>
          {disputes.map((dispute) => (
            <DisputePanel key={dispute.id} dispute={dispute} />
          ))}
          <ReturnsPanel order={order} returns={returns} />
          <Card
            title="Refunds"
            description={refunds.length === 0 && "None so far."}
            flush
            actions={
              <>
                <TestDisputeButtons order={order} disputes={disputes} />
                <CheckPaymentButton order={order} />
              </>
            }
          >
            <ul className="text-sm">
              {refunds.map((refund) => (
                <RefundEntry key={refund.id} refund={refund} />
              ))}
            </ul>
          </Card>
        </>
      )}
    </Loaded>
  );
}

function CheckPaymentButton({ order }: OrderProps) {
  const check = useWrite("POST /api/admin/orders/:id/check-payment", {
    onSuccess: () => toast({ title: "Refunds and disputes are up to date" }),
    onError: (error) => toastError(error),
  });
  return (
    <Button
      variant="secondary"
      size="small"
      busy={check.isPending}
      onClick={() => check.mutate({ params: { id: order.id } })}
    >
      Check with provider
    </Button>
  );
}

const SOURCES: Record<RefundSource, string> = {
  staff: "Refund",
  cancellation: "Cancellation",
  return: "Return",
  provider: "Made in the provider's dashboard",
};

function RefundEntry({ refund }: { refund: AfterSale["refunds"][number] }) {
  const { amount, payout, source, status, staffName, items } = refund;
  const parts = refundRows(refund).slice(0, -1);
  const notes = [
    items.length > 0 && `${unitList(items)}${refund.restocked ? " (back in their lots)" : ""}`,
    parts.map(({ label, value }) => `${label} ${value}`).join(" · "),
    pointsNote(refund.points, refund.pointsEarned),
    Number(payout) > Number(amount) && `It sent ${formatMoney(payout)}, which also paid for an earlier refund.`,
    Number(payout) < Number(amount) && "A refund in the provider's dashboard has since paid for some or all of it.",
    refund.reason,
  ];
  return (
    <li className="space-y-2 border-t px-5 py-3">
      <p className="flex flex-wrap items-center gap-2">
        <span className="font-medium text-ink tabular-nums">{formatMoney(amount)}</span>
        {Number(amount) + Number(payout) > 0 && <RefundStatusBadge status={status} />}
        <span className="text-muted max-sm:w-full sm:ml-auto">
          {SOURCES[source]}
          {staffName && ` by ${staffName}`}, <When time={refund.createdAt} />
        </span>
      </p>
      <p className="whitespace-pre-line text-muted">{notes.filter(Boolean).join("\n")}</p>
      {isOwed(status) && <p className="font-medium text-danger">{formatMoney(payout)} is still owed to the buyer.</p>}
      <OwedRefundActions refund={refund} />
    </li>
  );
}
