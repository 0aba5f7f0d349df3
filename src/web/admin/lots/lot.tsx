import { Link } from "react-router";
import type { Output } from "#web/client.ts";
import { Badge } from "#web/ui/badge.tsx";

export type Lot = Output<"GET /api/admin/lots/:id">;

export interface LotDialogProps {
  lot: Lot;
  onClose(): void;
}

export const isOffSale = (lot: Lot): boolean => lot.status !== "released" || lot.isExpired;

export function LotBadge({ lot }: { lot: Lot }) {
  if (lot.status === "recalled") return <Badge tone="danger">Recalled</Badge>;
  if (lot.isExpired) return <Badge tone="orange">Expired</Badge>;
  if (lot.status === "quarantined") return <Badge tone="warning">Quarantined</Badge>;
  return lot.quantity === 0 ? <Badge>Sold out</Badge> : <Badge tone="success">Released</Badge>;
}

export function LotLink({ lot }: { lot: Pick<Lot, "id" | "batchNumber"> }) {
  return (
    <Link to={`/admin/lots/${lot.id}`} className="link code inline-block py-0.5 wrap-anywhere">
      {lot.batchNumber}
    </Link>
  );
}
