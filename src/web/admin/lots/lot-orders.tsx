import { type ReactNode, useState } from "react";
import { OrderLink } from "#web/admin/links.tsx";
import { PagedTable, useListState } from "#web/admin/paged-table.tsx";
import type { Column } from "#web/admin/table.tsx";
import type { Output } from "#web/client.ts";
import { useRead } from "#web/queries.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { OrderStatusBadge } from "#web/ui/order-status.tsx";
import { When } from "#web/ui/when.tsx";
import { isOffSale, type Lot } from "./lot.tsx";
import { MoveDialog } from "./move-dialogs.tsx";

type LotOrder = Output<"GET /api/admin/lots/:id/orders">["items"][number];

function unitsOf({ awaiting, sent, returned, setAside, moved }: LotOrder): string {
  const counts = Object.entries({
    "to ship": awaiting,
    sent,
    returned,
    "set aside": setAside,
    "moved to another lot": moved,
  });
  return counts.flatMap(([what, units]) => (units > 0 ? `${units} ${what}` : [])).join(", ") || "All restocked";
}

const NOTICE: Column<LotOrder> = {
  heading: "Notice",
  minor: true,
  cell: ({ notice, mailedAt }) => {
    if (mailedAt) return <When time={mailedAt} withTime />;
    return notice === "queued" ? "Waiting to send" : "Not needed";
  },
};

export function LotOrders({
  lot,
  refetchInterval,
  action,
}: {
  lot: Lot;
  refetchInterval: number | false;
  action: ReactNode;
}) {
  const list = useListState();
  const [moving, setMoving] = useState<number>();
  const orders = useRead(
    "GET /api/admin/lots/:id/orders",
    { params: { id: lot.id }, query: list.query },
    { keepPrevious: true, refetchInterval },
  );
  const isRecalled = lot.status === "recalled";

  const columns: Column<LotOrder>[] = [
    {
      heading: "Order",
      cell: (order) => (
        <>
          <OrderLink id={order.orderId} /> <span className="font-medium text-ink">{order.customerName}</span>
          <p className="text-muted wrap-anywhere">{order.customerEmail}</p>
        </>
      ),
    },
    { heading: "Placed", minor: true, cell: (order) => <When time={order.createdAt} /> },
    ...(isRecalled ? [NOTICE] : []),
    { heading: "Units", cell: unitsOf },
    {
      heading: "Status",
      cell: (order) =>
        isOffSale(lot) && order.awaiting > 0 ? (
          <div className="flex flex-wrap items-center gap-2">
            <Badge tone="warning">Held</Badge>
            <Button
              variant="secondary"
              size="small"
              className="print:hidden"
              aria-label={`Move order ${order.orderId} to a good lot`}
              onClick={() => setMoving(order.orderId)}
            >
              Move
            </Button>
          </div>
        ) : (
          <OrderStatusBadge status={order.status} />
        ),
    },
  ];

  return (
    <>
      <PagedTable
        label="Orders and buyers"
        list={list}
        read={orders}
        keyOf={(order) => order.orderId}
        columns={columns}
        filters={
          <>
            <h2 className="grow self-center px-1 text-base font-semibold">Orders and buyers</h2>
            {action}
          </>
        }
        empty={{ title: "Nobody has bought from this lot" }}
      />
      {moving && <MoveDialog orderId={moving} lotId={lot.id} onClose={() => setMoving(undefined)} />}
    </>
  );
}
