import { expect, test } from "vitest";
import { units } from "../../support/buyer.ts";
import { openShop } from "../../support/shop.ts";
import { ok } from "../../support/visitor.ts";

test("after sign-out a payment's proof tells whether it was paid, and opens nothing else", async () => {
  const shop = await openShop();
  const product = await shop.addProduct();
  const buyer = shop.buyer();
  const payment = await ok(buyer.start(units(product, 2)));
  const other = await ok(shop.buyer().start(units(product)));
  const ask = (proof) => buyer.post("/api/payment-state", { paymentIntentId: payment.paymentIntentId, proof });
  expect((await ok(ask(payment.proof))).state).toBe("unpaid");
  await ok(buyer.pay(payment));
  await ok(buyer.post("/api/auth/logout"));

  expect(await ok(ask(payment.proof))).toEqual({ state: "ordered", items: [{ productId: product.id, quantity: 2 }] });
  for (const refused of [ask(other.proof), ask(""), buyer.finish(payment)]) expect((await refused).status).toBe(404);
});
