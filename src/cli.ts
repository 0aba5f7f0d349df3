#!/usr/bin/env node
import { constants, getPriority, setPriority } from "node:os";
import { program } from "commander";
import { StartupError } from "#domain/startup-error.ts";
import { resetOwnerPassword } from "#shop/staff/first-owner.ts";
import { checkNeverLive, clearTestData } from "#shop/upkeep/clear-test-data.ts";
import { doctor } from "./commands/doctor.ts";
import { start } from "./commands/start.ts";
import { backUp, moveToPostgres, restore } from "./commands/storage.ts";
import { withShop } from "./commands/with-shop.ts";
import { loadConfig } from "./config.ts";

/** For a command that reads the whole of a shop which may be selling on the same cores. */
const giveWayToShop = () => setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

program
  .name("lotline")
  .description("A self-hosted shop for research-use-only peptides. Settings come from the environment, and from .env.");

program
  .command("start")
  .description("serve the shop")
  .option("--dev", "reload pages as they are edited (in a checkout only)")
  .action((options) => start(loadConfig(), options));

program
  .command("backup")
  .description("write the whole shop to one file; it may be running")
  .argument("[file]", "by default in DATA_DIR/backups, or with PostgreSQL in this folder")
  .hook("preAction", giveWayToShop)
  .action(async (file) => console.log(`Backed up to ${await backUp(loadConfig(), file)}`));

program
  .command("restore")
  .description("replace a stopped SQLite shop, or fill an empty PostgreSQL database, from a backup")
  .argument("<file>")
  .action(async (file) => {
    const aside = await restore(loadConfig(), file);
    console.log(`Restored ${file}.${aside ? ` The database that it replaced is at ${aside}` : ""}`);
  });

program
  .command("move-to-postgres")
  .description("copy a stopped SQLite shop into an empty PostgreSQL database, and verify the counts")
  .argument("[url]", "by default DATABASE_URL")
  .action(async (url) => {
    const config = loadConfig(url && { DATABASE_URL: url });
    if (!config.DATABASE_URL) throw new StartupError("DATABASE_URL must name the PostgreSQL database to move to");
    const counts = await moveToPostgres(config, config.DATABASE_URL);
    for (const [table, rows] of Object.entries(counts)) console.log(`${String(rows).padStart(9)}  ${table}`);
    console.log("Every count agrees. Set DATABASE_URL and start the shop. The SQLite file is left as it was.");
  });

program
  .command("reset-owner-password")
  .description("end the owner's password, second factor, sign-ins and API keys, and print a one-time link")
  .action(async () =>
    console.log(`Choose a new password within a day:\n  ${await withShop(loadConfig(), resetOwnerPassword)}`),
  );

program
  .command("clear-test-data")
  .description("take a backup, then remove the sample data and undo every test order")
  .action(async () => {
    const config = loadConfig();
    await withShop(config, async (shop) => {
      await checkNeverLive(shop);
      console.log(`Backed up to ${await backUp(config, undefined, "before-clearing")}`);
      const { orders, products } = await clearTestData(shop);
      console.log(`Removed ${orders} test orders and ${products} sample products.`);
    });
  });

program
  .command("doctor")
  .description("check the settings, the integrations and that the records add up")
  .hook("preAction", giveWayToShop)
  .action(async () => {
    if (!(await withShop(loadConfig(), doctor))) process.exitCode = 1;
  });

program
  .command("sample-history")
  .description("fill a test shop with four months of sample orders, visits and messages")
  .action(async () => {
    const { addSampleHistory } = await import("./commands/sample-history.ts");
    console.log(`Added ${await addSampleHistory(loadConfig())} sample orders. clear-test-data removes them.`);
  });

function explain(error: NodeJS.ErrnoException): unknown {
  if (error instanceof StartupError) return error.message;
  if (error.syscall === "listen" || error.code === "EADDRNOTAVAIL")
    return `HOST and PORT cannot be used: ${error.message}`;
  return error;
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error as Error));
  process.exit(1);
}
