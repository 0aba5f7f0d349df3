import { changesSince, latestRevision } from "#db/revisions.ts";
import type { Db } from "#db/schema.ts";
import { Catalog } from "./catalog/catalog.ts";
import { readListings } from "./catalog/listings.ts";
import { placesOf } from "./catalog/reorder.ts";
import { readSettings } from "./settings/settings.ts";
import type { Storefront } from "./shop.ts";
import { collectsTax } from "./tax/tax-for.ts";

/** Keeps the settings and the catalogue in memory, and rereads what a commit or the clock has changed. */
export function cacheStorefront(db: Db, now: () => number) {
  const catalog = new Catalog();
  let current: Storefront | undefined;
  let revision: number | undefined;
  let validUntil = 0;
  let changesHeard = 0;
  let changesRead = 0;
  let refreshing: Promise<void> | undefined;

  async function refresh(): Promise<void> {
    const heard = changesHeard;
    const time = now();
    // Read before the data: a commit in between is then read again, not missed.
    const latest = await latestRevision(db);
    const changes = revision === undefined ? undefined : await changesSince(db, revision);
    const ids = changes && [...changes.productIds, ...catalog.outdatedAt(time)];
    const settings = await readSettings(db);
    const isTaxed = await collectsTax(db);
    await catalog.update(ids ?? [], await readListings(db, ids, time));
    if (changes?.isReordered) catalog.rearrange(await placesOf(db).execute());
    const promotionEdges = settings.promotions.flatMap(({ startsAt, endsAt }) => [startsAt, endsAt]);
    validUntil = Math.min(catalog.validUntil, ...promotionEdges.filter((edge) => edge > time));
    current = { collectsTax: isTaxed, settings, catalog };
    revision = latest;
    changesRead = heard;
  }

  function refreshOnce(): Promise<void> {
    refreshing ??= refresh().finally(() => {
      refreshing = undefined;
    });
    return refreshing;
  }

  return {
    async read(): Promise<Storefront> {
      const needed = changesHeard;
      while (!current || changesRead < needed || now() >= validUntil) await refreshOnce();
      return current;
    },

    /** Nobody reads the old state after this. */
    noteChange(): void {
      changesHeard++;
    },

    /** Takes in what other instances and commands have committed, while shoppers go on reading what was there before. */
    async poll(): Promise<void> {
      const latest = await latestRevision(db);
      while (revision !== undefined && revision < latest) await refreshOnce();
    },
  };
}
