import { randomUUID } from "node:crypto";
import type { Db } from "#db/schema.ts";
import { Refusal } from "#domain/refusal.ts";
import { inTurn } from "#shop/in-turn.ts";
import type { Shop } from "#shop/shop.ts";
import type { Summary } from "./report.ts";
import { acceptPlan, finishImports, IMPORTERS, type PlanFacts } from "./save-plan.ts";

const TRIES = 5;

interface Request extends Pick<PlanFacts, "kind" | "staffName"> {
  bytes: Uint8Array;
  dryRun: boolean;
  progressId?: string;
}

const writtenById = new Map<string | undefined, number>();

export const progressOf = (progressId: string): number | null => writtenById.get(progressId) ?? null;

/** Reports what a file changes and, unless it is a dry run, makes all of those changes or none. */
export async function runImport(shop: Shop, { kind, staffName, bytes, dryRun, progressId }: Request): Promise<Summary> {
  const makePlan = () => shop.offThread(IMPORTERS[kind].plan, { bytes, now: shop.now() });
  if (dryRun) return (await makePlan()).summary;
  return inTurn("import", async () => {
    for (let tries = 0; tries < TRIES; tries++) {
      // In this order, so that the plan has seen the whole of every import below this number.
      const number = await nextNumber(shop.db);
      await finish(shop, "An earlier import is not saved yet, so this one changed nothing.");
      const { summary, batches } = await makePlan();
      const [first, ...rest] = batches;
      if (first === undefined) return summary;
      const plan = { number, kind, staffName, planId: randomUUID(), createdAt: shop.now() };
      if (!(await acceptPlan(shop, plan, first, rest))) continue;
      await finish(shop, "The import was accepted, but saving it was interrupted.", progressId);
      return summary;
    }
    throw new Refusal("conflict", "Other imports are running, and nothing was changed. Try again when they end.");
  });
}

async function nextNumber(db: Db): Promise<number> {
  const last = await db.selectFrom("imports").select("number").orderBy("number", "desc").limit(1).executeTakeFirst();
  return (last?.number ?? 0) + 1;
}

async function finish(shop: Shop, ifItFails: string, progressId?: string): Promise<void> {
  try {
    await finishImports(shop, (share) => writtenById.set(progressId, share));
  } catch (cause) {
    throw new Refusal(
      "unavailable",
      `${ifItFails} The shop saves the rest by itself as soon as it can.`,
      {},
      { cause },
    );
  } finally {
    writtenById.delete(progressId);
  }
}
