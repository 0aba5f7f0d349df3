import { expect, test } from "vitest";
import { units } from "../../support/buyer.ts";
import { productWithLot, receiveLot } from "../../support/lots.ts";
import { openShop } from "../../support/shop.ts";
import { ok } from "../../support/visitor.ts";

const REASON = "A retest found <b>endotoxin</b> above the limit.";
const recall = (shop, lot) => shop.admin.post(`/api/admin/lots/${lot.id}/recall`, { reason: REASON });
const report = (shop, lot) => ok(shop.admin.get(`/api/admin/lots/${lot.id}/recall`));
const readOrder = (shop, order) => ok(shop.admin.get(`/api/admin/orders/${order.id}`));
const notices = async (shop, buyer) =>
  (await shop.mailTo(buyer.email)).filter(({ subject }) => subject.startsWith("Recall"));
const move = (shop, order, body) => shop.admin.post(`/api/admin/orders/${order.id}/move-lot`, body);
const refund = (shop, order, product, quantity, restock) =>
  ok(
    shop.admin.post(`/api/admin/orders/${order.id}/refunds`, { items: [{ productId: product.id, quantity }], restock }),
  );
const tryToShip = (shop, order) =>
  shop.admin.post(`/api/admin/orders/${order.id}/shipping`, {
    trackingNumber: `94001118992231974${String(order.id).padStart(5, "0")}`,
    carrier: "USPS",
  });
const ship = (shop, order) => ok(tryToShip(shop, order));

test("a recall stops sales, holds unshipped orders, mails each buyer once and tells the public", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop);
  const [regular, waiting, bystander] = [shop.buyer(), shop.buyer(), shop.buyer()];
  const orders = [
    await regular.buy(units(product, 2)),
    await regular.buy(units(product)),
    await waiting.buy(units(product)),
  ];
  const unrelated = await bystander.buy(units(await shop.addProduct()));
  await ship(shop, orders[0]);
  expect(await report(shop, lot)).toMatchObject({ buyers: 2, unshippedOrders: 2, shippedOrders: 1, buyersMailed: 0 });

  expect(await ok(recall(shop, lot))).toEqual({ orderIds: orders.map(({ id }) => id) });

  expect((await shop.buyer().start(units(product), { amount: "29.94" })).status).toBe(409);
  expect((await ok(shop.visitor().get(`/api/products/${product.id}`))).inStock).toBe(false);
  expect(await ok(shop.visitor().get(`/api/lots/${lot.batchNumber}`))).toMatchObject({
    status: "recalled",
    recallReason: REASON,
  });
  const holds = await Promise.all(
    [...orders, unrelated].map(async (order) => (await readOrder(shop, order)).holds.length),
  );
  expect(holds).toEqual([0, 1, 1, 0]);
  expect(await ok(shop.admin.get("/api/admin/orders/shipping"))).toMatchObject([{ id: unrelated.id }]);
  expect((await tryToShip(shop, orders[1])).status).toBe(409);

  const [notice, ...more] = await notices(shop, regular);
  expect(more).toEqual([]);
  for (const part of [
    REASON,
    `#${orders[0].id}: 2 units sent to you`,
    `#${orders[1].id}: 1 unit held`,
    `/lots/${lot.batchNumber}`,
  ])
    expect(notice.text).toContain(part);
  expect(notice.html).not.toContain("<b>");
  expect([(await notices(shop, waiting)).length, (await notices(shop, bystander)).length]).toEqual([1, 0]);
  expect(await report(shop, lot)).toMatchObject({ buyers: 2, buyersMailed: 2 });

  for (const again of [recall(shop, lot), shop.admin.post(`/api/admin/lots/${lot.id}/release`)])
    expect((await again).status).toBe(409);
});

test("every buyer is mailed when they are more than one round of notices", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop, { quantity: 60 });
  await Promise.all(Array.from({ length: 55 }, () => shop.buyer().buy(units(product))));
  await ok(recall(shop, lot));
  await shop.runJobs();
  expect(await report(shop, lot)).toMatchObject({ buyers: 55, buyersMailed: 55 });
});

test("a checkout that is paid after the recall is held, listed and mailed", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop);
  const buyer = shop.buyer();
  const payment = await ok(buyer.start(units(product, 3)));
  await ok(recall(shop, lot));
  await shop.runJobs();
  expect((await report(shop, lot)).whereabouts).toMatchObject({ onShelf: 7, inCheckouts: 3 });

  await ok(buyer.pay(payment));
  const order = await ok(buyer.finish(payment));
  expect((await readOrder(shop, order)).holds).toMatchObject([{ kind: "recall" }]);
  expect(await notices(shop, buyer)).toHaveLength(1);
  expect(await ok(shop.admin.get(`/api/admin/lots/${lot.id}/orders`))).toMatchObject([
    { orderId: order.id, awaiting: 3, notice: "mailed" },
  ]);
});

test("no checkout that settles during a recall escapes it", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop, { quantity: 20 });
  const buyers = Array.from({ length: 16 }, () => shop.buyer());
  const payments = await Promise.all(buyers.map((buyer) => ok(buyer.start(units(product)))));
  const settling = buyers.map((buyer, index) =>
    ok(buyer.pay(payments[index])).then(() => ok(buyer.finish(payments[index]))),
  );
  await Promise.race(settling);
  await Promise.all([ok(recall(shop, lot)), ...settling]);

  expect((await shop.orders()).map(({ holds }) => holds.length)).toEqual(Array(16).fill(1));
  for (const buyer of buyers) expect(await notices(shop, buyer)).toHaveLength(1);
});

test("an order that ships during a recall is either shipped or held, and its buyer is told which", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop, { quantity: 12 });
  const orders = await Promise.all(Array.from({ length: 12 }, () => shop.buyer().buy(units(product))));
  const shipping = orders.slice(0, 6).map((order) => tryToShip(shop, order));
  const recalling = ok(recall(shop, lot));
  const answers = await Promise.all([...shipping, ...orders.slice(6).map((order) => tryToShip(shop, order))]);
  expect((await recalling).orderIds).toHaveLength(12);

  for (const [index, order] of orders.entries()) {
    const { status, holds } = await readOrder(shop, order);
    const [{ text }] = await notices(shop, { email: order.customerEmail });
    const expected = answers[index].status === 200 ? [200, "shipped", 0, true] : [409, "confirmed", 1, false];
    expect([answers[index].status, status, holds.length, text.includes("sent to you")]).toEqual(expected);
  }
});

test("a buyer who has unsubscribed is still mailed", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop);
  const buyer = shop.buyer();
  await ok(buyer.post("/api/waitlist", { email: buyer.email }));
  const marketing = (await shop.mailTo(buyer.email)).find(({ headers }) => headers["list-unsubscribe"]);
  const link = new URL(marketing.headers["list-unsubscribe"].match(/<(http.+?)>/)[1]);
  await ok(buyer.post(link.pathname + link.search));
  await buyer.buy(units(product));
  await ok(recall(shop, lot));
  expect(await notices(shop, buyer)).toHaveLength(1);
});

test("a lost parcel and its replacement each count under their own lot", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop, { quantity: 2 });
  const order = await shop.buyer().buy(units(product, 2));
  await ship(shop, order);
  const second = await receiveLot(shop, product, { batchNumber: "SECOND" });
  await ok(shop.admin.post(`/api/admin/orders/${order.id}/resend`));

  expect(await ok(recall(shop, lot))).toEqual({ orderIds: [order.id] });
  expect(await report(shop, lot)).toMatchObject({ unaccounted: 0, whereabouts: { withBuyers: 2 } });
  expect((await readOrder(shop, order)).holds).toEqual([]);
  expect(await ok(recall(shop, second))).toEqual({ orderIds: [order.id] });
  expect(await report(shop, second)).toMatchObject({ unaccounted: 0, whereabouts: { inUnshippedOrders: 2 } });
  expect((await readOrder(shop, order)).holds).toHaveLength(1);
});

test("a shipment that is taken back after the recall is held", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop);
  const order = await shop.buyer().buy(units(product));
  await ship(shop, order);
  await ok(recall(shop, lot));
  await ok(shop.admin.post(`/api/admin/orders/${order.id}/void-shipment`));
  expect((await readOrder(shop, order)).holds).toMatchObject([{ kind: "recall" }]);
});

test("a held order moves to a good lot once, and only to one that can fill it", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop);
  const buyer = shop.buyer();
  const order = await buyer.buy(units(product, 4));
  await refund(shop, order, product, 1, true);
  const small = await receiveLot(shop, product, { batchNumber: "SMALL", quantity: 2 });
  const unfit = [
    lot,
    small,
    await receiveLot(shop, product, { batchNumber: "UNTESTED", status: "quarantined" }),
    await receiveLot(shop, product, { batchNumber: "OLD", expiresAt: "2020-01-01" }),
    (await productWithLot(shop)).lot,
  ];
  expect((await move(shop, order, { fromLotId: lot.id })).status).toBe(409);
  await ok(recall(shop, lot));
  for (const { id } of unfit) expect((await move(shop, order, { fromLotId: lot.id, toLotId: id })).status).toBe(409);
  expect((await readOrder(shop, order)).holds).toHaveLength(1);

  const good = await receiveLot(shop, product, { batchNumber: "GOOD" });
  const answers = await Promise.all([1, 2].map(() => move(shop, order, { fromLotId: lot.id })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

  const { holds, items } = await readOrder(shop, order);
  expect(holds).toEqual([]);
  expect(items[0].lots.map(({ batchNumber, quantity }) => [batchNumber, quantity])).toEqual([
    [lot.batchNumber, 1],
    ["SMALL", 2],
    ["GOOD", 1],
  ]);
  expect(await report(shop, lot)).toMatchObject({
    unaccounted: 0,
    movedOrders: 1,
    unshippedOrders: 0,
    whereabouts: { onShelf: 10 },
  });
  expect(await report(shop, good)).toMatchObject({ unaccounted: 0, whereabouts: { onShelf: 9, inUnshippedOrders: 1 } });
  expect((await shop.mailTo(buyer.email)).map(({ subject }) => subject)).toContain(
    `Order #${order.id} will ship from another lot`,
  );

  expect(await ok(recall(shop, good))).toEqual({ orderIds: [order.id] });
});

test("moving all held orders fills the oldest first, as far as the stock goes", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop);
  for (const quantity of [2, 3, 1]) await shop.buyer().buy(units(product, quantity));
  await ok(recall(shop, lot));
  await receiveLot(shop, product, { batchNumber: "GOOD", quantity: 3 });
  expect(await ok(shop.admin.post(`/api/admin/lots/${lot.id}/move-orders`))).toEqual({ moved: 2, stillHeld: 1 });
  expect((await shop.orders()).map(({ holds }) => holds.length)).toEqual([0, 1, 0]);
});

test("orders moved together draw on several lots, each with its own ledger lines, timeline and mail", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop);
  const buyers = [shop.buyer(), shop.buyer()];
  const orders = [await buyers[0].buy(units(product, 3)), await buyers[1].buy(units(product, 2))];
  await refund(shop, orders[0], product, 1, false);
  await ok(recall(shop, lot));
  await receiveLot(shop, product, { batchNumber: "FIRST", quantity: 3 });
  await receiveLot(shop, product, { batchNumber: "SECOND", quantity: 5 });
  expect(await ok(shop.admin.post(`/api/admin/lots/${lot.id}/move-orders`))).toEqual({ moved: 2, stillHeld: 0 });

  const lotsOf = (order) => order.items[0].lots.map(({ batchNumber, quantity }) => `${quantity} ${batchNumber}`);
  expect((await shop.orders()).map(lotsOf)).toEqual([
    ["1 FIRST", "1 SECOND"],
    [`1 ${lot.batchNumber}`, "2 FIRST"],
  ]);
  const ledger = await ok(shop.admin.get(`/api/admin/lots/${lot.id}/ledger?limit=2`));
  expect(ledger).toMatchObject([
    { orderId: orders[1].id, onHandChange: 2, note: expect.stringMatching(/to FIRST and SECOND$/) },
    { orderId: orders[0].id, onHandChange: 2, note: expect.stringMatching(/to FIRST$/) },
  ]);
  for (const [index, { email }] of buyers.entries())
    expect((await shop.mailTo(email)).map(({ subject }) => subject)).toContain(
      `Order #${orders[index].id} will ship from another lot`,
    );
  expect(await shop.inventoryOf(product)).toBe(4);
});

test("the report accounts for every unit, however it left or came back", async () => {
  const shop = await openShop();
  const { product, lot } = await productWithLot(shop, { quantity: 100 });
  const post = (action, body) =>
    shop.admin.post(`/api/admin/lots/${lot.id}/${action}`, { reason: "Inspected", ...body });
  const buy = (quantity, extra?) => shop.buyer().buy(units(product, quantity), extra);

  const shipped = await buy(20, { customerName: "=Formula" });
  await refund(shop, shipped, product, 2, false);
  await ship(shop, shipped);
  await refund(shop, shipped, product, 9, true);
  await ok(post("returned-units", { outcome: "reshelved", quantity: 1 }));
  await ok(post("returned-units", { outcome: "destroyed", quantity: 3 }));
  expect((await post("returned-units", { outcome: "destroyed", quantity: 6 })).status).toBe(409);
  const cancelled = await buy(8);
  await ok(shop.admin.post(`/api/admin/orders/${cancelled.id}/cancel`));
  const waiting = await buy(7);
  await ok(shop.buyer().start(units(product, 4)));
  await ok(post("adjustments", { change: -6 }));
  await ok(post("adjustments", { change: 10 }));

  expect(await ok(recall(shop, lot))).toEqual({ orderIds: [shipped.id, waiting.id] });
  expect((await post("returned-units", { outcome: "reshelved", quantity: 1 })).status).toBe(409);
  expect(await report(shop, lot)).toMatchObject({
    received: 100,
    added: 10,
    whereabouts: {
      withBuyers: 9,
      setAside: 2,
      returned: 5,
      destroyed: 3,
      inUnshippedOrders: 7,
      inCheckouts: 4,
      removed: 6,
      onShelf: 74,
    },
    unaccounted: 0,
  });

  const [, ...rows] = (await ok(shop.admin.get(`/api/admin/lots/${lot.id}/orders.csv`))).trim().split("\r\n");
  expect(rows).toHaveLength(3);
  expect(rows[0]).toContain(
    `,shipped,'=Formula,${shipped.customerEmail},"1 Test Street, Denver, CO 80202",9400111899223197400001,0,18,9,2,0,`,
  );
});
