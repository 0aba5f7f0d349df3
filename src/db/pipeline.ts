import type { Compilable, CompiledQuery, Insertable } from "kysely";
import { compiled, type Query } from "./compiled.ts";
import type { Tables, Tx } from "./schema.ts";

/** One that can wait travels to PostgreSQL with its transaction's next statement. SQLite runs it at once. */
export type Statement<Row = unknown> = CompiledQuery<Row> & { canWait?: boolean };

const run = <Row>(tx: Tx, query: Compilable, canWait: boolean) =>
  tx.executeQuery<Row>({ ...query.compile(), canWait } as Statement<Row>);

/**
 * Writes without a round trip of its own. The order of statements is kept, but a failure may be thrown by a later
 * statement or by the commit, so catch it around the whole transaction.
 */
export async function write(tx: Tx, query: Compilable): Promise<void> {
  await run(tx, query, true);
}

const inserters = new Map<keyof Tables, (tx: Tx, rows: object[]) => Compilable>();

/** A `write` of new rows. */
export function insert<Table extends keyof Tables>(
  tx: Tx,
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<void> {
  const inserter =
    inserters.get(table) ?? compiled((db, values: object[]) => db.insertInto(table as keyof Tables).values(values));
  inserters.set(table, inserter);
  return write(tx, inserter(tx, rows));
}

/** Runs statements in order, in one round trip, and gives the rows of each. */
export async function together<Row>(tx: Tx, queries: Query<Row>[]): Promise<Row[][]> {
  const results = [];
  for (const query of queries) results.push(await run<Row>(tx, query, results.length < queries.length - 1));
  return results.map((result) => result.rows);
}
