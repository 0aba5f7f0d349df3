import { inBatches } from "./batches.ts";
import type { Db, Tx } from "./schema.ts";

/** Something that is cached: the settings, every product's place, or one product (by id) with its lots and certificates. */
export type Topic = "settings" | "display-order" | number;

const LATEST = "latest";

export async function recordRevision(tx: Tx, topics: Topic[]): Promise<void> {
  // The counter's row stays locked until the commit, so revisions become visible in order.
  const { revision } = await tx
    .insertInto("revisions")
    .values({ topic: LATEST, revision: 1 })
    .onConflict((clash) => clash.column("topic").doUpdateSet((eb) => ({ revision: eb("revisions.revision", "+", 1) })))
    .returning("revision")
    .executeTakeFirstOrThrow();
  for (const batch of inBatches(topics)) {
    await tx
      .insertInto("revisions")
      .values(batch.map((topic) => ({ topic: String(topic), revision })))
      .onConflict((clash) => clash.column("topic").doUpdateSet({ revision }))
      .execute();
  }
}

export async function latestRevision(db: Db): Promise<number> {
  const row = await db.selectFrom("revisions").select("revision").where("topic", "=", LATEST).executeTakeFirst();
  return row?.revision ?? 0;
}

export async function changesSince(db: Db, revision: number): Promise<{ productIds: number[]; isReordered: boolean }> {
  const rows = await db.selectFrom("revisions").select("topic").where("revision", ">", revision).execute();
  return {
    productIds: rows.map((row) => Number(row.topic)).filter(Number.isInteger),
    isReordered: rows.some((row) => row.topic === ("display-order" satisfies Topic)),
  };
}
