import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely } from "kysely";
import type { Db, Tables } from "./schema.ts";

export interface DatabaseLocation {
  databaseUrl?: string;
  dataDir: string;
  readOnly?: boolean;
}

export const sqliteFile = (dataDir: string): string => join(dataDir, "lotline.db");

/** Opens PostgreSQL if there is a URL, else SQLite. Only the driver in use is loaded. */
export async function openDatabase(location: DatabaseLocation, onError: (error: Error) => void): Promise<Db> {
  if (location.databaseUrl) {
    const { postgresDialect } = await import("./postgres/dialect.ts");
    return new Kysely<Tables>({ dialect: postgresDialect(location.databaseUrl, onError) });
  }
  mkdirSync(location.dataDir, { recursive: true, mode: 0o700 });
  return openSqlite(sqliteFile(location.dataDir), location.readOnly);
}

export async function openSqlite(file: string, readOnly = false): Promise<Db> {
  const { sqliteDialect } = await import("./sqlite/dialect.ts");
  return new Kysely<Tables>({ dialect: sqliteDialect(file, readOnly) });
}
