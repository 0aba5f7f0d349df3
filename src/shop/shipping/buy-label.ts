import { isDeepStrictEqual } from "node:util";
import type { Db } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { Refusal } from "#domain/refusal.ts";
import { differsInSubstance, type Parcel } from "#domain/shipping.ts";
import type { Carrier } from "#domain/tracking.ts";
import { storeFile } from "#shop/files/files.ts";
import { inTurn } from "#shop/in-turn.ts";
import { type Order, readOrder } from "#shop/orders/read-orders.ts";
import { lockOrder } from "#shop/orders/write-orders.ts";
import type { Labels } from "#shop/ports.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { markShipped } from "./dispatch.ts";
import { giveUpOpenLabel, type Label, labelOf, readLabel, recordSale, updateLabel } from "./label-records.ts";
import { askForLabel, describeParcel, labelsOf, recipientOf, weigh } from "./parcels.ts";
import { queueAutoPrint } from "./printing.ts";
import { checkCanShip } from "./ready.ts";
import { PURCHASE_TIME, reasonNotToUse, tendLabel } from "./tend-labels.ts";

export interface LabelChoice {
  carrier: Carrier;
  /** In pounds. Without it, the products' weight. */
  packageWeight?: number;
}

interface LabelRequest extends LabelChoice {
  staffName: string;
  /** Buys although the address did not verify. New buildings often do not. */
  ignoreAddressCheck?: boolean;
  batchId?: number;
}

export const undeliverable = (problem: string) => `The carrier cannot find this address: ${problem}`;

async function parcelToShip(shop: Shop, orderId: number, { carrier, packageWeight }: LabelChoice): Promise<Parcel> {
  const order = await readOrder(shop.db, orderId);
  await checkCanShip(shop.db, shop.now(), order);
  const pounds = packageWeight ?? (await weigh(shop.db, [order]))(order);
  return describeParcel(await settingsOf(shop), `Order ${order.id}`, recipientOf(order), carrier, pounds);
}

/** What a label would cost, and what the carrier makes of the address. It buys nothing. */
export async function quoteLabel(shop: Shop, orderId: number, choice: LabelChoice) {
  const parcel = await parcelToShip(shop, orderId, choice);
  const labels = labelsOf(shop);
  const { problem = null, standardized } = await askForLabel(labels.verify(parcel.to));
  const drafting = askForLabel(labels.draft(parcel));
  // An unknown address may have no rate, and is then the more useful thing to tell.
  const draft = await (problem ? drafting.catch(() => undefined) : drafting);
  const suggestion = standardized && differsInSubstance(standardized, parcel.to.address) ? standardized : null;
  return { cost: draft?.cost ?? null, addressProblem: problem, suggestion };
}

/**
 * Buys an order's label and ships it. The provider sells a shipment once, and its id is committed before the purchase,
 * so a second click, instance or try after a crash gets the same label.
 */
export function shipWithLabel(shop: Shop, orderId: number, request: LabelRequest): Promise<Label> {
  return inTurn(`label ${orderId}`, async () => {
    const parcel = await parcelToShip(shop, orderId, request);
    const labels = labelsOf(shop);
    const open =
      (await resumeLabel(shop, labels, orderId, parcel)) ?? (await openLabel(shop, labels, orderId, parcel, request));
    const sale = await askForLabel(labels.buy(open));
    await recordSale(shop, open, sale);
    const pdf = await askForLabel(labels.download(sale, open.parcel));
    const { autoPrintEnabled } = await settingsOf(shop);

    const outcome = await transact(shop.db, async (tx) => {
      // Read again under the lock: the order may have been refunded, held or readdressed during the purchase.
      const order = await lockOrder(tx, orderId);
      const label = await readLabel(tx, open.id);
      const reason = await reasonToRefuse(tx, shop.now(), order, label);
      if (reason) {
        await giveUpOpenLabel(shop, tx, orderId, label.id);
        return reason;
      }
      const { staffName, batchId } = request;
      const fileHash = await storeFile(shop, tx, { bytes: pdf, contentType: "application/pdf", isPublic: false });
      await markShipped(shop, tx, order, { carrier: label.carrier, trackingNumber: sale.trackingNumber, staffName });
      if (autoPrintEnabled && !batchId)
        await queueAutoPrint(shop, tx, `label ${label.id}`, `Order #${orderId}`, [orderId]);
      return updateLabel(tx, label.id, { status: "used", fileHash, batchId, checkAt: null });
    });
    if (typeof outcome !== "string") return outcome;
    await tendLabel(shop, open.id);
    throw new Refusal("conflict", outcome);
  });
}

async function reasonToRefuse(db: Db, now: number, order: Order, label: Label): Promise<string | undefined> {
  const givenUp =
    label.status === "open" ? undefined : "This label was given up during its purchase. Please try again.";
  return (await reasonNotToUse(db, now, order, label)) ?? givenUp;
}

/** The label of an earlier try, if it is for this very parcel. Any other is given up. */
async function resumeLabel(shop: Shop, labels: Labels, orderId: number, parcel: Parcel): Promise<Label | undefined> {
  const earlier = await labelOf(shop.db, orderId, "open");
  if (!earlier) return undefined;
  if (earlier.provider === labels.id && isDeepStrictEqual(earlier.parcel, parcel)) {
    return updateLabel(shop.db, earlier.id, { checkAt: shop.now() + PURCHASE_TIME });
  }
  await giveUpOpenLabel(shop, shop.db, orderId, earlier.id);
  return undefined;
}

async function openLabel(
  shop: Shop,
  labels: Labels,
  orderId: number,
  parcel: Parcel,
  request: LabelRequest,
): Promise<Label> {
  const { problem } = request.ignoreAddressCheck ? { problem: undefined } : await askForLabel(labels.verify(parcel.to));
  if (problem) throw new Refusal("conflict", undeliverable(problem), { addressProblem: problem });
  const draft = await askForLabel(labels.draft(parcel));
  return transact(shop.db, async (tx) => {
    const reason = await reasonNotToUse(tx, shop.now(), await lockOrder(tx, orderId), { parcel });
    if (reason) throw new Refusal("conflict", reason);
    // Another instance got here first. Both then buy its shipment, which sells once.
    const rival = await labelOf(tx, orderId, "open");
    if (rival) return rival;
    const now = shop.now();
    const facts = { orderId, provider: labels.id, carrier: parcel.carrier, parcel: JSON.stringify(parcel) };
    return tx
      .insertInto("labels")
      .values({ ...draft, ...facts, status: "open", createdAt: now, checkAt: now + PURCHASE_TIME })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}
