import type { Insertable } from "kysely";
import { compiled } from "#db/compiled.ts";
import { insert } from "#db/pipeline.ts";
import type { Tables, Tx } from "#db/schema.ts";
import { markChanged } from "#db/transact.ts";
import { batchKey } from "#domain/lot.ts";
import type { Shop } from "#shop/shop.ts";
import { batchTaken } from "./lots.ts";

export interface OpeningStock {
  inventory?: number;
  batchNumber?: string;
}

interface Options {
  staffName?: string;
  /** Whether a given batch number that is taken gets a suffix, as a made-up one does, instead of being refused. */
  mayRename?: boolean;
}

const addUnlessTaken = compiled((db, lots: Insertable<Tables["lots"]>[]) =>
  db
    .insertInto("lots")
    .values(lots)
    .onConflict((clash) => clash.column("batchKey").doNothing())
    .returning(["id", "productId", "onHand"]),
);

/** Puts each new product's stock, if it has any or names a batch, into one released lot. */
export async function openLots(
  shop: Shop,
  tx: Tx,
  stocks: (OpeningStock & { productId: number })[],
  { staffName, mayRename = false }: Options = {},
): Promise<void> {
  const createdAt = shop.now();
  const opened = [];
  let waiting = stocks.filter(({ inventory, batchNumber }) => inventory || batchNumber);
  for (let copy = 1; waiting.length > 0; copy++) {
    const wanted = waiting.map(({ productId, inventory: onHand = 0, batchNumber: given = `OPENING-${productId}` }) => {
      const batchNumber = copy === 1 ? given : `${given}-${copy}`;
      const names = { batchNumber, batchKey: batchKey(batchNumber) };
      return { ...names, productId, onHand, status: "released" as const, createdAt, releasedAt: createdAt };
    });
    const lots = await addUnlessTaken(tx, wanted).execute();
    opened.push(...lots);
    const stocked = new Set(lots.map((lot) => lot.productId));
    markChanged(tx, stocked);
    waiting = waiting.filter(({ productId }) => !stocked.has(productId));
    const taken = waiting.find(({ batchNumber }) => batchNumber)?.batchNumber;
    if (taken && !mayRename) throw batchTaken(taken);
  }
  const entries = opened.flatMap(({ id: lotId, onHand }) => [
    { lotId, cause: "received" as const, onHandChange: onHand, staffName, createdAt },
    { lotId, cause: "released" as const, onHandChange: 0, staffName, createdAt },
  ]);
  if (entries.length > 0) await insert(tx, "stock_ledger", entries);
}
