import { randomUUID } from "node:crypto";
import type { Client, Json } from "./client.ts";
import { ADDRESS } from "./examples.ts";

type Buyer = Pick<Client, "post">;

export const CARD = "4242424242424242";
export const CART = [2, 3, 4].map((id) => ({ id, quantity: 2 }));

export const newEmail = (): string => `${randomUUID()}@example.test`;

/** Prices a cart, and gives the request that starts its payment. `details` replace the usual ones. */
export async function checkoutRequest(buyer: Buyer, details: object = {}): Promise<Json> {
  const request = {
    items: CART,
    customerEmail: newEmail(),
    customerName: "Test Buyer",
    shippingAddress: ADDRESS,
    organization: "Sample Lab",
    researchPurpose: "Method validation",
    ...details,
  };
  return { ...request, amount: (await buyer.post("/api/quote", request)).total };
}

export const startPayment = async (buyer: Buyer, details?: object): Promise<Json> =>
  buyer.post("/api/create-payment-intent", await checkoutRequest(buyer, details));

/** Pays a started payment with the sandbox's card, and gives its id. */
export async function confirm(buyer: Buyer, { paymentIntentId, clientSecret }: Json): Promise<string> {
  await buyer.post(`/api/sandbox/payments/${paymentIntentId}/confirm`, { clientSecret, cardNumber: CARD });
  return paymentIntentId;
}

export const pay = async (buyer: Buyer, details?: object): Promise<string> =>
  confirm(buyer, await startPayment(buyer, details));

export const placeOrder = async (buyer: Buyer, details?: object): Promise<Json> =>
  buyer.post("/api/orders", { stripePaymentIntentId: await pay(buyer, details) });
