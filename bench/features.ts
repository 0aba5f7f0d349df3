import { setTimeout as sleep } from "node:timers/promises";
import { buy } from "./lotline.ts";
import { productsFile } from "./preparations/catalogue.ts";
import { manyOrders, newAccount } from "./preparations/fixtures.ts";
import { buyLabels, rateBatch } from "./preparations/shipping.ts";
import { createClient } from "./support/client.ts";
import { CUSTOMER } from "./support/examples.ts";
import { measureReads, percentile, repeat, timed, whole } from "./support/load.ts";
import { startLotline } from "./support/process.ts";
import { timeBesideShopper, until } from "./support/shopper.ts";
import type { Stage } from "./support/stage.ts";
import { productAt } from "./vendure/catalogue.mjs";

const ONE_UNIT = [{ id: 3, quantity: 1 }];
const ITS_TOTAL = ((productAt(3).price + 995) / 100).toFixed(2);

/** Work that has a figure of its own, by name. */
export type Figures = Record<string, (stage: Stage) => Promise<string>>;

export async function besideBuyer({ server }: Stage, work: () => Promise<unknown>): Promise<string> {
  const { ms, shopperMs } = await timeBesideShopper(server.url, work, { isBuying: true });
  return `${whole(ms)} ms; a shopper waited at most ${whole(shopperMs)} ms`;
}

async function logInTogether(stage: Stage): Promise<string> {
  const { email } = await newAccount(stage);
  const logIn = () => stage.visitor().post("/api/auth/login", { ...CUSTOMER, email });
  return besideBuyer(stage, () => Promise.all(Array.from({ length: 50 }, logIn)));
}

async function shipBatch(stage: Stage): Promise<string> {
  const orders = await manyOrders(stage, 40);
  return besideBuyer(stage, async () => {
    const { id } = await buyLabels(stage, await rateBatch(stage, orders));
    await stage.owner.get(`/api/admin/shipping/batches/${id}/labels.pdf`);
  });
}

function importProducts(stage: Stage): Promise<string> {
  const file = productsFile(500_000, 10_000);
  return besideBuyer(stage, async () => {
    const { created } = await stage.owner.post("/api/admin/products/import", file);
    if (created !== 10_000) throw new Error(`Only ${created} products were imported`);
    await stage.owner.get("/api/products?limit=1");
  });
}

async function trackEvents({ server: { url } }: Stage): Promise<string> {
  const body = JSON.stringify({ eventType: "product_view", eventData: { productId: 1, productName: "Sample" } });
  const request = {
    method: "POST" as const,
    path: "/api/analytics/track",
    headers: { "content-type": "application/json" },
    body,
  };
  const ordering = (seconds: number) =>
    repeat(() => buy(createClient(url), ONE_UNIT, ITS_TOTAL), { lanes: 1, seconds, perSecond: 20 });
  const alone = await ordering(3);
  const [events, beside] = await Promise.all([
    measureReads(url, { requests: [request], expected: "success", perSecond: 10_500 }, 8),
    ordering(8),
  ]);
  return `${whole(events.perSecond)} a second; a whole order's p99 went from ${whole(alone.p99)} to ${whole(beside.p99)} ms`;
}

async function sendCampaign(stage: Stage): Promise<string> {
  const { server, owner } = stage;
  const copy = {
    name: "Benchmark",
    subject: "New lots",
    content: "Hello {{name}}, new lots are out.",
    audience: "everyone",
  };
  const path = `/api/admin/email/campaigns/${(await owner.post("/api/admin/email/campaigns", copy)).id}`;
  const memory = [server.memoryMiB()];
  const isSent = async () => memory.push(server.memoryMiB()) > 0 && (await owner.get(path)).status === "sent";
  const began = performance.now();
  // A buyer throughout would slow it down, and its start is what writes the most at once.
  const start = () => owner.post(`${path}/schedule`).then(() => sleep(2000));
  const { shopperMs } = await timeBesideShopper(server.url, start, { isBuying: true });
  await until(isSent, 500);
  const seconds = (performance.now() - began) / 1000;
  const { sent } = await owner.get(path);
  return `${whole(sent)} in ${whole(seconds)} s; memory from ${whole(memory[0] ?? 0)} to at most ${whole(percentile(memory, 1))} MiB; a shopper waited at most ${whole(shopperMs)} ms as it began`;
}

async function changePriceElsewhere({ owner, settings }: Stage): Promise<string> {
  const second = await startLotline(settings);
  const reader = createClient(second.url);
  const delays: number[] = [];
  try {
    for (let dollars = 101; dollars <= 110; dollars++) {
      const price = dollars.toFixed(2);
      await owner.call("PATCH", "/api/admin/products/9", { price });
      delays.push(await timed(() => until(async () => (await reader.get("/api/products/9")).price === price, 2)));
    }
  } finally {
    await second.stop();
  }
  return `at most ${whole(percentile(delays, 1))} ms, of ${delays.length} changes`;
}

export const features = (postgres: string | undefined): Figures => ({
  "50 logins at once": logInTogether,
  "40 labels rated, bought and merged with slips": shipBatch,
  "Tracked events": trackEvents,
  "A campaign to every customer": sendCampaign,
  ...(postgres && { "A price change shows on a second instance": changePriceElsewhere }),
  "Importing 10,000 products": importProducts,
});
