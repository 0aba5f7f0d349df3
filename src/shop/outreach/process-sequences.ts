import { groupBy } from "#db/batches.ts";
import { locked } from "#db/dialect.ts";
import { transact } from "#db/transact.ts";
import { DAY, HOUR } from "#domain/duration.ts";
import { giveWay } from "#shop/give-way.ts";
import { enqueue, type Job } from "#shop/job.ts";
import type { Shop } from "#shop/shop.ts";
import { BATCH_SIZE, sendCopy } from "./marketing-mail.ts";

/** After a pause or an outage, overdue steps come one by one rather than together. */
const LEAST_GAP = 12 * HOUR;

/** The steps that a sequence sends on one of its days. */
interface Stage {
  sequenceId: number;
  day: number;
  previousDay: number;
  isLast: boolean;
  stepIds: number[];
}

export const sequenceMailJob: Job<{ subscriberId: number; stepId: number }> = {
  kind: "send-sequence-mail",
  lane: "bulk",
  async run(shop, { subscriberId, stepId }) {
    const step = await shop.db
      .selectFrom("email_sequence_steps")
      .select(["subject", "content"])
      .where("id", "=", stepId)
      .executeTakeFirst();
    if (step) await sendCopy(shop, subscriberId, step);
  },
};

async function runningStages(shop: Shop): Promise<Stage[]> {
  const steps = await shop.db
    .selectFrom("email_sequence_steps as steps")
    .innerJoin("email_sequences as sequences", "sequences.id", "steps.sequenceId")
    .select(["steps.id", "sequenceId", "delayDays"])
    .where("steps.isActive", "=", true)
    .where("sequences.isActive", "=", true)
    .orderBy("stepOrder")
    .execute();
  return [...groupBy(steps, (step) => step.sequenceId)].flatMap(([sequenceId, own]) =>
    [...groupBy(own, (step) => step.delayDays)].map(([day, sameDay], index, days) => ({
      sequenceId,
      day,
      previousDay: days[index - 1]?.[0] ?? -1,
      isLast: index === days.length - 1,
      stepIds: sameDay.map((step) => step.id),
    })),
  );
}

/** Moves some of the subscribers who are due past a stage, and queues its mail with that. Returns how many mails. */
function queueBatch(shop: Shop, { sequenceId, day, previousDay, isLast, stepIds }: Stage): Promise<number> {
  const now = shop.now();
  return transact(shop.db, async (tx) => {
    const due = await tx
      .selectFrom("email_subscriptions")
      .select(["id", "subscriberId"])
      .where("sequenceId", "=", sequenceId)
      .where("isActive", "=", true)
      .where((eb) => eb.between("sentThroughDay", previousDay, day - 1))
      .where("createdAt", "<=", now - day * DAY)
      .where((eb) => eb("lastSentAt", "is", null).or("lastSentAt", "<=", now - LEAST_GAP))
      .limit(BATCH_SIZE)
      // The schedule and the button may run together. Each takes its own subscribers.
      .$call(locked(tx, { skipLocked: true }))
      .execute();
    if (due.length === 0) return 0;
    await tx
      .updateTable("email_subscriptions")
      .set({ sentThroughDay: day, lastSentAt: now, isActive: !isLast })
      .where(
        "id",
        "in",
        due.map((subscription) => subscription.id),
      )
      .execute();
    const mails = stepIds.flatMap((stepId) =>
      due.map(({ subscriberId }) => ({ key: `${stepId}:${subscriberId}`, payload: { subscriberId, stepId } })),
    );
    await enqueue(shop, tx, sequenceMailJob, ...mails);
    return mails.length;
  });
}

/** Queues every step that has come due, and returns how many mails that made. */
export async function processSequences(shop: Shop): Promise<number> {
  let total = 0;
  for (const stage of await runningStages(shop)) {
    for (let queued = await queueBatch(shop, stage); queued > 0; queued = await queueBatch(shop, stage)) {
      total += queued;
      await giveWay();
    }
  }
  return total;
}
