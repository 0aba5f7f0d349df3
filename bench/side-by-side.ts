import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync } from "node:zlib";
import type { Contender } from "./contender.ts";
import { addProducts, lotline, productIds } from "./lotline.ts";
import { installVendure, vendure } from "./peer.ts";
import { createClient, signInOwner } from "./support/client.ts";
import {
  CONNECTIONS,
  measureReads,
  percentile,
  printHeader,
  printRow,
  type Rate,
  type Reads,
  repeat,
  timed,
  whole,
} from "./support/load.ts";
import { createStorage, type Server } from "./support/process.ts";
import { NOUNS, PRODUCTS } from "./vendure/catalogue.mjs";

export interface Options {
  seconds: number;
  postgres?: string;
  alone?: boolean;
}

type Figures = Map<string, Rate | number>;

function twoProducts(): number[] {
  const first = randomInt(PRODUCTS) + 1;
  return [first, (first % PRODUCTS) + 1];
}

async function warmThenMeasure(url: string, reads: Reads, seconds: number): Promise<Rate> {
  await measureReads(url, reads, Math.ceil(seconds / 3));
  return measureReads(url, reads, seconds);
}

/** The time that background jobs need to catch up counts against the rate. */
async function measureOrders(shop: Contender, url: string, cart: () => number[], seconds: number): Promise<Rate> {
  const { count, perSecond, p99 } = await repeat(() => shop.placeOrder(url, cart()), { lanes: CONNECTIONS, seconds });
  const lag = await timed(() => shop.catchUp(url));
  return { perSecond: count / (count / perSecond + lag / 1000), p99 };
}

async function measureShared(shop: Contender, server: Server, seconds: number, figures: Figures): Promise<void> {
  const { url } = server;
  await sleep(3000);
  figures.set("Memory when idle, MiB", server.memoryMiB());
  figures.set("List of 24", await warmThenMeasure(url, shop.reads.list, seconds));
  figures.set("One product", await warmThenMeasure(url, shop.reads.product, seconds));
  figures.set("Search", await warmThenMeasure(url, shop.reads.search, seconds));
  await measureOrders(shop, url, twoProducts, seconds / 3);
  figures.set("Whole orders", await measureOrders(shop, url, twoProducts, seconds));
  figures.set("Whole orders, all for one product", await measureOrders(shop, url, () => [1], seconds));
  figures.set("Memory after load, MiB", server.memoryMiB());
}

/** Compressed, as a browser asks. Not by autocannon, which spends longer decoding such bytes than the shop sending them. */
async function measurePages(url: string, paths: string[], seconds: number): Promise<Rate> {
  const browser = createClient(url, { "accept-encoding": "br" });
  const known = new Map<string, Buffer>();
  let asked = 0;
  async function open() {
    const path = paths[asked++ % paths.length] as string;
    const { status, bytes } = await browser.send("GET", path);
    if (status === 200 && known.get(path)?.equals(bytes)) return;
    if (status !== 200 || !brotliDecompressSync(bytes).includes("</html>"))
      throw new Error(`A wrong answer from ${path}`);
    known.set(path, bytes);
  }
  await repeat(open, { lanes: CONNECTIONS, seconds: seconds / 3 });
  return repeat(open, { lanes: CONNECTIONS, seconds });
}

async function measureOursOnly({ url }: Server, seconds: number, figures: Figures): Promise<void> {
  for (const [name, reads] of Object.entries(lotline.reads)) {
    // Measured again just before, as the machine's speed drifts.
    const quiet = await warmThenMeasure(url, reads, Math.ceil(seconds / 2));
    const ordering = repeat(() => lotline.placeOrder(url, twoProducts()), { lanes: CONNECTIONS, seconds });
    const [rate, orders] = await Promise.all([measureReads(url, reads, seconds), ordering]);
    figures.set(`Reading ${name} while 32 buyers order flat out`, rate);
    figures.set(`As a percentage of the quiet rate of ${name}`, (100 * rate.perSecond) / quiet.perSecond);
    figures.set(`Their orders, beside ${name}`, orders);
  }

  const pages = {
    Home: ["/"],
    Products: ["/products"],
    Product: productIds.slice(0, 100).map((id) => `/product/${id}`),
  };
  for (const [name, paths] of Object.entries(pages))
    figures.set(`${name} page as HTML`, await measurePages(url, paths, seconds));

  await addProducts(await signInOwner(url), PRODUCTS + 1, 10_000);
  // Each term is a real product's noun and the start of its number. The last parameter defeats the cache.
  let asked = 0;
  const setupRequest = (request: object) => {
    const n = randomInt(10_000) + 1;
    const term = `${NOUNS[n % NOUNS.length]?.slice(randomInt(3))} ${String(n).slice(0, randomInt(1, 6))}`;
    return { ...request, path: `/api/products?limit=24&search=${encodeURIComponent(term)}&new=${asked++}` };
  };
  figures.set(
    "Search never seen before, 10,000 products",
    await warmThenMeasure(url, { requests: [{ setupRequest }], expected: '"price"' }, seconds),
  );
}

async function measure(shop: Contender, { seconds, postgres }: Options): Promise<Figures> {
  const figures: Figures = new Map();
  const storage = await createStorage(postgres);
  let server = await shop.start(storage.settings);
  try {
    await shop.seed(server.url);
    const starts = [];
    for (let round = 0; round < 3; round++) {
      await server.stop();
      server = await shop.start(storage.settings);
      starts.push(server.startMs);
    }
    figures.set("Start to first answer, ms", percentile(starts, 0.5));
    await measureShared(shop, server, seconds, figures);
    if (shop === lotline) await measureOursOnly(server, seconds, figures);
    return figures;
  } finally {
    await server.stop();
    await storage.remove();
  }
}

const sizeOf = (figure: Rate | number) => (typeof figure === "number" ? figure : figure.perSecond);
const describe = (figure: Rate | number) =>
  typeof figure === "number"
    ? whole(figure)
    : `${figure.perSecond < 100 ? figure.perSecond.toFixed(1) : whole(figure.perSecond)}/s, p99 ${whole(figure.p99)} ms`;

/** Runs Lotline and then Vendure on the same products, and prints the ratios. */
export async function sideBySide(options: Options): Promise<void> {
  if (!options.alone) installVendure();
  const ours = await measure(lotline, options);
  const theirs: Figures = options.alone ? new Map() : await measure(vendure, options);
  printHeader(options.postgres ? "PostgreSQL" : "SQLite", "Lotline", "Vendure", "Ratio");
  for (const [name, figure] of ours) {
    const rival = theirs.get(name);
    const ratio = rival === undefined ? undefined : sizeOf(figure) / sizeOf(rival);
    printRow(
      name,
      describe(figure),
      rival === undefined ? "" : describe(rival),
      ratio?.toFixed(ratio < 1 ? 2 : 1) ?? "",
    );
  }
}
