import { Badge, type Tone } from "./badge.tsx";

const TONES: Record<string, Tone> = {
  completed: "success",
  confirmed: "success",
  pending: "warning",
  cancelled: "danger",
};

export function OrderStatusBadge({ status, isHeld }: { status: string; isHeld?: boolean }) {
  if (isHeld) return <Badge tone="warning">On hold</Badge>;
  return (
    <Badge tone={TONES[status]} className="capitalize">
      {status}
    </Badge>
  );
}
