import { randomUUID } from "node:crypto";
import { inBatches } from "#db/batches.ts";
import { newEmail, placeOrder, startPayment } from "../support/checkout.ts";
import type { Json } from "../support/client.ts";
import { CUSTOMER } from "../support/examples.ts";
import { jobsDone, type Stage, shared } from "../support/stage.ts";
import { after, type Make } from "./preparation.ts";

export const TRACKING = { trackingNumber: "9400111899223197428490", carrier: "USPS" };

export const unique = (prefix: string): string => `${prefix}-${randomUUID().slice(0, 8)}`;

export const dayIn = (milliseconds: number): string => new Date(Date.now() + milliseconds).toISOString().slice(0, 10);

export const csvOf = (header: string, count: number, rowAt: (index: number) => string): Buffer =>
  Buffer.from([header, ...Array.from({ length: count }, (_, index) => rowAt(index))].join("\n"));

/** Does something a number of times, 25 at once. */
export async function times<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const batch of inBatches([...Array(count).keys()], 25)) results.push(...(await Promise.all(batch.map(work))));
  return results;
}

/** Paid guest orders, not yet shipped. */
export const manyOrders = (stage: Stage, count: number, details?: object): Promise<Json[]> =>
  times(count, () => placeOrder(stage.visitor(), details));

/** The token in the newest link to this page that an address was mailed. */
export async function mailedToken(stage: Stage, email: string, page: string): Promise<string> {
  await jobsDone(stage);
  const mail = await stage.owner.get(`/api/sandbox/mail?to=${email}&limit=5`);
  const token = new RegExp(`/${page}/([\\w.-]*[\\w-])`).exec(JSON.stringify(mail))?.[1];
  if (!token) throw new Error(`No link to ${page} was mailed`);
  return token;
}

/** A signed-in customer who has yet to prove their mailbox. */
export async function newAccount(stage: Stage, email = newEmail()) {
  const caller = stage.visitor();
  const { id: userId } = await caller.post("/api/auth/register", { ...CUSTOMER, email });
  return { caller, email, userId };
}

/** A customer who ordered as a guest, with the token that makes those orders their account's. */
export async function returningGuest(stage: Stage, orderCount: number, email = newEmail()) {
  const orders = await manyOrders(stage, orderCount, { customerEmail: email });
  await jobsDone(stage);
  const account = await newAccount(stage, email);
  return { ...account, orders, token: await mailedToken(stage, email, "verify-email") };
}

export async function customerWithOrders(stage: Stage, orderCount: number, email?: string) {
  const customer = await returningGuest(stage, orderCount, email);
  await customer.caller.post("/api/auth/verify-email", { token: customer.token });
  return { ...customer, id: await customerIdOf(stage, customer.orders) };
}

/** The id by which staff know the buyer of these orders. */
export const customerIdOf = async ({ owner }: Stage, [order]: Json[]): Promise<number> =>
  (await owner.get(`/api/admin/orders/${order.id}/buyer`)).customer.id;

/** The usual signed-in caller, who has 500 unshipped orders. */
export const member = shared((stage) => customerWithOrders(stage, 500, CUSTOMER.email));

/** A new order of the member's, for two each of three products. */
export const ownOrder: Make = async (stage) => {
  const { caller, email } = await member(stage);
  return { id: (await placeOrder(caller, { customerEmail: email })).id, caller };
};

export const paidOrder: Make = async (stage) => ({ id: (await ownOrder(stage)).id });

export const shipped = (order: Make): Make => after(order, "/api/admin/orders/:id/shipping", TRACKING);

export const shippedOrder = shipped(paidOrder);

/** An order that waits for its bank transfer. */
export const unpaidOrder: Make = async (stage) => {
  await stage.owner.call("PUT", "/api/admin/bank-transfer", { enabled: true, instructions: "Account 1", days: 3 });
  const caller = stage.visitor();
  const { paymentIntentId } = await startPayment(caller, { paymentMethod: "bank-transfer" });
  return { id: (await caller.post("/api/orders", { stripePaymentIntentId: paymentIntentId })).id, caller };
};

export const newProduct = ({ owner }: Stage, inventory = 0): Promise<Json> =>
  owner.post("/api/admin/products", {
    name: unique("Sample"),
    description: "",
    price: 25,
    category: "range-1",
    inventory,
  });
