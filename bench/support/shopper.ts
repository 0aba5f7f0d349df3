import { setTimeout as sleep } from "node:timers/promises";
import { placeOrder } from "./checkout.ts";
import { type Client, createClient } from "./client.ts";
import { timed } from "./load.ts";

export interface Timing {
  ms: number;
  /** The shopper's longest wait for one answer. */
  shopperMs: number;
}

const items = [{ id: 2, quantity: 1 }];

/**
 * Times the work while a shopper keeps pricing a cart. One who is buying also places one order after another, which
 * shows whatever holds up writes, but would swamp the figure of a quick call.
 */
export async function timeBesideShopper(
  url: string,
  work: () => Promise<unknown>,
  { isBuying = false } = {},
): Promise<Timing> {
  let isWorking = true;
  let shopperMs = 0;
  async function keepOn(errand: (shopper: Pick<Client, "post">) => Promise<unknown>, pause: number) {
    const client = createClient(url);
    async function post(path: string, body: unknown) {
      const began = performance.now();
      const answer = await client.post(path, body);
      shopperMs = Math.max(shopperMs, performance.now() - began);
      return answer;
    }
    for (; isWorking; await sleep(pause)) await errand({ post });
  }
  const [, , ms] = await Promise.all([
    keepOn((shopper) => shopper.post("/api/quote", { items }), 3),
    isBuying && keepOn((shopper) => placeOrder(shopper, { items }), 10),
    timed(work).finally(() => {
      isWorking = false;
    }),
  ]);
  return { ms, shopperMs };
}

/** Asks until the answer is yes, for at most ten minutes. */
export async function until(isDone: () => Promise<boolean>, pause = 20): Promise<void> {
  for (const began = performance.now(); !(await isDone()); await sleep(pause)) {
    if (performance.now() - began > 600_000) throw new Error("It did not finish");
  }
}
