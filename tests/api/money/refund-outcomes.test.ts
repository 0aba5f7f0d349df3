import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/domain/duration.ts";
import { units } from "../../support/buyer.ts";
import { deskFor, memberOf, of } from "../../support/money.ts";
import { openShopWith } from "../../support/providers/index.ts";
import { ok } from "../../support/visitor.ts";

/** Two units for $49.93, paid through the local Stripe. */
async function sold() {
  const rig = await openShopWith("stripe");
  const bought = await rig.buy(2);
  const desk = deskFor(rig.shop, bought.order);
  return {
    ...rig,
    ...bought,
    desk,
    deliver: (options?) => rig.provider.deliver(rig.shop.url, options),
    statuses: async () => (await desk.afterSale()).refunds.map(({ status }) => status),
    owed: () => ok(rig.shop.admin.get("/api/admin/refunds/owed")),
    standing: () => rig.provider.refunds().flatMap(({ status, amount }) => (status === "failed" ? [] : [amount])),
  };
}

/** The same, with a $30 refund that succeeded and then failed. */
async function failedLate() {
  const sale = await sold();
  const refund = await ok(sale.desk.refund({ amount: 30 }));
  await sale.wait(20 * DAY);
  sale.provider.updateRefund(sale.provider.refunds()[0].id, "failed");
  await sale.deliver({ copies: 2, reversed: true });
  return { ...sale, retry: () => sale.shop.admin.post(`/api/admin/refunds/${refund.id}/retry`) };
}

test.each(["drop-after", "html-after", "html"])("a refund whose answer is lost (%s) is made once", async (how) => {
  const { provider, desk, wait, statuses, standing, deliver } = await sold();
  provider.fail(how, { on: /POST \/v1\/refunds/, times: 99 });
  await ok(desk.refund({ amount: 10 }));
  await wait(0);
  expect(await statuses()).toEqual(["sending"]);

  provider.recover();
  provider.forgetKeys();
  await wait(DAY);
  await deliver({ copies: 3 });
  expect([await statuses(), standing(), (await desk.read()).refunded]).toEqual([["succeeded"], [1000], "10.00"]);
});

test.each(["paypal", "authorizenet"])(
  "a cancellation through %s is refunded once, and recognised afterwards",
  async (method) => {
    const { shop, provider, buy, wait } = await openShopWith(method);
    const desk = deskFor(shop, (await buy()).order);
    await ok(desk.cancel());
    await wait(MINUTE);
    await provider.deliver(shop.url, { copies: 2 });
    expect((await desk.afterSale()).refunds).toMatchObject([{ amount: "29.94", status: "succeeded" }]);
  },
);

test("a dashboard refund is recorded once, however its webhooks arrive, and leaves only the rest", async () => {
  const { shop, provider, id, desk, deliver, buyer, product, standing } = await sold();
  provider.refundInDashboard(id, 1500);
  await deliver({ copies: 3, reversed: true });
  await ok(desk.post("check-payment"));

  expect((await desk.afterSale()).refunds).toMatchObject([
    { source: "provider", amount: "15.00", status: "succeeded" },
  ]);
  expect((await shop.mailTo(buyer.email)).filter(({ subject }) => subject.includes("refund"))).toHaveLength(1);
  expect((await desk.refund({ amount: 35 })).status).toBe(409);
  await ok(desk.cancel());
  await shop.runJobs();
  expect([standing(), await shop.inventoryOf(product)]).toEqual([[1500, 3493], 5]);
});

test("a payment refunded in the dashboard before the shop heard of it becomes an order that does not ship", async () => {
  const { shop, provider, start } = await openShopWith("stripe");
  const { id } = await start();
  provider.pay(id);
  provider.refundInDashboard(id);
  await provider.deliver(shop.url, { reversed: true });
  expect(await shop.orders()).toMatchObject([{ refunded: "29.94", holds: [{ kind: "refund" }] }]);
});

test("a dashboard refund that beats ours to the money pays for it", async () => {
  const { provider, id, desk, deliver, wait, owed, standing } = await sold();
  await ok(desk.cancel());
  provider.refundInDashboard(id);
  await deliver();
  await wait(0);
  expect([await owed(), standing(), (await desk.read()).refunded]).toEqual([[], [4993], "49.93"]);
});

test("a dashboard refund pays out what was kept back for spent points", async () => {
  const { shop, provider, start } = await openShopWith("stripe", { inventory: 20 });
  const buyer = await memberOf(shop);
  const { id, finish } = await start(10, buyer);
  provider.pay(id);
  const order = await ok(finish());
  const payment = await ok(buyer.start(units(await shop.addProduct()), { pointsRedeemed: 500 }));
  provider.pay(payment.paymentIntentId);
  await ok(buyer.finish(payment));
  const desk = deskFor(shop, order);
  expect((await ok(desk.cancel())).refunded).toBe("204.85");
  await shop.runJobs();

  provider.refundInDashboard(id);
  await provider.deliver(shop.url);
  expect((await desk.read()).refunded).toBe("209.85");
});

test("a pending refund is followed without any webhook", async () => {
  const { provider, desk, product, wait, statuses } = await sold();
  provider.startRefundsAs("pending");
  await ok(desk.refund({ items: of(product) }));
  await wait(0);
  await wait(HOUR);
  expect(await statuses()).toEqual(["pending"]);
  provider.updateRefund(provider.refunds()[0].id, "succeeded");
  await wait(HOUR);
  expect(await statuses()).toEqual(["succeeded"]);
});

test("a refund that fails late stays owed, is announced once, and is sent again once", async () => {
  const { shop, desk, buyer, owed, retry, standing, statuses, deliver } = await failedLate();
  expect(await owed()).toMatchObject([{ status: "failed", payout: "30.00" }]);
  expect((await desk.read()).refunded).toBe("30.00");
  expect((await shop.mailTo("info@example.com")).filter(({ subject }) => subject.includes("owed"))).toHaveLength(1);
  expect((await shop.mailTo(buyer.email)).filter(({ subject }) => subject.includes("delayed"))).toHaveLength(1);

  expect((await Promise.all([retry(), retry()])).map(({ status }) => status).sort()).toEqual([200, 409]);
  await shop.runJobs();
  await deliver();
  expect([await statuses(), standing(), await owed()]).toEqual([["succeeded"], [3000], []]);
});

test("a failed refund that was paid again in the dashboard is not sent a third time", async () => {
  const { provider, id, desk, retry, owed } = await failedLate();
  provider.refundInDashboard(id, 3000);
  expect((await retry()).status).toBe(409);
  expect([await owed(), (await desk.read()).refunded]).toEqual([[], "30.00"]);
});

test("a dashboard refund of more than was left pays for part of a failed one", async () => {
  const { shop, provider, id, desk, retry, owed, deliver, standing } = await failedLate();
  provider.refundInDashboard(id, 4000);
  await deliver();
  expect(await owed()).toMatchObject([{ payout: "9.93" }]);
  await ok(retry());
  await shop.runJobs();
  expect([standing(), (await desk.read()).refunded]).toEqual([[4000, 993], "49.93"]);
});

test("a failed refund is not sent again to a buyer who won the money in a dispute", async () => {
  const { provider, id, retry, owed } = await failedLate();
  const dispute = provider.openDispute(id);
  expect((await retry()).status).toBe(409);
  provider.closeDispute(dispute.id, "lost");
  expect([(await retry()).status, await owed()]).toEqual([409, []]);
});

const warnings = async (shop) =>
  (await shop.mailTo("info@example.com")).filter(({ subject }) => subject.includes("refunded twice"));
const markPaid = async ({ shop, owed }) => ok(shop.admin.post(`/api/admin/refunds/${(await owed())[0].id}/settle`));

test.each([
  [1000, "40.00"],
  [3000, "49.93"],
])(
  "a dashboard refund of %i cents after one paid by hand is recorded, and staff are told once",
  async (amount, refunded) => {
    const sale = await failedLate();
    const { shop, provider, id, desk, deliver } = sale;
    await markPaid(sale);
    await ok(desk.post("check-payment"));
    expect(await warnings(shop)).toEqual([]);

    provider.refundInDashboard(id, amount);
    await deliver({ copies: 2 });
    await ok(desk.post("check-payment"));
    expect(await warnings(shop)).toMatchObject([{ text: expect.stringContaining("$30.00 was marked as paid") }]);
    expect((await desk.read()).refunded).toBe(refunded);
  },
);

test("a refund that seemed refused, was paid by hand and then turns up at the provider is caught", async () => {
  const sale = await sold();
  const { shop, provider, desk, wait, deliver, statuses } = sale;
  provider.startRefundsAs("failed");
  await ok(desk.refund({ amount: 10 }));
  await wait(0);
  await markPaid(sale);
  provider.updateRefund(provider.refunds()[0].id, "succeeded");
  await deliver({ copies: 2 });
  await ok(desk.post("check-payment"));
  expect([await statuses(), (await desk.read()).refunded]).toEqual([["settled", "succeeded"], "20.00"]);
  expect(await warnings(shop)).toHaveLength(1);
});

test("a refund left to pay by hand is no longer owed once the dashboard has paid it", async () => {
  const { shop, provider, id, desk, owed, deliver } = await sold();
  const { environment } = shop;
  const keys = Object.fromEntries(Object.entries(environment).filter(([name]) => name.startsWith("STRIPE_")));
  await shop.restart(Object.fromEntries(Object.keys(keys).map((name) => [name, undefined])));
  await ok(desk.refund({ amount: 10 }));
  expect(await owed()).toMatchObject([{ status: "due" }]);

  await shop.restart(keys);
  provider.refundInDashboard(id, 1000);
  await deliver();
  expect([await owed(), (await desk.read()).refunded, await warnings(shop)]).toEqual([[], "10.00", []]);
});
