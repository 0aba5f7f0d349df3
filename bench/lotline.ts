import { setTimeout as sleep } from "node:timers/promises";
import type { Contender } from "./contender.ts";
import { confirm, newEmail } from "./support/checkout.ts";
import { type Client, createClient, type Json, signInOwner } from "./support/client.ts";
import { ADDRESS } from "./support/examples.ts";
import { startLotline } from "./support/process.ts";
import { NOUNS, PRODUCTS, productAt, STOCK } from "./vendure/catalogue.mjs";

const SHIPPING = 995;

export const productIds = Array.from({ length: PRODUCTS }, (_, index) => index + 1);
const getting = (paths: string[], expected: string) => ({ requests: paths.map((path) => ({ path })), expected });

export async function addProducts(owner: Client, from: number, to: number): Promise<void> {
  for (let n = from; n <= to; n++) {
    const { name, description, sku, price } = productAt(n);
    await owner.post("/api/admin/products", {
      name,
      description,
      sku,
      price: price / 100,
      category: "supplies",
      inventory: STOCK,
    });
  }
}

/** Start, sandbox payment, order. */
export async function buy(
  buyer: Client,
  items: { id: number; quantity: number }[],
  amount: string,
  customerEmail = newEmail(),
): Promise<Json> {
  const request = { amount, items, customerEmail, customerName: "Test Buyer", shippingAddress: ADDRESS };
  const paymentIntentId = await confirm(buyer, await buyer.post("/api/create-payment-intent", request));
  const order = await buyer.post("/api/orders", { stripePaymentIntentId: paymentIntentId });
  if (order.status !== "completed" || order.total !== amount) throw new Error(`Wrong order: ${JSON.stringify(order)}`);
  return order;
}

export const lotline: Contender = {
  start: startLotline,
  seed: async (url) => addProducts(await signInOwner(url), 1, PRODUCTS),
  reads: {
    list: getting(["/api/products?limit=24"], '"price"'),
    product: getting(
      productIds.map((id) => `/api/products/${id}`),
      '"price"',
    ),
    search: getting(
      NOUNS.map((noun) => `/api/products?limit=24&search=${noun}`),
      '"price"',
    ),
  },
  placeOrder(url, ids) {
    const cents = ids.reduce((total, id) => total + productAt(id).price, SHIPPING);
    return buy(
      createClient(url),
      ids.map((id) => ({ id, quantity: 1 })),
      (cents / 100).toFixed(2),
    );
  },
  async catchUp(url) {
    const owner = await signInOwner(url);
    const count = async (path: string) => Number((await owner.send("GET", `${path}?limit=1`)).headers["x-total-count"]);
    const orders = await count("/api/admin/orders");
    for (let waits = 0; (await count("/api/sandbox/mail")) < orders; waits++) {
      if (waits === 1000) throw new Error("Some orders never got their email");
      await sleep(20);
    }
  },
};
