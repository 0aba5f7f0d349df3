import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createPacing } from "#http/pacing.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A rush of readers, and this many other calls that arrive in it. */
async function rushWith(calls, busyShare = 1) {
  const pacing = createPacing(() => busyShare);
  const started = [];
  async function read(count) {
    for (let n = 0; n < count; n++) pacing.countRead();
    await vi.advanceTimersByTimeAsync(0);
  }
  await vi.advanceTimersByTimeAsync(1);
  await read(1000);
  for (let n = 0; n < calls; n++) pacing.waitForTurn().then(() => started.push(n));
  await read(0);
  return { read, started };
}

test("readers who leave the shop mostly idle hold nobody back", async () => {
  const { started } = await rushWith(5, 0.3);
  await vi.advanceTimersByTimeAsync(5);
  expect(started).toHaveLength(5);
});

test("without a crowd no call waits", async () => {
  await vi.advanceTimersByTimeAsync(1);
  expect(createPacing(() => 1).waitForTurn()).toBeUndefined();
});

test("in a rush, calls start in order, one for each 128 readers, and all start once the readers stop", async () => {
  const { read, started } = await rushWith(5);
  await read(127);
  expect(started).toEqual([0]);
  await read(1 + 128);
  expect(started).toEqual([0, 1, 2]);
  await vi.advanceTimersByTimeAsync(20);
  expect(started).toEqual([0, 1, 2, 3, 4]);
});

test("a rush holds back at most 64 calls", async () => {
  const { started } = await rushWith(100);
  for (let turn = 0; turn < 35; turn++) await vi.advanceTimersToNextTimerAsync();
  expect(started).toHaveLength(36);
  expect(performance.now()).toBeLessThan(100);
});
