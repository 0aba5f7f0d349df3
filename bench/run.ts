import { cpus, loadavg } from "node:os";
import { program } from "commander";
import { sideBySide } from "./side-by-side.ts";
import { wide } from "./wide.ts";

console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, load average ${loadavg()[0]?.toFixed(2)}`,
);

program
  .command("peer", { isDefault: true })
  .description("Lotline and Vendure side by side. The first run installs Vendure into bench/vendure")
  .option("--postgres <url>", "a PostgreSQL server on this machine, in which throwaway databases are made")
  .option("--seconds <n>", "the length of each timed run", Number, 10)
  .option("--alone", "leave Vendure out")
  .action(sideBySide);

program
  .command("wide")
  .description("every call, page and command, on a shop with 100,000 orders and on one with 10,000")
  .option("--postgres <url>", "the same")
  .option("--over <ms>", "list the calls that take this long", Number, 20)
  .option("--only <pattern>", "time only what this regular expression matches by name", (text) => new RegExp(text, "i"))
  .option("--small", "leave the large shop out")
  .action(wide);

await program.name("npm run bench --").parseAsync();
