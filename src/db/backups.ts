import { once } from "node:events";
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { sql } from "kysely";
import { StartupError } from "#domain/startup-error.ts";
import { copyDatabase } from "./copy.ts";
import { isPostgres } from "./dialect.ts";
import { migrateLike } from "./migrate.ts";
import { openSqlite } from "./open.ts";
import type { Db } from "./schema.ts";

export const DAILY_BACKUPS_KEPT = 14;

export type BackupReason = "daily" | "manual" | "before-migration" | "before-clearing" | "before-restore";

export const backupFolder = (dataDir: string): string => join(dataDir, "backups");

/** Names sort by time. */
export const backupName = (reason: BackupReason, now: number): string =>
  `lotline-${reason}-${new Date(now).toISOString().replace(/[:.]/g, "-")}.db`;

const KEEP_SYNCING = 'setInterval(require("node:fs").fdatasyncSync, 5, require("node:worker_threads").workerData)';

/**
 * Creates a file, and has it on disk once the work has filled it. It is synced all along, from a thread since SQLite
 * blocks this one: the shop's own commits would have to wait behind one sync of a whole backup.
 */
async function writeSteadily(file: string, fill: () => Promise<void>): Promise<void> {
  const descriptor = openSync(file, "w", 0o600);
  const syncer = new Worker(KEEP_SYNCING, { eval: true, execArgv: [], workerData: descriptor });
  // The system reports a failed write to one sync only, which may be the thread's.
  const failed = new Promise<never>((_, reject) => syncer.on("error", reject));
  failed.catch(() => {});
  try {
    await once(syncer, "online");
    await fill();
    await Promise.race([failed, syncer.terminate()]);
    fsyncSync(descriptor);
  } finally {
    await syncer.terminate();
    closeSync(descriptor);
  }
}

export async function using<T>(opening: Promise<Db>, work: (db: Db) => Promise<T>): Promise<T> {
  const db = await opening;
  return work(db).finally(() => db.destroy());
}

export async function checkIntegrity(sqlite: Db): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(sqlite);
  if (rows[0]?.quick_check !== "ok") throw new Error(rows[0]?.quick_check);
}

/**
 * Writes the whole database, as of one moment, to a SQLite file, while the shop keeps selling. PostgreSQL is backed
 * up to the same format. The file gets its name only once it is checked and on disk.
 */
export async function writeBackup(db: Db, file: string): Promise<void> {
  if (existsSync(file)) throw new StartupError(`${file} already exists.`);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const partial = `${file}.partial`;
  try {
    await writeSteadily(partial, async () => {
      if (!isPostgres(db)) await (await import("./sqlite/snapshot.ts")).writeSnapshot(db, partial);
      await using(openSqlite(partial), async (copy) => {
        // One plain file, which opens without making others beside it.
        await sql`pragma journal_mode = delete`.execute(copy);
        if (isPostgres(db)) {
          await migrateLike(copy, db);
          await copyDatabase(db, copy);
        }
        await checkIntegrity(copy);
      });
    });
    chmodSync(partial, 0o600);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

const dailyBackupsIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => name.startsWith("lotline-daily-"))
        .sort()
    : [];

export function hasBackupOfDay(folder: string, now: number): boolean {
  const [day] = backupName("daily", now).split("T") as [string];
  return dailyBackupsIn(folder).some((name) => name.startsWith(day) && name.endsWith(".db"));
}

/** Takes a daily backup, and only then deletes the oldest daily ones. Other backups are kept. */
export async function takeDailyBackup(db: Db, folder: string, now: number): Promise<void> {
  // What a crash left half-written.
  for (const name of dailyBackupsIn(folder).filter((entry) => !entry.endsWith(".db"))) rmSync(join(folder, name));
  await writeBackup(db, join(folder, backupName("daily", now)));
  for (const name of dailyBackupsIn(folder).slice(0, -DAILY_BACKUPS_KEPT)) rmSync(join(folder, name));
}
