import { expect, test } from "vitest";
import { DAY } from "../../../src/domain/duration.ts";
import { RETURN_POLICY } from "../../../src/domain/returns.ts";
import { STATEMENTS } from "../../../src/domain/statement.ts";
import { checkInvariants } from "../../../src/shop/upkeep/invariants.ts";
import { units } from "../../support/buyer.ts";
import { deskFor, memberOf, of } from "../../support/money.ts";
import { pdfText } from "../../support/pdf.ts";
import { openShopWith } from "../../support/providers/index.ts";
import { ok } from "../../support/visitor.ts";

async function sold(method = "stripe") {
  const rig = await openShopWith(method);
  const bought = await rig.buy(2);
  const disputes = () => ok(rig.shop.admin.get("/api/admin/disputes"));
  return { ...rig, ...bought, disputes, desk: deskFor(rig.shop, bought.order) };
}

test("an open dispute shows its deadline, holds the shipment and blocks refunds until it is won", async () => {
  const { shop, provider, id, desk, buyer, order, disputes } = await sold();
  const dispute = provider.openDispute(id, { dueAt: Date.parse("2031-03-04T05:06:07Z") });
  await provider.deliver(shop.url, { copies: 3 });

  expect(await disputes()).toMatchObject([{ status: "open", amount: "49.93", dueAt: "2031-03-04T05:06:07.000Z" }]);
  expect((await shop.mailTo("info@example.com")).filter(({ text }) => text.includes("March 3, 2031"))).toHaveLength(1);
  const attempts = [
    desk.ship(),
    desk.refund({ amount: 1 }),
    desk.cancel(),
    buyer.post(`/api/orders/${order.id}/cancel`),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([409, 409, 409, 409]);

  provider.closeDispute(dispute.id, "won");
  await provider.deliver(shop.url);
  await ok(desk.refund({ amount: 1 }));
  await ok(desk.ship());
});

test("a dispute that opens on a cancelled order changes neither status nor stock", async () => {
  const { shop, provider, id, desk, product, disputes } = await sold();
  await ok(desk.cancel());
  await shop.runJobs();
  const dispute = provider.openDispute(id);
  await provider.deliver(shop.url);
  provider.closeDispute(dispute.id, "lost");
  await provider.deliver(shop.url);

  expect(await disputes()).toHaveLength(1);
  expect(await desk.read()).toMatchObject({ status: "cancelled", refunded: "49.93", holds: [] });
  expect(await shop.inventoryOf(product)).toBe(5);
});

test.each([
  [4993, "0.00"],
  [4000, "9.93"],
])("after losing %i cents, found with no webhook, cancelling restocks and refunds %s", async (amount, refunded) => {
  const { shop, provider, id, desk, product, wait, disputes } = await sold();
  const dispute = provider.openDispute(id, { amount });
  await provider.deliver(shop.url);
  provider.closeDispute(dispute.id, "lost");
  await wait(DAY);

  expect(await disputes()).toMatchObject([{ status: "lost" }]);
  expect([(await desk.ship()).status, (await desk.refund({ items: of(product) })).status]).toEqual([409, 409]);
  expect((await ok(desk.cancel())).refunded).toBe(refunded);
  expect(await shop.inventoryOf(product)).toBe(5);
});

test("a refund that meets a dispute which the shop had not heard of is not paid twice", async () => {
  const { shop, provider, id, desk, disputes } = await sold();
  provider.openDispute(id);
  await ok(desk.refund({ amount: 10 }));
  await shop.runJobs();
  expect([provider.refunds(), (await disputes()).length]).toEqual([[], 1]);
});

test("a sandbox dispute can be tried, and its evidence has the order, statement, tracking and policy", async () => {
  const { shop, desk, order, disputes } = await sold("sandbox");
  await ok(desk.ship());
  await ok(desk.post("notes", { text: "For staff only" }));
  expect((await desk.dispute("won")).status).toBe(409);
  await ok(desk.dispute("open"));

  const text = await pdfText(await ok(shop.admin.get(`/api/admin/disputes/${(await disputes())[0].id}/evidence.pdf`)));
  for (const fact of [
    "BPC-157",
    "$49.93",
    order.customerEmail,
    STATEMENTS[1],
    "9400111899223197428490",
    RETURN_POLICY,
  ]) {
    expect(text).toContain(fact);
  }
  expect(text).not.toContain("For staff only");
  expect((await shop.admin.get("/api/admin/disputes/99/evidence.pdf")).status).toBe(404);
  await ok(desk.dispute("lost"));
  expect(await disputes()).toMatchObject([{ status: "lost" }]);
});

test.each([
  [4993, [], "0.00"],
  [4500, [{ payout: "4.93" }], "0.00"],
  [3000, [{ payout: "10.00" }], "9.93"],
])(
  "a lost dispute of %i cents pays a failed refund as far as it overlaps, and counts once",
  async (amount, owed, net) => {
    const { shop, provider, id, desk } = await sold();
    const dispute = provider.openDispute(id, { amount });
    await ok(desk.refund({ amount: 10 }));
    await shop.runJobs();
    provider.closeDispute(dispute.id, "lost");
    await provider.deliver(shop.url, { copies: 2 });

    expect(await ok(shop.admin.get("/api/admin/refunds/owed"))).toMatchObject(owed);
    expect((await ok(shop.admin.get("/api/admin/books"))).totals.net).toBe(net);
  },
);

/** A member's $600 of goods, which earn 30 points and the silver tier. With shipping they cost $609.95. */
async function soldToMember() {
  const { shop, provider } = await openShopWith("stripe");
  const buyer = await memberOf(shop);
  const product = await shop.addProduct({ price: 600 });
  async function buy(extra = {}) {
    const payment = await ok(buyer.start(units(product), extra));
    provider.pay(payment.paymentIntentId);
    return ok(buyer.finish(payment));
  }
  const order = await buy();
  async function decide(dispute, status) {
    provider.closeDispute(dispute.id, status);
    await provider.deliver(shop.url, { copies: 2 });
    const { availablePoints, tier } = await ok(buyer.get(`/api/points/${buyer.email}`));
    expect((await checkInvariants(shop.db)).flatMap(({ brokenBy }) => brokenBy)).toEqual([]);
    return [availablePoints, tier];
  }
  const dispute = (amount?) => provider.openDispute(order.stripePaymentIntentId, amount && { amount });
  return { shop, buyer, order, buy, dispute, decide, desk: deskFor(shop, order) };
}

test.each([
  [60995, 0, "bronze", "0.00"],
  [12199, 24, "bronze", "487.96"],
  [6100, 27, "silver", "548.95"],
])(
  "losing %i cents leaves %d points and %s, and cancelling charges nothing for them",
  async (lost, points, tier, rest) => {
    const { buyer, desk, dispute, decide } = await soldToMember();
    expect(await decide(dispute(lost), "lost")).toEqual([points, tier]);
    expect((await ok(desk.cancel())).refunded).toBe(rest);
    expect(await buyer.points()).toBe(0);
  },
);

test("a lost dispute that the bank reverses gives the points and the tier back", async () => {
  const { dispute, decide } = await soldToMember();
  const opened = dispute();
  expect(await decide(opened, "lost")).toEqual([0, "bronze"]);
  expect(await decide(opened, "won")).toEqual([30, "silver"]);
});

test("a lost dispute takes what is unspent of its own points, and tells staff of the rest", async () => {
  const { shop, order, buy, dispute, decide } = await soldToMember();
  await buy({ pointsRedeemed: 2000 });
  expect(await decide(dispute(), "lost")).toEqual([36.25, "silver"]);
  const timeline = await ok(shop.admin.get(`/api/admin/orders/${order.id}/timeline`));
  expect(timeline[0].text).toBe("The disputed money had earned 30 points. Taken back: 10 points");
});
