import { setTimeout as sleep } from "node:timers/promises";
import { claimSchedule } from "#db/outbox.ts";
import { SECOND } from "#domain/duration.ts";
import { LANES } from "#shop/job.ts";
import type { Shop } from "#shop/shop.ts";
import { schedule, type Task } from "./registry.ts";
import { runDueJobs } from "./run-jobs.ts";

/** A moment's wait after a commit lets a busy shop's jobs share a batch. */
const GATHER = 10;

export interface Worker {
  start(): void;
  /** Says that a job was just queued in this lane. */
  wake(lane: string): void;
  /** Runs work beside requests. Stopping waits for it. */
  runSoon(name: string, work: () => Promise<unknown>): void;
  /** Waits for the jobs in progress and those that they queue, for a second at most. */
  catchUp(): Promise<void>;
  /** Runs all that is due, until nothing is. */
  drain(): Promise<void>;
  stop(): Promise<void>;
}

export function createWorker(shop: Shop): Worker {
  const running = new Map<string, Promise<void>>();
  const wanted = new Set<string>();
  const nextRunAt = new Map<string, number>();
  let timer: NodeJS.Timeout | undefined;

  /** One run for each name at a time. Asking during a run causes one more after it. */
  function runSoon(name: string, work: () => Promise<unknown>): void {
    wanted.add(name);
    if (running.has(name)) return;
    const loop = async () => {
      while (wanted.delete(name))
        await work().catch((err: unknown) => shop.log.error({ err }, "Background work failed"));
      running.delete(name);
    };
    running.set(name, loop());
  }

  function runLane(lane: string): void {
    runSoon(lane, async () => {
      await sleep(GATHER);
      if ((await runDueJobs(shop, lane)) > 0 && timer) wanted.add(lane);
    });
  }

  async function runIfDue({ name, every, run }: Task): Promise<void> {
    const now = shop.now();
    if (now < (nextRunAt.get(name) ?? 0)) return;
    const isOurs = await claimSchedule(shop.db, name, now, now + every);
    // A long interval is asked about now and then, since another instance or an earlier start set its phase.
    nextRunAt.set(name, now + Math.min(every, 10 * SECOND));
    if (isOurs) await run(shop);
  }

  function runTasks(): void {
    for (const task of schedule) runSoon(task.name, () => runIfDue(task));
  }

  async function idle(): Promise<void> {
    while (running.size > 0) await Promise.all(running.values());
  }

  return {
    runSoon,
    start() {
      const tick = () => {
        runTasks();
        LANES.forEach(runLane);
      };
      timer = setInterval(tick, SECOND);
      tick();
    },
    wake(lane) {
      if (timer) runLane(lane);
    },
    catchUp: () => Promise.race([idle(), sleep(SECOND, undefined, { ref: false })]),
    async drain() {
      await idle();
      runTasks();
      await idle();
      for (let ran = true; ran; ) ran = (await Promise.all(LANES.map((lane) => runDueJobs(shop, lane)))).some(Boolean);
    },
    async stop() {
      clearInterval(timer);
      timer = undefined;
      await idle();
    },
  };
}
