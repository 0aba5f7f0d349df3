import { isDeadlock } from "./dialect.ts";
import { recordRevision, type Topic } from "./revisions.ts";
import type { Db, Tx } from "./schema.ts";

interface Effects {
  changed: Set<Topic>;
  /** Where jobs were queued. */
  lanes: Set<string>;
}

interface CommitListener {
  changed(): void;
  queuedJob(lane: string): void;
}

const DEADLOCK_TRIES = 5;
const effectsByTransaction = new WeakMap<Tx, Effects>();
const listeners = new WeakMap<Db, CommitListener>();

/** Tells this process's caches and worker of a commit at once. Other instances find out by polling. */
export function listenToCommits(db: Db, listener: CommitListener): void {
  listeners.set(db, listener);
}

export function effectsOf(tx: Tx): Effects {
  const effects = effectsByTransaction.get(tx);
  if (!effects) throw new Error("Open transactions with transact()");
  return effects;
}

/** Says that shoppers will see something different. This is the only way in which a cache is invalidated. */
export function markChanged(tx: Tx, topics: Iterable<Topic>): void {
  for (const topic of topics) effectsOf(tx).changed.add(topic);
}

/**
 * Runs the work in one transaction. It may run again after a deadlock, so it touches nothing but `tx`:
 * no network, no timer, no other database handle.
 */
export async function transact<T>(db: Db, work: (tx: Tx) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    const effects: Effects = { changed: new Set(), lanes: new Set() };
    try {
      return await db.transaction().execute(async (tx) => {
        effectsByTransaction.set(tx, effects);
        const result = await work(tx);
        if (effects.changed.size > 0) await recordRevision(tx, [...effects.changed]);
        return result;
      });
    } catch (error) {
      if (!isDeadlock(error) || tries === DEADLOCK_TRIES) throw error;
    } finally {
      // Also after an error, since a commit whose answer was lost may have happened.
      for (const lane of effects.lanes) listeners.get(db)?.queuedJob(lane);
      if (effects.changed.size > 0) listeners.get(db)?.changed();
    }
  }
}
