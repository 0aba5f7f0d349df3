import type { Db } from "#db/schema.ts";
import { SECOND } from "#domain/duration.ts";
import { Refusal } from "#domain/refusal.ts";
import { giveWay } from "#shop/give-way.ts";
import type { Shop } from "#shop/shop.ts";
import { type NewEvent, storeEvents } from "./events.ts";

const MAX_WAITING = 30_000;
/** Small enough that a checkout never waits long for the database. */
const BATCH_SIZE = 250;

interface EventBuffer {
  waiting: NewEvent[];
  timer?: NodeJS.Timeout;
  writing: Promise<void>;
}

const buffers = new WeakMap<Db, EventBuffer>();

/** Keeps an event for the next write, at most a second away. */
export function bufferEvent(shop: Shop, event: NewEvent): void {
  const buffer = buffers.get(shop.db) ?? { waiting: [], writing: Promise.resolve() };
  buffers.set(shop.db, buffer);
  buffer.timer ??= setTimeout(() => flushEvents(shop), SECOND).unref();
  if (buffer.waiting.length >= MAX_WAITING) throw new Refusal("too-often", "Too many events.", { retryAfter: 1 });
  buffer.waiting.push(event);
}

/** Writes every event taken so far. Those that cannot be written stay for the next time. */
export async function flushEvents(shop: Shop): Promise<void> {
  const buffer = buffers.get(shop.db);
  if (!buffer) return;
  clearTimeout(buffer.timer);
  buffer.timer = undefined;
  buffer.writing = buffer.writing
    .then(() => writeWaiting(shop, buffer.waiting))
    .catch((err: unknown) => shop.log.warn({ err }, "Events not written"));
  await buffer.writing;
}

async function writeWaiting(shop: Shop, waiting: NewEvent[]): Promise<void> {
  // Not those that arrive meanwhile, or a busy shop's flush would never end.
  for (let left = waiting.length; left > 0; left -= BATCH_SIZE) {
    const batch = waiting.slice(0, Math.min(left, BATCH_SIZE));
    await storeEvents(shop, batch);
    waiting.splice(0, batch.length);
    if (left > BATCH_SIZE) await giveWay();
  }
}
