import { CompiledQuery, sql } from "kysely";
import { isPostgres } from "./dialect.ts";
import type { Db } from "./schema.ts";

type AnyRow = Record<string, unknown>;

interface Column {
  name: string;
  type: string;
}

interface TableShape {
  name: string;
  columns: Column[];
}

const MAX_PARAMETERS = 10_000;
/** Few enough that the largest uploads fit in memory. */
const FILES_AT_ONCE = 8;

/** Our tables in the order that they were made, so each comes after those that it refers to. */
async function shapesOf(sqlite: Db): Promise<TableShape[]> {
  const { rows: tables } = await sql<{ name: string }>`
    select name from sqlite_schema
    where name in (select name from pragma_table_list where type = 'table')
      and name not like 'sqlite%' and name not like 'kysely%'
    order by rowid`.execute(sqlite);
  const shapes = [];
  for (const { name } of tables) {
    const columns = sql<Column>`select name, lower(type) as type from pragma_table_info(${name})`;
    shapes.push({ name, columns: (await columns.execute(sqlite)).rows });
  }
  return shapes;
}

async function countRows(db: Db, table: string): Promise<number> {
  const { rows } = await sql<{ total: number }>`select count(*) as total from ${sql.table(table)}`.execute(db);
  return rows[0]?.total ?? 0;
}

async function* readBatches(from: Db, { name, columns }: TableShape): AsyncGenerator<AnyRow[]> {
  const size = columns.some((column) => column.type === "blob")
    ? FILES_AT_ONCE
    : Math.floor(MAX_PARAMETERS / columns.length);
  // JSON travels as the text that was stored.
  const read = ({ name, type }: Column) =>
    type === "json text" ? sql`cast(${sql.ref(name)} as text) as ${sql.ref(name)}` : sql.ref(name);
  const selection = sql`${sql.join(columns.map(read))} from ${sql.table(name)}`;
  const cursor = sql.id(`copying_${name}`);
  if (isPostgres(from)) await sql`declare ${cursor} cursor for select ${selection}`.execute(from);
  for (let position: unknown = 0; ; ) {
    const next = isPostgres(from)
      ? sql<AnyRow>`fetch ${sql.lit(size)} from ${cursor}`
      : sql<AnyRow>`select rowid as "rowPosition", ${selection} where rowid > ${position} order by rowid limit ${size}`;
    const { rows } = await next.execute(from);
    if (rows.length === 0) return;
    yield rows;
    position = rows.at(-1)?.rowPosition;
  }
}

function insertOf(table: string, columns: string[], rows: unknown[][]) {
  const values = rows.map((row) => sql`(${sql.join(row)})`);
  return sql`insert into ${sql.table(table)} (${sql.join(columns.map(sql.ref))}) values ${sql.join(values)}`;
}

async function copyTable(from: Db, to: Db, shape: TableShape): Promise<void> {
  const names = shape.columns.map((column) => column.name);
  const inserts = new Map<number, string>();
  for await (const rows of readBatches(from, shape)) {
    const values = rows.map((row) => names.map((name) => row[name]));
    // Building a statement takes longer than running it, and all batches but the last are of one size.
    const text = inserts.get(rows.length) ?? insertOf(shape.name, names, values).compile(to).sql;
    inserts.set(rows.length, text);
    await to.executeQuery(CompiledQuery.raw(text, values.flat()));
  }
}

/** Numbering goes on from where it stood, so that no deleted order's number is used again. */
async function copyNumbering(from: Db, to: Db): Promise<void> {
  const counters = isPostgres(from)
    ? sql<{
        name: string;
        seq: number;
      }>`select regexp_replace(sequencename, '_id_seq$', '') as name, last_value as seq from pg_sequences where last_value > 0`
    : sql<{ name: string; seq: number }>`select name, seq from sqlite_sequence where seq > 0`;
  for (const { name, seq } of (await counters.execute(from)).rows) {
    if (isPostgres(to)) {
      await sql`select setval(pg_get_serial_sequence(${name}, 'id'), ${seq})`.execute(to);
    } else {
      await sql`delete from sqlite_sequence where name = ${name}`.execute(to);
      await sql`insert into sqlite_sequence (name, seq) values (${name}, cast(${seq} as integer))`.execute(to);
    }
  }
}

/**
 * Copies every row from SQLite to PostgreSQL or back, as of one moment, into a migrated and empty database.
 * It commits only if every table's count agrees, and returns those counts.
 */
export async function copyDatabase(source: Db, target: Db): Promise<Record<string, number>> {
  const shapes = await shapesOf(isPostgres(source) ? target : source);
  const snapshot = source.transaction().setIsolationLevel("repeatable read");
  return snapshot.execute((from) =>
    target.transaction().execute(async (to) => {
      // Migrations put in a few rows, which the source has too.
      for (const { name } of shapes.toReversed()) await sql`delete from ${sql.table(name)}`.execute(to);
      const counts: Record<string, number> = {};
      for (const shape of shapes) {
        await copyTable(from, to, shape);
        const [wanted, copied] = [await countRows(from, shape.name), await countRows(to, shape.name)];
        if (wanted !== copied) throw new Error(`${shape.name} has ${wanted} rows, but its copy has ${copied}`);
        counts[shape.name] = copied;
      }
      await copyNumbering(from, to);
      return counts;
    }),
  );
}
