import { type Expression, type ExpressionBuilder, type SqlBool, sql } from "kysely";
import { type Paging, pageOf } from "#db/paging.ts";
import type { Db, Tables } from "#db/schema.ts";
import { effectsOf, transact } from "#db/transact.ts";
import { SECOND } from "#domain/duration.ts";
import { Refusal } from "#domain/refusal.ts";
import { LANES } from "#shop/job.ts";
import type { Shop } from "#shop/shop.ts";

/** `failed` has given up and waits for staff. `delayed` has failed at least once and will try again. */
type Trouble = "failed" | "delayed";

/** Longer than a lease. A job due sooner may be running at this moment, and must not be started twice. */
const ABOUT_TO_RUN = 20 * SECOND;

// Literals, as only they let either database use its partial indexes.
export const inTrouble =
  (trouble: Trouble) =>
  (eb: ExpressionBuilder<Tables, "jobs">): Expression<SqlBool> =>
    trouble === "failed"
      ? eb("status", "=", sql.lit("failed" as const))
      : eb("status", "=", sql.lit("pending" as const)).and("lastError", "is not", null);

/** What may be told of a payload. The rest can hold a private link. */
interface Clues {
  to?: string;
  email?: { subject?: string };
  pictureLink?: string;
  subscriberId?: number;
  orderId?: number;
}

export async function listStuckJobs(db: Db, { status, ...paging }: Paging & { status: Trouble }) {
  const page = await pageOf(
    db.selectFrom("jobs").selectAll().where(inTrouble(status)).orderBy("runAt", "desc"),
    paging,
  );
  const subscriberIds = page.items.flatMap(({ payload }) => (payload as Clues | null)?.subscriberId ?? []);
  const subscribers = await db
    .selectFrom("subscribers")
    .select(["id", "email"])
    .where("id", "in", [0, ...subscriberIds])
    .execute();
  const items = page.items.map(({ payload, ...job }) => {
    const { to, email, pictureLink, subscriberId, orderId } = (payload ?? {}) as Clues;
    return {
      ...job,
      status,
      recipient: to ?? subscribers.find(({ id }) => id === subscriberId)?.email ?? null,
      subject: email?.subject ?? pictureLink ?? null,
      orderId: orderId ?? null,
      retryAt: status === "delayed" ? job.runAt : null,
      canDismiss: status === "failed" && job.lane !== "urgent",
    };
  });
  return { items, total: page.total };
}

/** Makes one job due now with its attempts afresh, or all those in this trouble. Returns how many. */
export function retryJobs(shop: Shop, { status, id }: { status: Trouble; id?: number }): Promise<number> {
  const now = shop.now();
  return transact(shop.db, async (tx) => {
    let query = tx.updateTable("jobs").set({ status: "pending", attempts: 0, runAt: now }).where(inTrouble(status));
    if (status === "delayed") query = query.where("runAt", ">", now + ABOUT_TO_RUN);
    if (id !== undefined) query = query.where("id", "=", id);
    for (const lane of LANES) effectsOf(tx).lanes.add(lane);
    return Number((await query.executeTakeFirstOrThrow()).numUpdatedRows);
  });
}

/** Gives up on a failed job for good. Urgent ones move money, so they can only be retried. */
export async function dismissJob(db: Db, id: number): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("jobs")
    .set({ status: "done", payload: "null", lastError: null })
    .where("id", "=", id)
    .where(inTrouble("failed"))
    .where("lane", "!=", "urgent")
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Refusal("conflict", "This job has not failed, or is too important to dismiss.");
}
