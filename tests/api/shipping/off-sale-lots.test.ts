import { expect, test } from "vitest";
import { receiveLot } from "../../support/lots.ts";
import { of } from "../../support/money.ts";
import { openPackingRoom } from "../../support/shipping.ts";
import { ok } from "../../support/visitor.ts";

const SETBACKS = {
  expired: ({ shop }) => shop.setClock("2040-06-02T06:00:01Z"),
  quarantined: ({ shop, lot }) => ok(shop.admin.post(`/api/admin/lots/${lot.id}/quarantine`, { reason: "Retest" })),
};

/** Two orders from a lot that lasts through June 1 in Denver, late on that day. */
async function soldOnTheLastDay() {
  const room = await openPackingRoom();
  const { shop, lot } = room;
  const setExpiry = (expiresAt) => ok(shop.admin.patch(`/api/admin/lots/${lot.id}`, { expiresAt }));
  await setExpiry("2040-06-01");
  await shop.setClock("2040-06-02T05:30:00Z");
  const orders = [await room.place(2), await room.place(1)];
  const waiting = async () =>
    Object.fromEntries((await ok(shop.admin.get("/api/admin/attention"))).map(({ kind, count }) => [kind, count]));
  return { ...room, orders, ids: orders.map(({ id }) => id), setExpiry, waiting };
}

test.each(Object.keys(SETBACKS))("an order whose lot is %s after the sale waits for a good lot", async (standing) => {
  const room = await soldOnTheLastDay();
  const { shop, product, lot, orders, ids, waiting } = room;
  const [order] = orders;
  expect(await room.idsListed()).toEqual(ids);
  const batch = await ok(shop.admin.post("/api/admin/shipping/batches", { orderIds: ids, carrier: "USPS" }));
  await SETBACKS[standing](room);

  const reason = `Lot ${lot.batchNumber} in this order is ${standing}.`;
  for (const attempt of [room.shipByHand(order), room.buyLabel(order), room.file(order, "packing-slip")])
    expect(await attempt).toMatchObject({ status: 409, body: { message: reason } });
  expect((await ok(shop.admin.get(`/api/admin/shipping/batches/${batch.id}`))).picks).toEqual([]);
  expect([await room.idsListed(), await room.idsListed("held")]).toEqual([[], ids]);
  expect(await waiting()).toMatchObject({ toShip: 0, held: 2 });
  expect((await ok(shop.admin.get(`/api/orders/${order.id}`))).isHeld).toBe(true);
  const held = { offSaleLots: [{ lotId: lot.id, reason }] };
  expect(await ok(shop.admin.get("/api/admin/orders?only=held"))).toMatchObject([held, held]);

  expect((await room.act(order, "move-lot", { fromLotId: lot.id })).status).toBe(409);
  await receiveLot(shop, product, { batchNumber: "FRESH" });
  await ok(room.act(order, "move-lot", { fromLotId: lot.id }));
  expect(await ok(shop.admin.post(`/api/admin/lots/${lot.id}/move-orders`))).toEqual({ moved: 1, stillHeld: 0 });
  expect(await waiting()).toMatchObject({ toShip: 2, held: 0 });
  await ok(room.buyLabel(order));
  expect((await room.read(order)).items[0].lots).toEqual([{ batchNumber: "FRESH", quantity: 2 }]);
  expect(await room.mail(order, /another lot/)).toHaveLength(1);
  expect(await ok(shop.admin.get(`/api/admin/lots/${lot.id}/recall`))).toMatchObject({
    whereabouts: { onShelf: 100 },
    unaccounted: 0,
  });
  expect(await room.brokenRules()).toEqual([]);
});

test("an expired lot holds neither what has shipped nor what was refunded, and a later date frees the rest", async () => {
  const room = await soldOnTheLastDay();
  const { shop, product, lot, orders, waiting } = room;
  const last = await room.place();
  await ok(room.shipByHand(orders[0]));
  await SETBACKS.expired(room);
  await ok(room.act(orders[1], "refunds", { items: of(product) }));
  expect([await room.idsListed("held"), (await waiting()).held]).toEqual([[last.id], 1]);
  expect((await ok(shop.admin.get(`/api/admin/orders/${orders[0].id}`))).offSaleLots).toEqual([]);

  await room.setExpiry("2041-06-01");
  expect(await room.idsListed()).toEqual([last.id]);
  expect((await shop.admin.post(`/api/admin/lots/${lot.id}/move-orders`)).status).toBe(409);
});
