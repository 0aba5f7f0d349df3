import { commands } from "./commands.ts";
import { NEED_A_PRINTER, timeEveryCall } from "./every-call.ts";
import { type Figures, features } from "./features.ts";
import { largeShop } from "./large-shop.ts";
import { printHeader, printRow, whole } from "./support/load.ts";
import { createStorage } from "./support/process.ts";
import type { Timing } from "./support/shopper.ts";
import { jobsDone, onStage, type Stage } from "./support/stage.ts";

interface Options {
  postgres?: string;
  /** Requests faster than this are counted, not listed, unless they grow with the shop. */
  over: number;
  only?: RegExp;
  small?: boolean;
}

interface Results {
  size: string;
  figures: Map<string, string>;
  timings: Map<string, Timing>;
}

const GROWTH = { times: 3, overMs: 5 };

async function measure(scale: number, { postgres, only = /./ }: Options): Promise<Results> {
  const figures = new Map<string, string>();
  async function take(stage: Stage, wanted: Figures) {
    for (const [name, figureOf] of Object.entries(wanted).filter(([candidate]) => only.test(candidate))) {
      await jobsDone(stage);
      figures.set(name, await figureOf(stage));
    }
  }
  const storage = await largeShop(scale, postgres);
  try {
    const timings = await onStage(storage, async (stage) => {
      const copy = await createStorage(postgres);
      await take(stage, commands(postgres, copy.settings)).finally(copy.remove);
      return timeEveryCall(stage, only);
    });
    // Last, as their import hides the small shop's size, and in a new process, as one of them measures memory.
    await onStage(storage, (stage) => take(stage, features(postgres)));
    return { size: `${whole(100_000 * scale)} orders`, figures, timings };
  } finally {
    await storage.remove();
  }
}

function printTimings(database: string, shops: Results[], largest: Results, over: number): void {
  const rows = [...largest.timings]
    .map(([name, { ms, shopperMs }]) => {
      const times = shops.map(({ timings }) => timings.get(name)?.ms ?? Number.NaN);
      const growth = ms / (times[0] ?? ms);
      return { name, ms, shopperMs, times, growth, grows: growth > GROWTH.times && ms > GROWTH.overMs };
    })
    .sort((a, b) => b.ms - a.ms);
  printHeader(`${database}, ms`, ...shops.map(({ size }) => size), "A shopper's longest wait");
  for (const { name, shopperMs, times, growth, grows } of rows.filter((row) => row.ms >= over || row.grows)) {
    printRow(
      grows ? `${name} (grows ${growth.toFixed(1)}×)` : name,
      ...times.map((ms) => ms.toFixed(1)),
      whole(shopperMs),
    );
  }
  console.log(`\n${rows.length} accepted requests timed. Those not listed took under ${over} ms.`);
  if (shops.length > 1) console.log(`Nor did they grow over ${GROWTH.times} times to more than ${GROWTH.overMs} ms.`);
  console.log(`Not timed, as they need a printer: ${NEED_A_PRINTER.join(", ")}.`);
}

/** Times every call, page and command on a large shop and on one a tenth its size. */
export async function wide(options: Options): Promise<void> {
  const small = await measure(0.1, options);
  const largest = options.small ? small : await measure(1, options);
  const shops = [...new Set([small, largest])];
  const database = options.postgres ? "PostgreSQL" : "SQLite";

  if (largest.figures.size + largest.timings.size === 0) throw new Error(`Nothing matches ${options.only}`);
  if (largest.figures.size > 0) printHeader(database, ...shops.map(({ size }) => size));
  for (const name of largest.figures.keys()) printRow(name, ...shops.map(({ figures }) => figures.get(name) ?? ""));
  if (largest.timings.size > 0) printTimings(database, shops, largest, options.over);
}
