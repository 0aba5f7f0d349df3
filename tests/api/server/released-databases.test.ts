import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { using } from "#db/backups.ts";
import { copyDatabase } from "#db/copy.ts";
import { appliedMigrations, migrateLike } from "#db/migrate.ts";
import { openDatabase, openSqlite, sqliteFile } from "#db/open.ts";
import { units } from "../../support/buyer.ts";
import { lotline } from "../../support/command.ts";
import { contentsOf } from "../../support/contents.ts";
import { freshDatabase, postgresUrl, scratchFolder } from "../../support/database.ts";
import { openShop } from "../../support/shop.ts";
import { ok } from "../../support/visitor.ts";

// One folder for each release, made by `tests/fixtures/make-release.ts` and never changed afterwards.
const RELEASES = join(import.meta.dirname, "../../fixtures/releases");

function backupFrom(release) {
  const file = join(scratchFolder(), "shop.db");
  writeFileSync(file, brotliDecompressSync(readFileSync(join(RELEASES, release, "shop.db.br"))));
  return file;
}

const connect = ({ DATABASE_URL, DATA_DIR }) =>
  openDatabase({ databaseUrl: DATABASE_URL, dataDir: DATA_DIR }, () => {});

/** A database as that release left it, not yet migrated. */
async function leftBy(release) {
  const [file, database] = [backupFrom(release), await freshDatabase()];
  if (database.DATA_DIR) copyFileSync(file, sqliteFile(database.DATA_DIR));
  else
    await using(openSqlite(file), (source) =>
      using(connect(database), async (target) => {
        await migrateLike(target, source);
        await copyDatabase(source, target);
      }),
    );
  return database;
}

async function expectWhole(release, database) {
  const { rows, answers } = JSON.parse(readFileSync(join(RELEASES, release, "expected.json"), "utf8"));
  expect((await lotline(["doctor"], database)).stdout).not.toMatch(/FAIL .* See id/);

  const shop = await openShop(database);
  const contents = await contentsOf(shop.db);
  for (const [table, count] of Object.entries(rows))
    expect(contents[table].length, table).toBeGreaterThanOrEqual(count);
  for (const [path, answer] of Object.entries(answers))
    expect(await ok(shop.admin.get(path)), path).toMatchObject(answer);
  expect(await shop.buyer().buy(units(await shop.addProduct()))).toMatchObject({ status: "completed" });
}

test.each(readdirSync(RELEASES))("a database made by %s opens whole, and the shop sells on", async (release) => {
  await expectWhole(release, await leftBy(release));
});

test.each(readdirSync(RELEASES))("a database made by %s is backed up as it is, and restores whole", async (release) => {
  const [file, database, restored] = [join(scratchFolder(), "before.db"), await leftBy(release), await freshDatabase()];
  const applied = await using(connect(database), appliedMigrations);
  expect(await lotline(["backup", file], database)).toMatchObject({ code: 0 });
  // So that the earlier release can still open both.
  expect(await using(openSqlite(file), appliedMigrations)).toEqual(applied);
  expect(await using(connect(database), appliedMigrations)).toEqual(applied);

  expect(await lotline(["restore", file], restored)).toMatchObject({ code: 0 });
  await expectWhole(release, restored);
});

test.runIf(postgresUrl).each(readdirSync(RELEASES))(
  "a refused restore does not migrate a shop of %s",
  async (release) => {
    const database = await leftBy(release);
    const applied = await using(connect(database), appliedMigrations);
    expect(await lotline(["restore", backupFrom(release)], database)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("already holds a shop"),
    });
    expect(await using(connect(database), appliedMigrations)).toEqual(applied);
  },
);
