import { isDeepStrictEqual } from "node:util";
import type { Db } from "#db/schema.ts";
import { DAY, MINUTE } from "#domain/duration.ts";
import { inTurn } from "#shop/in-turn.ts";
import { type Order, readOrder } from "#shop/orders/read-orders.ts";
import type { Labels } from "#shop/ports.ts";
import type { Shop } from "#shop/shop.ts";
import { giveUpOpenLabel, type Label, readLabel, recordSale, updateLabel } from "./label-records.ts";
import { recipientOf } from "./parcels.ts";
import { reasonNotToShip } from "./ready.ts";
import { completeVoid } from "./take-back.ts";

/** Longer than a purchase can take, so that none is disturbed. */
export const PURCHASE_TIME = 5 * MINUTE;
/** A purchase that was given up could still go through for this long. */
const LATE_SALE = 15 * MINUTE;
const AT_ONCE = 20;

export async function reasonNotToUse(
  db: Db,
  now: number,
  order: Order,
  { parcel }: Pick<Label, "parcel">,
): Promise<string | undefined> {
  const isReaddressed = !isDeepStrictEqual(parcel.to, recipientOf(order));
  const moved = isReaddressed
    ? "This order's address changed while its label was being bought. Please try again."
    : undefined;
  return (await reasonNotToShip(db, now, order)) ?? moved;
}

/** Follows up what a crash, a timeout or a refund left in doubt, so that no postage is paid for and forgotten. */
export async function tendLabels(shop: Shop): Promise<void> {
  const due = await shop.db
    .selectFrom("labels")
    .select(["id", "orderId"])
    .where("checkAt", "<=", shop.now())
    .orderBy("checkAt")
    .limit(AT_ONCE)
    .execute();
  for (const { id, orderId } of due) await inTurn(`label ${orderId}`, () => tendLabel(shop, id));
}

export async function tendLabel(shop: Shop, id: number): Promise<void> {
  const label = await readLabel(shop.db, id);
  let checkAt: number | null = shop.now() + DAY;
  try {
    if (shop.labels?.id === label.provider) checkAt = await followUp(shop, shop.labels, label);
  } catch (err) {
    shop.log.warn({ err, labelId: id }, "Label not checked");
    checkAt = shop.now() + MINUTE;
  }
  // Whoever set another time meanwhile, on another instance, knows more.
  await shop.db
    .updateTable("labels")
    .set({ checkAt })
    .where("id", "=", id)
    .where("checkAt", "=", label.checkAt)
    .execute();
}

/** Gives the time at which to ask again. */
async function followUp(shop: Shop, labels: Labels, known: Label): Promise<number | null> {
  const sale = await labels.retrieve(known.shipmentId);
  const label = sale ? await recordSale(shop, known, sale) : known;
  const now = shop.now();

  if (label.status === "open") {
    // It waits for staff to try again, and does not ship by itself: nobody would know to pack that parcel.
    const isWanted = !(await reasonNotToUse(shop.db, now, await readOrder(shop.db, label.orderId), label));
    if (label.boughtAt && now < label.boughtAt + DAY && isWanted) return now + PURCHASE_TIME;
    await giveUpOpenLabel(shop, shop.db, label.orderId, label.id);
    return now;
  }
  if (label.status === "used") {
    if (sale?.refund && sale.refund !== "rejected") await completeVoid(shop, label, sale.refund);
    return null;
  }
  if (label.status === "lost") return null;
  if (!label.boughtAt) return now < (label.voidedAt ?? 0) + LATE_SALE ? now + MINUTE : null;
  const refundStatus = sale?.refund ?? (await labels.refund(label.shipmentId));
  await updateLabel(shop.db, label.id, { refundStatus });
  return refundStatus === "submitted" ? now + DAY : null;
}
