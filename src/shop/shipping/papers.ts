import type { Db } from "#db/schema.ts";
import type { Pick as PickRow, Sender } from "#documents/packing-papers.ts";
import { dateIn } from "#domain/calendar.ts";
import { lotPath } from "#domain/lot.ts";
import { hasLeft } from "#domain/order-status.ts";
import { found, Refusal } from "#domain/refusal.ts";
import type { Parcel } from "#domain/shipping.ts";
import { readFile } from "#shop/files/files.ts";
import { readOrder } from "#shop/orders/read-orders.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import type { ThreadTask } from "#shop/thread-task.ts";
import { labelOf } from "./label-records.ts";
import { contentsOf, recipientOf } from "./parcels.ts";
import { readOrders } from "./read-shipping.ts";
import { checkCanShip } from "./ready.ts";

interface PapersRequest {
  title: string;
  orderIds: number[];
  /** With labels, an order that has none in use is left out. */
  withLabels: boolean;
}

async function labelFile(db: Db, orderId: number): Promise<Buffer | undefined> {
  const label = await labelOf(db, orderId, "used");
  return label?.fileHash ? (await readFile(db, label.fileHash)).bytes : undefined;
}

const packingPapersTask = {
  name: "packing-papers",
  async run(
    db: Db,
    request: PapersRequest & { sender: Sender; publicUrl: string; timeZone: string },
  ): Promise<Uint8Array> {
    const slips = [];
    for (const order of await readOrders(db, request.orderIds)) {
      const label = request.withLabels ? await labelFile(db, order.id) : undefined;
      if (request.withLabels && !label) continue;
      const contents = contentsOf(order).map((item) => ({
        ...item,
        lotUrl: request.publicUrl + lotPath(item.batchNumber),
      }));
      const placedOn = dateIn(order.createdAt, request.timeZone);
      slips.push({ orderId: order.id, placedOn, to: recipientOf(order), contents, label });
    }
    if (slips.length === 0)
      throw new Refusal("conflict", `There is no ${request.withLabels ? "label" : "packing slip"} to print.`);
    return (await import("#documents/packing-papers.ts")).packingPapers(request.title, slips, request.sender);
  },
} satisfies ThreadTask;

const pickListTask = {
  name: "pick-list",
  run: async (_db: Db, { title, picks }: { title: string; picks: PickRow[] }): Promise<Uint8Array> =>
    (await import("#documents/packing-papers.ts")).pickList(title, picks),
} satisfies ThreadTask;

const sampleLabelTask = {
  name: "sample-label",
  run: async (_db: Db, { parcel, number }: { parcel: Parcel; number: string }): Promise<Uint8Array> =>
    (await import("#documents/shipping-label.ts")).sampleLabel(parcel, number),
} satisfies ThreadTask;

const testPageTask = {
  name: "printer-test-page",
  run: async (_db: Db, { name, queue }: { name: string; queue: string }): Promise<Uint8Array> =>
    (await import("#documents/shipping-label.ts")).printerTestPage(name, queue),
} satisfies ThreadTask;

export const paperTasks = [packingPapersTask, pickListTask, sampleLabelTask, testPageTask];

export async function drawPapers(shop: Shop, request: PapersRequest): Promise<Buffer> {
  const { name, contactEmail, timeZone } = await settingsOf(shop);
  const context = { sender: { name, contactEmail }, timeZone, publicUrl: shop.publicUrl };
  return Buffer.from(await shop.offThread(packingPapersTask, { ...request, ...context }));
}

export const drawPickList = async (shop: Shop, title: string, picks: PickRow[]): Promise<Buffer> =>
  Buffer.from(await shop.offThread(pickListTask, { title, picks }));

export const drawSampleLabel = async (shop: Pick<Shop, "offThread">, parcel: Parcel, number: string): Promise<Buffer> =>
  Buffer.from(await shop.offThread(sampleLabelTask, { parcel, number }));

export const drawTestPage = async (shop: Shop, queue: string): Promise<Buffer> =>
  Buffer.from(await shop.offThread(testPageTask, { name: (await settingsOf(shop)).name, queue }));

/** The stored file, so a reprint buys nothing. */
export const storedLabel = async (shop: Shop, orderId: number): Promise<Buffer> =>
  found(await labelFile(shop.db, orderId), "Label");

/** An order that may not ship gets no slip, so that nobody packs it. */
export async function packingSlip(shop: Shop, orderId: number): Promise<Buffer> {
  const order = await readOrder(shop.db, orderId);
  if (!hasLeft(order)) await checkCanShip(shop.db, shop.now(), order);
  return drawPapers(shop, { title: `Order #${orderId}`, orderIds: [orderId], withLabels: false });
}
