import type { Db, Row, Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { HOUR, SECOND } from "#domain/duration.ts";
import { giveWay } from "#shop/give-way.ts";
import { enqueue, type Job } from "#shop/job.ts";
import type { Shop } from "#shop/shop.ts";
import { customerImporter } from "./customers/import-customers.ts";
import { productImporter } from "./products/import-products.ts";

// One long transaction would hold up every checkout on SQLite. So a plan is stored whole, accepted in one commit,
// and then saved a batch at a time. Before that commit a failure leaves nothing, and after it the rest always follows.

export const IMPORTERS = { products: productImporter, customers: customerImporter };

type Batch = Omit<Row<"import_batches">, "id">;
export type PlanFacts = Omit<Batch, "steps">;

const TAKE_OVER_AFTER = 10 * SECOND;
const ABANDONED_AFTER = HOUR;

const write = (shop: Shop, tx: Tx, batch: Batch) =>
  IMPORTERS[batch.kind].write(shop, tx, JSON.parse(batch.steps), batch);

async function takeNumber(db: Db, entry: Row<"imports">): Promise<boolean> {
  const taking = db
    .insertInto("imports")
    .values(entry)
    .onConflict((clash) => clash.doNothing());
  return (await taking.returning("number").executeTakeFirst()) !== undefined;
}

/** Stores a plan and saves its first batch. False, with nothing changed, if another import has taken its number. */
export async function acceptPlan(shop: Shop, plan: PlanFacts, first: string, rest: string[]): Promise<boolean> {
  for (const steps of rest)
    await shop.db
      .insertInto("import_batches")
      .values({ ...plan, steps })
      .execute();
  return transact(shop.db, async (tx) => {
    const { number, planId, createdAt } = plan;
    if (!(await takeNumber(tx, { number, planId, createdAt }))) return false;
    await write(shop, tx, { ...plan, steps: first });
    if (rest.length > 0)
      await enqueue(shop, tx, finishImportJob, { key: planId, payload: null, runAt: shop.now() + TAKE_OVER_AFTER });
    return true;
  });
}

const acceptedBatches = (db: Db) =>
  db
    .selectFrom("import_batches as batch")
    .innerJoin("imports", (join) =>
      join.onRef("imports.number", "=", "batch.number").onRef("imports.planId", "=", "batch.planId"),
    )
    .select("batch.id")
    .orderBy("batch.id");

/** Saves what accepted plans have left, in order. Any number of callers may do so at once. */
export async function finishImports(shop: Shop, onProgress?: (share: number) => void): Promise<void> {
  const waiting = await acceptedBatches(shop.db).execute();
  for (const [index, { id }] of waiting.entries()) {
    // Here, so that no shopper has to wait while the catalogue takes in many batches.
    await shop.storefront();
    await giveWay();
    await transact(shop.db, async (tx) => {
      const batch = await tx.deleteFrom("import_batches").where("id", "=", id).returningAll().executeTakeFirst();
      if (batch) await write(shop, tx, batch);
    });
    onProgress?.((index + 1) / waiting.length);
  }
}

export const finishImportJob: Job<null> = { kind: "finish-import", lane: "bulk", run: (shop) => finishImports(shop) };

/** Deletes stored plans that were never accepted, since they may hold customers' addresses. */
export async function forgetAbandonedPlans(shop: Shop): Promise<void> {
  const old = shop.db.selectFrom("import_batches").where("createdAt", "<", shop.now() - ABANDONED_AFTER);
  // Once its number is taken, a plan can no longer be accepted with batches missing.
  for (const { number } of await old.select("number").distinct().execute())
    await takeNumber(shop.db, { number, planId: null, createdAt: shop.now() });
  const dead = await shop.db
    .selectFrom("import_batches as batch")
    .innerJoin("imports", "imports.number", "batch.number")
    .select("batch.id")
    .whereRef("batch.planId", "is distinct from", "imports.planId")
    .execute();
  for (const { id } of dead) await shop.db.deleteFrom("import_batches").where("id", "=", id).execute();
}
