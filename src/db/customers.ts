import { type Insertable, sql } from "kysely";
import { searchText } from "#domain/search-text.ts";
import { inBatches } from "./batches.ts";
import { compiled } from "./compiled.ts";
import type { Db, Row, Tables } from "./schema.ts";

const unlessNameless = (column: "name" | "searchText") =>
  sql<string>`case when excluded.name = '' then ${sql.ref(`customers.${column}`)} else ${sql.ref(`excluded.${column}`)} end`;

const addOrRename = compiled((db, rows: Insertable<Tables["customers"]>[]) =>
  db
    .insertInto("customers")
    .values(rows)
    .onConflict((clash) =>
      clash.column("email").doUpdateSet({ name: unlessNameless("name"), searchText: unlessNameless("searchText") }),
    )
    .returningAll(),
);

/**
 * Lists people among the customers, under their latest name, and gives their rows, locked. Orders, accounts and
 * imports all call it, which is why it is here and not in one of their folders. Each address may be given once.
 */
export async function listAsCustomers(
  db: Db,
  people: { email: string; name: string }[],
  now: number,
): Promise<Row<"customers">[]> {
  const listed = [];
  for (const batch of inBatches(people)) {
    const rows = batch.map(({ email, name }) => ({ email, name, searchText: searchText(name, email), createdAt: now }));
    listed.push(...(await addOrRename(db, rows).execute()));
  }
  return listed;
}
