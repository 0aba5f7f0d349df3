import { formatCount } from "#domain/wording.ts";
import { AdminPage, LoadedPage } from "#web/admin/admin-page.tsx";
import { Figures } from "#web/admin/figures.tsx";
import { DownloadLink } from "#web/admin/links.tsx";
import { type Output, urlOf } from "#web/client.ts";
import { useRead } from "#web/queries.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Loaded, Notice } from "#web/ui/states.tsx";
import { When } from "#web/ui/when.tsx";
import type { Route } from "./+types/report-page";
import { isOffSale, type Lot, LotBadge } from "./lot.tsx";
import { LotOrders } from "./lot-orders.tsx";
import { MoveAllButton } from "./move-dialogs.tsx";

type Account = Output<"GET /api/admin/lots/:id/recall">;

/** While a recall runs, its mail goes out and late checkouts join it. */
const PROGRESS_INTERVAL = 5000;

const PLACES: Record<keyof Account["whereabouts"], string> = {
  withBuyers: "Sent to buyers, and not returned",
  inUnshippedOrders: "In orders not yet shipped",
  inCheckouts: "In checkouts",
  onShelf: "On the shelf",
  returned: "Returned, awaiting inspection",
  setAside: "Refunded before shipping, not restocked",
  destroyed: "Returned and destroyed",
  removed: "Removed by adjustment",
};

const BACK = { to: "/admin/lots", label: "Lots" };

export default function LotReportPage({ params: { id } }: Route.ComponentProps) {
  const read = useRead("GET /api/admin/lots/:id", { params: { id } });
  return (
    <LoadedPage read={read} title="Trace" back={BACK}>
      {(lot) => <Report lot={lot} />}
    </LoadedPage>
  );
}

function Report({ lot }: { lot: Lot }) {
  const params = { id: lot.id };
  const isRecalled = lot.status === "recalled";
  const refetchInterval = isRecalled && PROGRESS_INTERVAL;
  const account = useRead("GET /api/admin/lots/:id/recall", { params }, { refetchInterval });

  return (
    <AdminPage
      title={`${isRecalled ? "Recall report" : "Trace"}: ${lot.batchNumber}`}
      description={lot.productName}
      back={{ to: `/admin/lots/${lot.id}`, label: `Lot ${lot.batchNumber}` }}
      badges={<LotBadge lot={lot} />}
      actions={
        <div className="flex gap-2 print:hidden">
          <Button variant="secondary" onClick={() => window.print()}>
            Print
          </Button>
          <DownloadLink href={urlOf("GET /api/admin/lots/:id/orders.csv", { params })}>Download buyers</DownloadLink>
        </div>
      }
    >
      {lot.recalledAt && (
        <Notice tone="danger">
          <p className="font-semibold">
            Recalled <When time={lot.recalledAt} withTime />
          </p>
          <p className="whitespace-pre-line">{lot.recallReason}</p>
        </Notice>
      )}
      <Loaded read={account}>
        {(data) => (
          <>
            <Figures
              figures={[
                isRecalled ? ["Buyers mailed", `${data.buyersMailed} of ${data.buyers}`] : ["Buyers", data.buyers],
                ["Orders shipped", data.shippedOrders],
                [isOffSale(lot) ? "Orders held" : "Orders to ship", data.unshippedOrders],
                isRecalled ? ["Orders moved", data.movedOrders] : ["Units received", data.received],
              ]}
            />
            <Whereabouts account={data} />
            <LotOrders
              lot={lot}
              refetchInterval={refetchInterval}
              action={isOffSale(lot) && data.unshippedOrders > 0 && <MoveAllButton lotId={lot.id} account={data} />}
            />
          </>
        )}
      </Loaded>
    </AdminPage>
  );
}

function Whereabouts({ account: { received, added, whereabouts, unaccounted } }: { account: Account }) {
  const all = received + added;
  return (
    <Card
      title="Where every unit is"
      description={`${formatCount(received)} received${added > 0 ? `, and ${formatCount(added)} added by adjustment` : ""}.`}
      actions={
        unaccounted === 0 ? (
          <Badge tone="success">All {formatCount(all)} accounted for</Badge>
        ) : (
          <Badge tone="danger">{formatCount(unaccounted)} unaccounted for</Badge>
        )
      }
    >
      <dl className="grid gap-x-10 gap-y-4 text-sm md:grid-flow-col md:grid-cols-2 md:grid-rows-4">
        {Object.entries(PLACES).map(([place, label]) => {
          const units = whereabouts[place as keyof typeof PLACES];
          return (
            <div key={place} className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-4 gap-y-1.5">
              <dt>{label}</dt>
              <dd className="font-medium text-ink tabular-nums">{formatCount(units)}</dd>
              <dd aria-hidden className="col-span-full h-1.5 overflow-hidden rounded-full bg-slate-100">
                <div className="h-full rounded-full bg-accent" style={{ width: `${(100 * units) / (all || 1)}%` }} />
              </dd>
            </div>
          );
        })}
      </dl>
    </Card>
  );
}
