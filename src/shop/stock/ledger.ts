import { groupBy } from "#db/batches.ts";
import { compiled } from "#db/compiled.ts";
import { insert, together } from "#db/pipeline.ts";
import type { Tx } from "#db/schema.ts";
import { markChanged } from "#db/transact.ts";
import type { LedgerCause, LotStatus, StockCause } from "#domain/lot.ts";
import { sum } from "#domain/money.ts";
import { Refusal } from "#domain/refusal.ts";
import type { Shop } from "#shop/shop.ts";

/** Its order and its note, if it has any, replace those of the reason. */
export interface StockMove extends Pick<Reason, "orderId" | "note"> {
  lotId: number;
  onHand: number;
  quarantined?: number;
  /** Negative when the units that leave were held. */
  held?: number;
}

interface Reason {
  cause: StockCause;
  orderId?: number;
  note?: string;
  staffName?: string;
}

export interface MovedLot {
  id: number;
  batchNumber: string;
  status: LotStatus;
}

type Count = "onHand" | "quarantined" | "held";

/** Gives no row if the lot lacks the units. */
const changeCounts = compiled((db, { lotId, onHand, quarantined, held }: Record<"lotId" | Count, number>) =>
  db
    .updateTable("lots")
    .set((eb) => ({
      onHand: eb("onHand", "+", onHand),
      held: eb("held", "+", held),
      quarantined: eb("quarantined", "+", quarantined),
    }))
    .where("id", "=", lotId)
    .where((eb) => eb(eb("onHand", "+", onHand), ">=", eb("held", "+", held)))
    .where((eb) => eb(eb("quarantined", "+", quarantined), ">=", 0))
    .returning(["id", "productId", "batchNumber", "status", "onHand"]),
);

/** Changes lots' counts and writes the ledger rows that explain it. Every change of stock goes through here. */
export async function moveStock(shop: Shop, tx: Tx, moves: StockMove[], reason: Reason): Promise<MovedLot[]> {
  if (moves.length === 0) return [];
  // In key order, so that two transactions never wait for each other.
  const inOrder = [...groupBy(moves, (move) => move.lotId)]
    .sort(([a], [b]) => a - b)
    .map(([lotId, own]) => {
      const total = (count: Count) => sum(own.map((move) => move[count] ?? 0));
      return { lotId, onHand: total("onHand"), quarantined: total("quarantined"), held: total("held") };
    });
  const changed = await together(
    tx,
    inOrder.map((totals) => changeCounts(tx, totals)),
  );
  const moved = changed.map(([lot], index) => {
    if (!lot) throw new Refusal("conflict", "The lot does not have that many free units.");
    // Shoppers see only whether a lot has stock, not how much.
    if (lot.onHand === 0 || lot.onHand === inOrder[index]?.onHand) markChanged(tx, [lot.productId]);
    return lot;
  });
  const createdAt = shop.now();
  const rows = moves.map(({ lotId, onHand, quarantined = 0, orderId = reason.orderId, note = reason.note }) => ({
    ...reason,
    orderId,
    note,
    lotId,
    onHandChange: onHand,
    quarantinedChange: quarantined,
    createdAt,
  }));
  await insert(tx, "stock_ledger", rows);
  return moved;
}

/** Adds a line to a lot's ledger for something that leaves its counts as they are. */
export async function noteInLedger(
  shop: Shop,
  tx: Tx,
  lotId: number,
  entry: Pick<Reason, "note" | "staffName"> & { cause: Exclude<LedgerCause, StockCause> },
): Promise<void> {
  await tx
    .insertInto("stock_ledger")
    .values({ ...entry, lotId, onHandChange: 0, createdAt: shop.now() })
    .execute();
}
