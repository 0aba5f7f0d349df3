import { compiled } from "#db/compiled.ts";
import { locked } from "#db/dialect.ts";
import { insert, write } from "#db/pipeline.ts";
import type { Db, Tx } from "#db/schema.ts";
import { sellable } from "#db/sellable.ts";
import type { NamedLine } from "#domain/checkout.ts";
import { allocate, onlyLeft } from "#domain/lot.ts";
import { sum } from "#domain/money.ts";
import { Refusal } from "#domain/refusal.ts";
import type { Shop } from "#shop/shop.ts";
import { type MovedLot, moveStock } from "./ledger.ts";

export interface InventoryError {
  productId: number;
  error: string;
  availableQuantity: number;
}

export type SoldLot = MovedLot & { productId: number; quantity: number };

export function shortage({ productId, name }: NamedLine, availableQuantity: number): InventoryError {
  return { productId, availableQuantity, error: `${name}: ${onlyLeft(availableQuantity)}` };
}

export const inventoryIssue = (inventoryErrors: InventoryError[]) =>
  new Refusal("conflict", "Inventory Issue", { inventoryErrors });

/** The products' lots that are on sale, in the order in which lots are locked. */
export const sellingLots = (db: Db, productIds: number[], now: number) =>
  db
    .selectFrom("lots")
    .select((eb) => ["id", "productId", "batchNumber", "expiresAt", eb("onHand", "-", eb.ref("held")).as("free")])
    .where("productId", "in", productIds)
    .where(sellable(now))
    .where("onHand", ">", 0)
    .orderBy("id");

const lockSellingLots = compiled((db, productIds: number[], now: number) =>
  sellingLots(db, productIds, now).$call(locked(db)),
);

const changeHeld = compiled((db, lotId: number, change: number) =>
  db
    .updateTable("lots")
    .set((eb) => ({ held: eb("held", "+", change) }))
    .where("id", "=", lotId),
);

const deleteHolds = compiled((db, checkoutId: string) =>
  db.deleteFrom("stock_holds").where("checkoutId", "=", checkoutId).returning(["lotId", "productId", "quantity"]),
);

/** Sets units aside for a checkout, from the lots that sell first. All of them, or it refuses. */
export async function holdStock(shop: Shop, tx: Tx, checkoutId: string, lines: NamedLine[]): Promise<void> {
  const productIds = lines.map((line) => line.productId);
  const lots = await lockSellingLots(tx, productIds, shop.now()).execute();

  const errors: InventoryError[] = [];
  const holds = lines.flatMap((line) => {
    const own = lots.filter((lot) => lot.productId === line.productId);
    const taken = allocate(own, line.quantity);
    if (!taken) errors.push(shortage(line, sum(own.map((lot) => lot.free))));
    return (taken ?? []).map(({ lot, quantity }) => ({
      checkoutId,
      lotId: lot.id,
      productId: line.productId,
      quantity,
    }));
  });
  if (errors.length > 0) throw inventoryIssue(errors);

  await insert(tx, "stock_holds", holds);
  for (const { lotId, quantity } of holds) await write(tx, changeHeld(tx, lotId, quantity));
}

export async function releaseStock(tx: Tx, checkoutId: string): Promise<void> {
  for (const { lotId, quantity } of await takeHolds(tx, checkoutId)) await write(tx, changeHeld(tx, lotId, -quantity));
}

/** Turns a checkout's held units into an order's sold ones. */
export async function sellHeldStock(shop: Shop, tx: Tx, checkoutId: string, orderId: number): Promise<SoldLot[]> {
  const holds = await takeHolds(tx, checkoutId);
  const moves = holds.map(({ lotId, quantity }) => ({ lotId, onHand: -quantity, held: -quantity }));
  const lots = await moveStock(shop, tx, moves, { cause: "sold", orderId });
  return holds.map(({ productId, quantity }, index) => ({ ...(lots[index] as MovedLot), productId, quantity }));
}

/** In key order, which is the order in which lots are locked. */
async function takeHolds(tx: Tx, checkoutId: string) {
  const holds = await deleteHolds(tx, checkoutId).execute();
  return holds.sort((a, b) => a.lotId - b.lotId);
}
