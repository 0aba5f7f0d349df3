import type { Paging } from "#db/paging.ts";
import type { Tx } from "#db/schema.ts";
import { dateIn } from "#domain/calendar.ts";
import { DAY } from "#domain/duration.ts";
import { EVENT_DAYS_KEPT } from "#domain/events.ts";
import { giveWay } from "#shop/give-way.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { flushEvents } from "./event-buffer.ts";

const MOST_RECENT = 500;
const DELETE_BATCH = 2000;

/** The latest events of the last 24 hours, newest first. */
export async function listRecentEvents(shop: Shop, { limit, offset }: Paging) {
  await flushEvents(shop);
  const events = await shop.db
    .selectFrom("analytics")
    .select(["eventType", "eventData", "createdAt"])
    .where("createdAt", ">", shop.now() - DAY)
    .orderBy("createdAt", "desc")
    .limit(MOST_RECENT)
    .execute();
  return { items: events.slice(offset, offset + limit), total: events.length };
}

/** Deletes old events, and with them the words that visitors searched for. The other daily totals stay. */
export async function forgetOldEvents(shop: Shop): Promise<void> {
  const cutOff = shop.now() - EVENT_DAYS_KEPT * DAY;
  const old = shop.db.selectFrom("analytics").select("createdAt").where("createdAt", "<=", cutOff).orderBy("createdAt");
  for (let more = true; more; await giveWay()) {
    const edge = await old.offset(DELETE_BATCH).limit(1).executeTakeFirst();
    await shop.db
      .deleteFrom("analytics")
      .where("createdAt", "<=", edge?.createdAt ?? cutOff)
      .execute();
    more = edge !== undefined;
  }
  const firstDayKept = dateIn(cutOff, (await settingsOf(shop)).timeZone);
  await shop.db
    .deleteFrom("analytics_totals")
    .where("measure", "=", "misses")
    .where("day", "<", firstDayKept)
    .execute();
}

/** For a deleted account. Call `flushEvents` before the transaction, so that none is written afterwards. */
export async function forgetEventsOf(tx: Tx, userId: number): Promise<void> {
  await tx.deleteFrom("analytics").where("userId", "=", userId).execute();
}
