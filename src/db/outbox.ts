import { sql } from "kysely";
import { compiled } from "./compiled.ts";
import { locked } from "./dialect.ts";
import { write } from "./pipeline.ts";
import type { Db, Row, Tx } from "./schema.ts";
import { effectsOf } from "./transact.ts";

export interface NewJob {
  kind: string;
  /** A job whose kind and key were queued before is not queued again. */
  key: string;
  lane: string;
  payload: unknown;
  orderId?: number;
  subject?: string;
  runAt: number;
  createdAt: number;
}

export type ClaimedJob = Pick<Row<"jobs">, "id" | "kind" | "payload" | "attempts">;

// A literal, as only that lets either database use the partial index.
const PENDING = sql.lit("pending" as const);

const addNew = compiled((db, jobs: (NewJob & { payload: string })[]) =>
  db
    .insertInto("jobs")
    .values(jobs)
    .onConflict((clash) => clash.columns(["kind", "key"]).doNothing()),
);

export async function addJobs(tx: Tx, jobs: NewJob[]): Promise<void> {
  const rows = jobs.map((job) => ({ ...job, payload: JSON.stringify(job.payload) }));
  await write(tx, addNew(tx, rows));
  for (const { lane } of jobs) effectsOf(tx).lanes.add(lane);
}

/** Takes due jobs until the lease ends. Those of a process that died are then due again. */
export function claimJobs(db: Db, lane: string, limit: number, now: number, leaseEnd: number): Promise<ClaimedJob[]> {
  const due = db
    .selectFrom("jobs")
    .select("id")
    .where("status", "=", PENDING)
    .where("lane", "=", lane)
    .where("runAt", "<=", now)
    .orderBy("runAt")
    .limit(limit)
    .$call(locked(db, { skipLocked: true }));
  return db
    .with(
      (cte) => cte("due").materialized(),
      () => due,
    )
    .updateTable("jobs")
    .set((eb) => ({ runAt: leaseEnd, attempts: eb("attempts", "+", 1) }))
    .where("id", "in", (eb) => eb.selectFrom("due").select("due.id"))
    .returning(["id", "kind", "payload", "attempts"])
    .execute();
}

export async function extendLeases(db: Db, ids: number[], leaseEnd: number): Promise<void> {
  await db.updateTable("jobs").set({ runAt: leaseEnd }).where("id", "in", ids).execute();
}

/** The row stays, to keep its key taken. The payload goes, since it may hold an address or a private link. */
export async function finishJobs(db: Db, ids: number[]): Promise<void> {
  await db
    .updateTable("jobs")
    .set({ status: "done", payload: "null", lastError: null })
    .where("id", "in", ids)
    .execute();
}

/** Without a time to try again, the job waits for staff. */
export async function failJob(db: Db, id: number, lastError: string, retryAt: number | undefined): Promise<void> {
  const outcome = retryAt === undefined ? { status: "failed" as const } : { runAt: retryAt };
  await db
    .updateTable("jobs")
    .set({ lastError, ...outcome })
    .where("id", "=", id)
    .execute();
}

/** Whether this instance is the one to run a recurring task now. */
export async function claimSchedule(db: Db, name: string, now: number, nextAt: number): Promise<boolean> {
  const claimed = await db
    .insertInto("schedules")
    .values({ name, nextAt })
    .onConflict((clash) => clash.column("name").doUpdateSet({ nextAt }).where("schedules.nextAt", "<=", now))
    .returning("name")
    .executeTakeFirst();
  return claimed !== undefined;
}
