import { groupBy } from "#db/batches.ts";
import { locked } from "#db/dialect.ts";
import type { Db, Row, Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { found, Refusal } from "#domain/refusal.ts";
import type { BatchState } from "#domain/shipping.ts";
import type { Carrier } from "#domain/tracking.ts";
import { enqueue, type Job } from "#shop/job.ts";
import { newToken } from "#shop/secrets.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { quoteLabel, shipWithLabel, undeliverable } from "./buy-label.ts";
import { labelOf } from "./label-records.ts";
import { labelsOf } from "./parcels.ts";
import { queueAutoPrint } from "./printing.ts";
import { readBatch } from "./read-batches.ts";

interface Entry {
  batchId: number;
  orderId: number;
  carrier: Carrier;
}

type Outcome = Pick<Row<"batch_orders">, "state"> & Partial<Pick<Row<"batch_orders">, "estimate" | "problem">>;

/** One order's refusal is its own outcome, and stops no other. */
const asFailure = (error: unknown): Outcome => {
  if (error instanceof Refusal) return { state: "failed", problem: error.message };
  throw error;
};

const settle = (db: Db, { batchId, orderId }: Entry, from: BatchState, outcome: Outcome) =>
  db
    .updateTable("batch_orders")
    .set(outcome)
    .where((eb) => eb.and({ batchId, orderId, state: from }))
    .execute();

async function lockBatch(tx: Tx, id: number) {
  const query = tx.selectFrom("shipping_batches").selectAll().where("id", "=", id).$call(locked(tx));
  return found(await query.executeTakeFirst(), "Batch");
}

/** Gathers orders to be packed together. Their addresses are checked and their labels priced in the background. */
export function createBatch(shop: Shop, orderIds: number[], carrier: Carrier, staffName: string): Promise<number> {
  return transact(shop.db, async (tx) => {
    const known = await tx.selectFrom("orders").select("id").where("id", "in", orderIds).orderBy("id").execute();
    const unknown = orderIds.find((orderId) => !known.some(({ id }) => id === orderId));
    if (unknown) throw new Refusal("missing", `Order #${unknown} not found`);
    const { id: batchId } = await tx
      .insertInto("shipping_batches")
      .values({ carrier, staffName, createdAt: shop.now() })
      .returning("id")
      .executeTakeFirstOrThrow();
    const entries = known.map(({ id: orderId }) => ({ batchId, orderId }));
    const state: BatchState = shop.labels ? "rating" : "rated";
    await tx
      .insertInto("batch_orders")
      .values(entries.map((entry) => ({ ...entry, state })))
      .execute();
    const jobs = entries.map((entry) => ({ key: `${batchId} ${entry.orderId}`, payload: { ...entry, carrier } }));
    if (shop.labels) await enqueue(shop, tx, rateLabelJob, ...jobs);
    return batchId;
  });
}

export const rateLabelJob: Job<Entry> = {
  kind: "rate-label",
  lane: "labels",
  async run(shop, entry) {
    const outcome = await quoteLabel(shop, entry.orderId, entry).then(
      ({ cost, addressProblem }): Outcome =>
        addressProblem
          ? { state: "failed", problem: undeliverable(addressProblem) }
          : { state: "rated", estimate: cost },
      asFailure,
    );
    await settle(shop.db, entry, "rating", outcome);
  },
};

/** Starts buying the labels that a batch still lacks. */
export async function buyBatch(shop: Shop, batchId: number, staffName: string): Promise<void> {
  labelsOf(shop);
  await transact(shop.db, async (tx) => {
    const { carrier, round: before } = await lockBatch(tx, batchId);
    const { orders } = await readBatch(tx, shop.now(), batchId);
    const missing = orders.filter((order) => order.canBuy).map((order) => order.orderId);
    if (missing.length === 0) return;
    // Orders asked for while a round is running join it, so that they are printed with it.
    const round = orders.some((order) => order.state === "buying") ? before : before + 1;
    await tx.updateTable("shipping_batches").set({ round }).where("id", "=", batchId).execute();
    await tx
      .updateTable("batch_orders")
      .set({ state: "buying", problem: null, round })
      .where("batchId", "=", batchId)
      .where("orderId", "in", missing)
      .execute();
    const jobs = missing.map((orderId) => ({ key: newToken(), payload: { batchId, orderId, carrier, staffName } }));
    await enqueue(shop, tx, buyLabelJob, ...jobs);
  });
}

export const buyLabelJob: Job<Entry & { staffName: string }> = {
  kind: "buy-label",
  lane: "labels",
  async run(shop, entry) {
    const { batchId, orderId } = entry;
    // A run that was repeated after a crash finds its own label, or that its purchase was settled already.
    const asked = shop.db
      .selectFrom("batch_orders")
      .select("state")
      .where((eb) => eb.and({ batchId, orderId }));
    if ((await asked.executeTakeFirst())?.state !== "buying") return;
    const failure = await shipWithLabel(shop, orderId, entry).then(() => undefined, asFailure);
    const isOurs = !failure || (await labelOf(shop.db, orderId, "used"))?.batchId === batchId;
    const { autoPrintEnabled } = await settingsOf(shop);
    await transact(shop.db, async (tx) => {
      const { round } = await lockBatch(tx, batchId);
      await settle(tx, entry, "buying", failure && !isOurs ? failure : { state: "shipped" });
      if (autoPrintEnabled) await printFinishedRound(shop, tx, batchId, round);
    });
  },
};

async function printFinishedRound(shop: Shop, tx: Tx, batchId: number, round: number): Promise<void> {
  const entries = await tx
    .selectFrom("batch_orders")
    .select(["orderId", "state"])
    .where((eb) => eb.and({ batchId, round }))
    .orderBy("orderId")
    .execute();
  const byState = groupBy(entries, (entry) => entry.state);
  const orderIds = byState.get("shipped")?.map((entry) => entry.orderId);
  if (orderIds && !byState.has("buying"))
    await queueAutoPrint(shop, tx, `batch ${batchId} ${round}`, `Batch ${batchId}`, orderIds);
}
