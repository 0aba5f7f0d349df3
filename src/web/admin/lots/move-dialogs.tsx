import { useState } from "react";
import { countUnits, MOVES_AT_ONCE } from "#domain/lot.ts";
import { sum } from "#domain/money.ts";
import type { Output } from "#web/client.ts";
import { useRead, useWrite } from "#web/queries.ts";
import { Button } from "#web/ui/button.tsx";
import { SelectField } from "#web/ui/field.tsx";
import { ConfirmDialog } from "#web/ui/form-dialog.tsx";
import { Loaded, Notice } from "#web/ui/states.tsx";
import { toast } from "#web/ui/toast.ts";

export function MoveDialog({ orderId, lotId, onClose }: { orderId: number; lotId: number; onClose(): void }) {
  const [toLotId, setToLotId] = useState("");
  const params = { id: orderId };
  const read = useRead("GET /api/admin/orders/:id/recalled-items", { params });
  const move = useWrite("POST /api/admin/orders/:id/move-lot", {
    onSuccess: () => toast({ title: `Order #${orderId} moved to a good lot` }),
  });
  const item = read.data?.find((stopped) => stopped.lotId === lotId);
  const free = sum(item?.replacements.map((lot) => lot.free) ?? []);
  const canMove = item !== undefined && free >= item.units;
  return (
    <ConfirmDialog
      title={`Move order #${orderId} to a good lot`}
      action="Move order"
      disabled={!canMove}
      confirm={() => move.mutateAsync({ params, body: { fromLotId: lotId, toLotId: toLotId || undefined } })}
      onClose={onClose}
    >
      <Loaded read={read}>
        {() => {
          if (!item) return <p>This order is no longer waiting on this lot.</p>;
          if (!canMove) {
            return (
              <Notice tone="warning" title="There is too little good stock">
                The order needs {countUnits(item.units)} of {item.productName}, and lots on sale have {free} free.
                Release another lot, or refund these units from the order's page.
              </Notice>
            );
          }
          return (
            <>
              <p>
                This replaces {countUnits(item.units)} of {item.productName} from lot{" "}
                <span className="code">{item.batchNumber}</span> and tells the buyer. If the parcel is already packed,
                repack it.
              </p>
              <SelectField label="Fill it from" value={toLotId} onChange={(event) => setToLotId(event.target.value)}>
                <option value="">The lots that sell next</option>
                {item.replacements.map((lot) => (
                  <option key={lot.id} value={lot.id} disabled={lot.free < item.units}>
                    {lot.batchNumber} ({lot.free} free)
                  </option>
                ))}
              </SelectField>
            </>
          );
        }}
      </Loaded>
    </ConfirmDialog>
  );
}

export function MoveAllButton({
  lotId,
  account,
}: {
  lotId: number;
  account: Output<"GET /api/admin/lots/:id/recall">;
}) {
  const [isAsking, setAsking] = useState(false);
  const move = useWrite("POST /api/admin/lots/:id/move-orders", {
    onSuccess: ({ moved, stillHeld }) =>
      toast({ title: `Orders moved: ${moved}`, description: `Still held: ${stillHeld}` }),
  });
  return (
    <>
      <Button size="small" className="print:hidden" onClick={() => setAsking(true)}>
        Move held orders
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Move the held orders to good lots?"
          action="Move orders"
          disabled={account.replacementUnits === 0}
          confirm={() => move.mutateAsync({ params: { id: lotId } })}
          onClose={() => setAsking(false)}
        >
          <p>
            They need {countUnits(account.whereabouts.inUnshippedOrders)}, and lots on sale have{" "}
            {account.replacementUnits} free. The oldest orders go first, up to {MOVES_AT_ONCE} at a time, and each buyer
            is told. Repack any parcel that is already packed.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
