import { join } from "node:path";
import { sql } from "kysely";
import { openDatabase } from "#db/open.ts";
import type { Db } from "#db/schema.ts";
import { type Client, createClient, signInOwner } from "./client.ts";
import { type Server, type Storage, startLotline } from "./process.ts";
import { until } from "./shopper.ts";

/** A running shop on which things are timed. */
export interface Stage {
  server: Server;
  settings: Storage["settings"];
  owner: Client;
  /** A browser that has not been here before. */
  visitor(): Client;
  /** For what no call can do: watching the jobs, and making the sandbox fail. */
  db: Db;
}

/** Keeps a run away from the machine's own print service. */
export const withoutPrinter = (settings: Storage["settings"]): Storage["settings"] => ({
  ...settings,
  CUPS_SERVER: join(settings.DATA_DIR, "no-cups.sock"),
});

export async function onStage<T>(storage: Storage, work: (stage: Stage) => Promise<T>): Promise<T> {
  const settings = withoutPrinter(storage.settings);
  const server = await startLotline(settings);
  const db = await openDatabase({ databaseUrl: settings.DATABASE_URL, dataDir: settings.DATA_DIR }, () => {});
  try {
    const owner = await signInOwner(server.url);
    return await work({ server, settings, db, owner, visitor: () => createClient(server.url) });
  } finally {
    await db.destroy();
    await server.stop();
  }
}

/** Waits for the jobs that are due or running, so that no figure pays for the work before it. */
export function jobsDone({ db }: Stage): Promise<void> {
  const busy = () =>
    db
      .selectFrom("jobs")
      .select("id")
      .where("status", "=", sql.lit("pending" as const))
      .where("lastError", "is", null)
      .where((eb) => eb("runAt", "<=", Date.now()).or("attempts", ">", 0))
      .limit(1);
  return until(async () => !(await busy().executeTakeFirst()), 5);
}

/** Makes something when it is first needed, and keeps it for the rest of that shop's run. */
export function shared<T>(make: (stage: Stage) => Promise<T>): (stage: Stage) => Promise<T> {
  const made = new WeakMap<Stage, Promise<T>>();
  return (stage) => {
    const thing = made.get(stage) ?? make(stage);
    made.set(stage, thing);
    return thing;
  };
}
