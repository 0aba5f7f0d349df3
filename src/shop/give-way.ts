import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

/** So that long work still gets on in a shop that is never quiet. */
const LONGEST_PAUSE = 10;

let shoppers = 0;

/** Runs a shopper's call, to which long work gives way. */
export async function forShopper<T>(call: () => T): Promise<Awaited<T>> {
  shoppers++;
  try {
    return await call();
  } finally {
    shoppers--;
  }
}

/**
 * A pause between two batches of long work, until the shoppers' calls in progress have ended. A checkout takes many
 * turns of the event loop, so pausing for just one would put a batch before each of them.
 */
export async function giveWay(): Promise<void> {
  // Twice, as the first may end before any new request has been read.
  await nextTurn();
  await nextTurn();
  for (const end = performance.now() + LONGEST_PAUSE; shoppers > 0 && performance.now() < end; ) await sleep(1);
}
