const WINDOW = 100;
/** Cached answers in one window that make a crowd: 500 a second. */
const CROWD = 50;
/** From 10,000 a second, one turn of the loop no longer clears the readers who are waiting. */
const RUSH = 1000;
const RUSH_GAP = 4;

/**
 * A cached answer takes microseconds and a checkout a millisecond, so a burst of checkouts in one turn of the event
 * loop would stall a crowd of readers. While there is a crowd, other calls start one to a turn; in a rush, one
 * every few milliseconds.
 */
export function createPacing() {
  const waiting: (() => void)[] = [];
  let windowEnd = 0;
  let reads = 0;
  let crowdedUntil = 0;
  let rushedUntil = 0;

  function startNext(): void {
    waiting.shift()?.();
    if (waiting.length === 0) return;
    if (performance.now() < rushedUntil) setTimeout(startNext, RUSH_GAP);
    else setImmediate(startNext);
  }

  return {
    countRead(): void {
      const now = performance.now();
      if (now > windowEnd) [windowEnd, reads] = [now + WINDOW, 0];
      if (++reads === CROWD) crowdedUntil = windowEnd + WINDOW;
      if (reads === RUSH) rushedUntil = windowEnd + WINDOW;
    },

    waitForTurn(): Promise<void> | undefined {
      if (waiting.length === 0 && performance.now() > crowdedUntil) return undefined;
      return new Promise((start) => waiting.push(start) === 1 && setImmediate(startNext));
    },
  };
}

export type Pacing = ReturnType<typeof createPacing>;
