import pLimit from "p-limit";
import { type ClaimedJob, claimJobs, extendLeases, failJob, finishJobs } from "#db/outbox.ts";
import { HOUR, SECOND } from "#domain/duration.ts";
import { PermanentFailure } from "#shop/ports.ts";
import type { Shop } from "#shop/shop.ts";
import { jobs } from "./registry.ts";

const BATCH_SIZE = 32;
/** Every order has a receipt, so that lane has to keep up with all buyers at once. */
const jobsAtOnce = (lane: string) => (lane === "mail" ? BATCH_SIZE : 4);
/** Short, so that a crashed instance's jobs are soon taken over. A live one keeps extending it. */
const LEASE = 15 * SECOND;
/** With waits that double up to an hour, about three days. */
const MAX_ATTEMPTS = 80;

const jobsByKind = new Map(jobs.map((job) => [job.kind, job]));

/** Runs one batch of a lane's due jobs, and returns how many there were. */
export async function runDueJobs(shop: Shop, lane: string): Promise<number> {
  const claimed = await claimJobs(shop.db, lane, BATCH_SIZE, shop.now(), shop.now() + LEASE);
  if (claimed.length === 0) return 0;
  const leased = new Set(claimed.map((job) => job.id));
  const done: number[] = [];
  const recordDone = async () => {
    const ids = done.splice(0);
    for (const id of ids) leased.delete(id);
    if (ids.length > 0) await finishJobs(shop.db, ids);
  };
  const heartbeat = setInterval(() => {
    recordDone()
      .then(() => (leased.size > 0 ? extendLeases(shop.db, [...leased], shop.now() + LEASE) : undefined))
      .catch((err: unknown) => shop.log.warn({ err }, "Job leases not extended"));
  }, SECOND);

  try {
    await pLimit(jobsAtOnce(lane)).map(claimed, async (job) => {
      try {
        await run(shop, job);
        done.push(job.id);
      } catch (error) {
        leased.delete(job.id);
        await recordFailure(shop, job, error);
      }
    });
  } finally {
    clearInterval(heartbeat);
    await recordDone();
  }
  return claimed.length;
}

function run(shop: Shop, { kind, payload }: ClaimedJob): Promise<unknown> {
  const job = jobsByKind.get(kind);
  if (!job) throw new Error(`This release has no job named ${kind}`);
  return job.run(shop, payload);
}

async function recordFailure(shop: Shop, { id, kind, attempts }: ClaimedJob, error: unknown): Promise<void> {
  const givesUp = error instanceof PermanentFailure || attempts >= MAX_ATTEMPTS;
  const retryAt = givesUp ? undefined : shop.now() + Math.min(HOUR, 2 ** attempts * SECOND);
  // The message may name a recipient, so it goes to the job's row, which staff read, and not to the log.
  shop.log.warn({ jobId: id, kind, attempts, givesUp }, "Job failed");
  await failJob(shop.db, id, error instanceof Error ? error.message : String(error), retryAt);
}
