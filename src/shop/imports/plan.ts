import { inBatches } from "#db/batches.ts";
import type { Tx } from "#db/schema.ts";
import type { Shop } from "#shop/shop.ts";
import type { ThreadTask } from "#shop/thread-task.ts";
import type { Summary } from "./report.ts";

/** A checkout waits for at most one batch at each of its writes. */
const STEPS_AT_ONCE = 100;

export interface ImportFile {
  bytes: Uint8Array;
  now: number;
}

interface Plan {
  summary: Summary;
  /** Batches of steps as JSON. Text crosses between threads far faster than objects, and is parsed when needed. */
  batches: string[];
}

export const toPlan = (summary: Summary, steps: unknown[]): Plan => ({
  summary,
  batches: [...inBatches(steps, STEPS_AT_ONCE)].map((batch) => JSON.stringify(batch)),
});

/** One kind of import: a plan made off the main thread, and how to write a batch of its steps. */
export interface Importer<Step> {
  plan: ThreadTask<ImportFile, Plan>;
  /** It must not refuse, as earlier batches cannot be taken back. Refusing is the plan's work. */
  write(shop: Shop, tx: Tx, steps: Step[], run: { number: number; staffName: string }): Promise<void>;
}
