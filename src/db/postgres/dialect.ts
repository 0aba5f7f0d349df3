import {
  CompiledQuery,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
} from "kysely";
import pg from "pg";
import { Session } from "./session.ts";

const { INT8, NUMERIC } = pg.types.builtins;

function createDriver(url: string, onError: (error: Error) => void): Driver {
  const types = new pg.TypeOverrides();
  // Cents, times and counts all fit in a JavaScript number.
  for (const type of [INT8, NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({ connectionString: url, max: 10, connectionTimeoutMillis: 10_000, types, pipeline: true });
  // Without listeners, a dropped connection would end the process. The pool replaces it.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", onError));
  return {
    async init() {},
    acquireConnection: async () => new Session(await pool.connect()),
    // Never kept back: if it failed, the statements sent with it would each commit alone.
    async beginTransaction(session, { isolationLevel }) {
      await session.executeQuery(
        CompiledQuery.raw(isolationLevel ? `begin isolation level ${isolationLevel}` : "begin"),
      );
    },
    commitTransaction: (session: Session) => session.commit(),
    rollbackTransaction: (session: Session) => session.rollBack(),
    releaseConnection: async (session: Session) => session.release(),
    destroy: () => pool.end(),
  };
}

export const postgresDialect = (url: string, onError: (error: Error) => void): Dialect => ({
  createDriver: () => createDriver(url, onError),
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (db) => new PostgresIntrospector(db),
});
