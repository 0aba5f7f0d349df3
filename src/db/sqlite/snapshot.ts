import Database from "better-sqlite3";
import { sql } from "kysely";
import type { Db } from "#db/schema.ts";

/**
 * Copies the database into an empty file. No checkpoint can pass a reader, so the log grows meanwhile, and the first
 * commit afterwards would stall the shop to catch up. A second reader therefore outlasts the copy and does that itself.
 */
export async function writeSnapshot(db: Db, target: string): Promise<void> {
  const { rows } = await sql<{ file: string }>`select file from pragma_database_list where name = 'main'`.execute(db);
  const lastReader = new Database(rows[0]?.file, { fileMustExist: true });
  try {
    lastReader.exec("pragma synchronous = full; begin; select count(*) from sqlite_schema");
    await sql`vacuum into ${target}`.execute(db);
    try {
      lastReader.exec("commit; pragma wal_checkpoint(passive)");
    } catch {
      // A database that is full or read-only still gets its backup.
    }
  } finally {
    lastReader.close();
  }
}
