import fc from "fast-check";
import { expect, test } from "vitest";
import { compiled } from "#db/compiled.ts";
import { isDuplicate } from "#db/dialect.ts";
import { insert, together } from "#db/pipeline.ts";
import { transact } from "#db/transact.ts";
import { openShop } from "../../support/shop.ts";

const throttle = (key, hits = 1) => ({ key, hits, resetAt: 0 });
const keysIn = async (db) =>
  (await db.selectFrom("throttles").select("key").where("resetAt", "=", 0).orderBy("key").execute()).map(
    ({ key }) => key,
  );

test("a write that fails unwatched undoes its transaction, and its own error is the one thrown", async () => {
  const { db } = await openShop();
  const endings = [async () => {}, keysIn, (tx) => insert(tx, "throttles", [throttle("c")])];
  for (const ending of endings) {
    const failure = await transact(db, async (tx) => {
      await insert(tx, "throttles", [throttle("a")]);
      await insert(tx, "throttles", [throttle("b"), throttle("a")]);
      await ending(tx);
    }).catch((error) => error);
    expect(isDuplicate(failure)).toBe(true);
    expect(await keysIn(db)).toEqual([]);
  }
});

test("unwatched writes are seen by later statements, and never outlive a rollback", async () => {
  const { db } = await openShop();
  const undone = transact(db, async (tx) => {
    await insert(tx, "throttles", [throttle("undone")]);
    throw new Error("No");
  });
  await expect(undone).rejects.toThrow("No");
  const rows = await transact(db, async (tx) => {
    await insert(tx, "throttles", [throttle("a", 1)]);
    const add = (hits) =>
      tx
        .updateTable("throttles")
        .set((eb) => ({ hits: eb("hits", "+", hits) }))
        .where("key", "=", "a")
        .returning("hits");
    const results = await together(tx, [add(10), add(100), add(1000)]);
    await insert(tx, "throttles", [throttle("b")]);
    return results;
  });
  expect(rows).toEqual([[{ hits: 11 }], [{ hits: 111 }], [{ hits: 1111 }]]);
  expect(await keysIn(db)).toEqual(["a", "b"]);
});

test("a statement compiled once has the text and the values of one built afresh", async () => {
  const { db } = await openShop();
  const build = (from, rows, ids) =>
    from
      .insertInto("products")
      .values(rows)
      .onConflict((clash) => clash.column("id").doUpdateSet(rows[0]).where("products.id", "in", ids));
  const once = compiled(build);
  const cell = fc.oneof(fc.string(), fc.integer(), fc.boolean(), fc.constantFrom(null, undefined, Buffer.from("x")));
  const row = fc.record({ name: fc.string(), sku: cell, size: cell }, { requiredKeys: ["name"] });
  const isSame = fc.property(
    fc.array(row, { minLength: 1, maxLength: 2 }),
    fc.array(fc.nat(), { minLength: 1, maxLength: 2 }),
    (rows, ids) => {
      const { sql, parameters } = build(db, rows, ids).compile();
      expect(once(db, rows, ids).compile()).toMatchObject({ sql, parameters });
    },
  );
  fc.assert(isSame, { seed: 9, numRuns: 2000 });
});

test("a compiled statement that computes with a value fails at once", async () => {
  const { db } = await openShop();
  const negating = compiled((from, hits) => from.selectFrom("throttles").selectAll().where("hits", "=", -hits));
  expect(() => negating(db, 1)).toThrow("only hand its values to the database");
});
