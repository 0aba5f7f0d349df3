import { inBatches } from "#db/batches.ts";
import type { Db } from "#db/schema.ts";
import { placeName } from "#domain/tax.ts";
import { giveWay } from "#shop/give-way.ts";
import type { Shop } from "#shop/shop.ts";
import { saveRates, type TaxRate } from "#shop/tax/rates.ts";
import type { ThreadTask } from "#shop/thread-task.ts";
import { readRateFile } from "./read-rate-file.ts";

const SKIPPED_SHOWN = 200;
const SAMPLE_SIZE = 5;

interface RateFile {
  bytes: Uint8Array;
  /** For rows that do not say. Left out, such a row keeps what it had, or follows its state. */
  taxShipping?: boolean;
}

async function planImport(db: Db, { bytes, taxShipping }: RateFile) {
  const { rates, skipped } = await readRateFile(bytes);
  const stored = new Map((await db.selectFrom("tax_rates").selectAll().execute()).map((old) => [placeName(old), old]));
  const statewide = new Map(rates.filter(({ zipCode }) => !zipCode).map((rate) => [rate.state, rate.taxShipping]));
  const changes: TaxRate[] = [];
  let created = 0;
  for (const { state, zipCode, rate, taxShipping: own } of rates) {
    const old = stored.get(placeName({ state, zipCode }));
    const inherited = old?.taxShipping ?? statewide.get(state) ?? stored.get(state)?.taxShipping ?? false;
    const next = { state, zipCode, rate, taxShipping: own ?? taxShipping ?? inherited };
    if (!old) created++;
    if (old?.rate !== rate || old.taxShipping !== next.taxShipping) changes.push(next);
  }
  const summary = {
    created,
    updated: changes.length - created,
    unchanged: rates.length - changes.length,
    skippedCount: skipped.length,
    skipped: skipped.slice(0, SKIPPED_SHOWN),
    sample: changes.slice(0, SAMPLE_SIZE),
  };
  return { changes, summary };
}

export const planRateImportTask = { name: "plan-rate-import", run: planImport } satisfies ThreadTask;

/** Adds and updates rates from a CSV file. Places that it does not name keep theirs. */
export async function importRates(shop: Shop, file: RateFile, dryRun: boolean) {
  const { changes, summary } = await shop.offThread(planRateImportTask, file);
  // In short transactions, so that checkouts go on. Importing again finishes one that was cut off.
  for (const batch of inBatches(dryRun ? [] : changes)) {
    await saveRates(shop.db, batch);
    await giveWay();
  }
  return summary;
}
