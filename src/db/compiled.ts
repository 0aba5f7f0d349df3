import { type Compilable, type CompiledQuery, NoResultError, type QueryNode } from "kysely";
import { LRUCache } from "lru-cache";
import { isPostgres } from "./dialect.ts";
import type { Db } from "./schema.ts";

const SHAPES_KEPT = 32;

export type Query<Row> = Compilable & { execute(): Promise<Row[]> };

/** Stands for a string, a number or bytes while a statement is compiled. */
class Slot {
  constructor(readonly index: number) {}

  [Symbol.toPrimitive](): never {
    throw new Error("A compiled statement can only hand its values to the database");
  }
}

const isSeen = (value: unknown) => value === null || value === undefined || typeof value === "boolean";
const isLeaf = (value: unknown) => typeof value !== "object" || value instanceof Uint8Array;

/** Describes all that the SQL may depend on, and collects the rest in `leaves`. */
function shapeOf(value: unknown, leaves: unknown[]): string {
  if (isSeen(value)) return `${value},`;
  if (isLeaf(value)) {
    leaves.push(value);
    return "?";
  }
  let shape = "(";
  if (Array.isArray(value)) for (const item of value) shape += shapeOf(item, leaves);
  else for (const key in value as object) shape += `${key}:${shapeOf((value as Record<string, unknown>)[key], leaves)}`;
  return `${shape})`;
}

function withSlots<Values>(values: Values): Values {
  let slots = 0;
  const replace = (value: unknown): unknown => {
    if (isSeen(value)) return value;
    if (isLeaf(value)) return new Slot(slots++);
    if (Array.isArray(value)) return value.map(replace);
    return Object.fromEntries(Object.entries(value as object).map(([key, inner]) => [key, replace(inner)]));
  };
  return replace(values) as Values;
}

/**
 * A query that is built once for each shape of its values, because building costs more than running. It is for the
 * statements of every order. `build` sees lists' lengths, booleans and nulls, but only stand-ins for strings and
 * numbers: it must not compare those, nor read anything but its arguments.
 */
export function compiled<Values extends unknown[], Row>(build: (db: Db, ...values: Values) => Query<Row>) {
  const templates = new LRUCache<string, CompiledQuery>({ max: SHAPES_KEPT });
  return (db: Db, ...values: Values) => {
    const leaves: unknown[] = [];
    const shape = shapeOf([isPostgres(db), values], leaves);
    let template = templates.get(shape);
    if (!template) {
      template = build(db, ...withSlots(values)).compile();
      templates.set(shape, template);
    }
    const parameters = template.parameters.map((value) => (value instanceof Slot ? leaves[value.index] : value));
    const statement = { ...template, parameters };
    const execute = async () => (await db.executeQuery<Row>(statement)).rows;
    const executeTakeFirst = async () => (await execute()).at(0);
    const executeTakeFirstOrThrow = async () =>
      (await executeTakeFirst()) ?? Promise.reject(new NoResultError(statement.query as QueryNode));
    return { compile: () => statement, execute, executeTakeFirst, executeTakeFirstOrThrow };
  };
}
