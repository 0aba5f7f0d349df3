import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { sql } from "kysely";
import { type BackupReason, backupFolder, backupName, checkIntegrity, using, writeBackup } from "#db/backups.ts";
import { copyDatabase } from "#db/copy.ts";
import { appliedMigrations, migrate } from "#db/migrate.ts";
import { openDatabase, openSqlite, sqliteFile } from "#db/open.ts";
import type { Db } from "#db/schema.ts";
import { upgrade } from "#db/upgrade.ts";
import { StartupError } from "#domain/startup-error.ts";
import type { Config } from "../config.ts";

const connect = (databaseUrl: string) => openDatabase({ databaseUrl, dataDir: "" }, () => {});

export function checkShopExists({ DATABASE_URL, DATA_DIR }: Config): void {
  if (DATABASE_URL || existsSync(sqliteFile(DATA_DIR))) return;
  throw new StartupError(`DATA_DIR holds no shop: there is no ${resolve(sqliteFile(DATA_DIR))}`);
}

/** Returns the file's path. With PostgreSQL nothing is kept in `DATA_DIR`, so it goes to the current folder. */
export async function backUp(config: Config, file?: string, reason: BackupReason = "manual"): Promise<string> {
  const { DATABASE_URL, DATA_DIR } = config;
  checkShopExists(config);
  const path = resolve(file ?? join(DATABASE_URL ? "." : backupFolder(DATA_DIR), backupName(reason, Date.now())));
  await using(DATABASE_URL ? connect(DATABASE_URL) : openSqlite(sqliteFile(DATA_DIR), true), (db) =>
    writeBackup(db, path),
  );
  return path;
}

/** Refuses while any other process has the SQLite database open. A damaged one cannot be in use. */
export async function checkShopIsStopped(dataDir: string): Promise<void> {
  const leaveWal = (db: Db) => sql`pragma journal_mode = delete`.execute(db);
  await using(openSqlite(sqliteFile(dataDir)), leaveWal).catch((error: { code?: string }) => {
    if (error.code === "SQLITE_BUSY") throw new StartupError("The shop is running. Stop it first.");
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test(error.code ?? "")) throw error;
  });
}

async function fillPostgres(source: Db, url: string): Promise<Record<string, number>> {
  return using(connect(url), async (target) => {
    // Before migrating, as an earlier release may be selling from it.
    const hasTables = (await appliedMigrations(target)).length > 0;
    if (hasTables && (await target.selectFrom("staff").select("id").limit(1).executeTakeFirst())) {
      throw new StartupError("That PostgreSQL database already holds a shop. Give an empty one.");
    }
    await migrate(target);
    const counts = await copyDatabase(source, target);
    // Otherwise the first queries are planned for empty tables.
    await sql`vacuum analyze`.execute(target);
    return counts;
  });
}

export async function moveToPostgres(config: Config, url: string): Promise<Record<string, number>> {
  checkShopExists({ ...config, DATABASE_URL: undefined });
  await checkShopIsStopped(config.DATA_DIR);
  return using(openSqlite(sqliteFile(config.DATA_DIR)), async (source) => {
    await upgrade(source, config.DATA_DIR, Date.now());
    return fillPostgres(source, url);
  });
}

/** Checks a copy of the backup and brings it up to date, so that a bad file replaces nothing. */
async function prepareCopy(file: string, copy: string): Promise<void> {
  try {
    copyFileSync(file, copy);
    chmodSync(copy, 0o600);
    await using(openSqlite(copy), async (db) => {
      await checkIntegrity(db);
      await db.selectFrom("staff").select("id").executeTakeFirstOrThrow();
      await migrate(db);
    });
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`${file} is not a whole Lotline backup: ${(error as Error).message}`);
  }
}

/** Returns where the database that it replaced was put, if there was one. */
export async function restore({ DATABASE_URL, DATA_DIR }: Config, file: string): Promise<string | undefined> {
  // Beside the database, so that the last step is one rename.
  const parent = DATABASE_URL ? tmpdir() : backupFolder(DATA_DIR);
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const scratch = mkdtempSync(join(parent, "restoring-"));
  try {
    const copy = join(scratch, "copy.db");
    await prepareCopy(file, copy);
    if (!DATABASE_URL) return await replaceSqlite(DATA_DIR, copy);
    await using(openSqlite(copy), (source) => fillPostgres(source, DATABASE_URL));
    return undefined;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function replaceSqlite(dataDir: string, replacement: string): Promise<string | undefined> {
  const current = sqliteFile(dataDir);
  const aside = existsSync(current)
    ? resolve(backupFolder(dataDir), backupName("before-restore", Date.now()))
    : undefined;
  if (aside) await checkShopIsStopped(dataDir);
  for (const suffix of ["", "-wal", "-shm"].filter((ending) => existsSync(current + ending))) {
    if (aside) renameSync(current + suffix, aside + suffix);
    else rmSync(current + suffix);
  }
  renameSync(replacement, current);
  return aside;
}
