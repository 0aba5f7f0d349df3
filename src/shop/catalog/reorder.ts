import { groupBy, inBatches } from "#db/batches.ts";
import { compiled } from "#db/compiled.ts";
import { write } from "#db/pipeline.ts";
import type { Db } from "#db/schema.ts";
import { markChanged, transact } from "#db/transact.ts";
import { reorder } from "#domain/display-order.ts";
import { found } from "#domain/refusal.ts";
import type { Shop } from "#shop/shop.ts";

/** Past this many, reading every product's place is quicker than reading those products whole. */
const MANY = 100;

export const placesOf = (db: Db) => db.selectFrom("products").select(["id", "displayOrder"]);

const place = compiled((db, ids: number[], displayOrder: number) =>
  db.updateTable("products").set({ displayOrder }).where("id", "in", ids),
);

/** Versions stay as they are: a colleague who is editing one of these products has nothing to lose by a move. */
export function moveProduct(shop: Shop, id: number, position: number): Promise<void> {
  return transact(shop.db, async (tx) => {
    const moved = found(await placesOf(tx).where("id", "=", id).executeTakeFirst(), "Product");
    // Those that are to come before it and the one after, among which it may be itself.
    const first = await placesOf(tx)
      .orderBy("displayOrder")
      .orderBy("id")
      .limit(position + 1)
      .execute();
    const changes = reorder(first, moved, position);
    for (const [displayOrder, products] of groupBy(changes, (change) => change.displayOrder)) {
      for (const batch of inBatches(products))
        await write(
          tx,
          place(
            tx,
            batch.map((product) => product.id),
            displayOrder,
          ),
        );
    }
    markChanged(tx, changes.length > MANY ? ["display-order"] : changes.map((product) => product.id));
  });
}
