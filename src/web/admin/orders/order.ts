import type { Output } from "#web/client.ts";

export type AdminOrder = Output<"GET /api/admin/orders/:id">;

/** What every panel and action of the order page is given. */
export interface OrderProps {
  order: AdminOrder;
}

export const isUnshipped = ({ status }: AdminOrder): boolean => status === "pending" || status === "confirmed";
export const isHeld = (order: AdminOrder): boolean =>
  isUnshipped(order) && order.holds.length + order.offSaleLots.length > 0;
