import { useState } from "react";
import { useStaff } from "#web/admin/use-staff.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { MoveDialog } from "./move-dialogs.tsx";

/** On the order page, beside a lot that holds the order back. */
export function LotHoldActions({ orderId, lotId, isRecall }: { orderId: number; lotId: number; isRecall?: boolean }) {
  const [isMoving, setMoving] = useState(false);
  if (!useStaff().may("manager")) return null;
  return (
    <>
      <ButtonLink variant="secondary" size="small" to={`/admin/lots/${lotId}/report`}>
        {isRecall ? "Recall report" : "Trace lot"}
      </ButtonLink>
      <Button size="small" onClick={() => setMoving(true)}>
        Move to a good lot
      </Button>
      {isMoving && <MoveDialog orderId={orderId} lotId={lotId} onClose={() => setMoving(false)} />}
    </>
  );
}
