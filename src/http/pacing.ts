import { performance as nodePerformance } from "node:perf_hooks";

const WINDOW = 100;
/** Cached answers in one window that make a crowd: 500 a second. */
const CROWD = 50;
/** With 2,000 a second and a busy event loop, one turn no longer clears the readers who are waiting. */
const RUSH = { reads: 200, busyShare: 0.5 };
/** About twice the time that a checkout takes, on any machine. */
const READS_FOR_EACH_CALL = 128;
const LONGEST_GAP = 10;
/** Beyond this the queue would only grow. */
const MOST_HELD_BACK = 64;

/** Gives the share of the time since it was last asked that the event loop was busy. */
function watchLoop(): () => number {
  let before = nodePerformance.eventLoopUtilization();
  return () => {
    const { utilization } = nodePerformance.eventLoopUtilization(before);
    before = nodePerformance.eventLoopUtilization();
    return utilization;
  };
}

/**
 * A cached answer takes microseconds and a checkout a millisecond, so a burst of checkouts in one turn of the event
 * loop would stall a crowd of readers. While there is a crowd, other calls start one to a turn; in a rush, one for
 * each so many readers.
 */
export function createPacing(busyShare = watchLoop()) {
  const waiting: (() => void)[] = [];
  let windowEnd = 0;
  let reads = 0;
  let crowdedUntil = 0;
  let rushedUntil = 0;
  let gap: { readsLeft: number; timer: NodeJS.Timeout } | undefined;

  function startNext(): void {
    clearTimeout(gap?.timer);
    gap = undefined;
    waiting.shift()?.();
    if (waiting.length === 0) return;
    if (performance.now() > rushedUntil || waiting.length > MOST_HELD_BACK) setImmediate(startNext);
    else gap = { readsLeft: READS_FOR_EACH_CALL, timer: setTimeout(startNext, LONGEST_GAP) };
  }

  return {
    countRead(): void {
      const now = performance.now();
      if (now > windowEnd) [windowEnd, reads] = [now + WINDOW, 0];
      if (++reads === CROWD) crowdedUntil = windowEnd + WINDOW;
      if (reads === RUSH.reads && busyShare() > RUSH.busyShare) rushedUntil = windowEnd + 2 * WINDOW;
      if (gap && --gap.readsLeft === 0) startNext();
    },

    waitForTurn(): Promise<void> | undefined {
      if (waiting.length === 0 && performance.now() > crowdedUntil) return undefined;
      return new Promise((start) => waiting.push(start) === 1 && setImmediate(startNext));
    },
  };
}

export type Pacing = ReturnType<typeof createPacing>;
