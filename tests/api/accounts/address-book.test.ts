import { expect, test } from "vitest";
import { newCustomer } from "../../support/accounts.ts";
import { ADDRESS } from "../../support/buyer.ts";
import { openShop } from "../../support/shop.ts";
import { ok, statusOf } from "../../support/visitor.ts";

test("the address book has one default, no repeats, and only its owner's entries", async () => {
  const shop = await openShop();
  const [customer, other] = [await newCustomer(shop), await newCustomer(shop)];
  const path = "/api/account/addresses";
  const book = async () => (await ok(customer.get(path))).map(({ address, isDefault }) => [address, isDefault]);
  const first = await ok(customer.post(path, ADDRESS));
  await ok(customer.post(path, { ...ADDRESS, address: "1 TEST street", state: "Colorado" }));
  const second = await ok(customer.post(path, { ...ADDRESS, address: "2 Test Street" }));
  expect(await book()).toEqual([
    ["1 Test Street", true],
    ["2 Test Street", false],
  ]);

  await ok(customer.put(`${path}/${second.id}`, { ...ADDRESS, address: "3 Test Street", isDefault: true }));
  expect(await book()).toEqual([
    ["3 Test Street", true],
    ["1 Test Street", false],
  ]);
  expect(await statusOf(other.put(`${path}/${first.id}`, ADDRESS))).toBe(404);
  expect(await statusOf(other.delete(`${path}/${first.id}`))).toBe(404);
  await ok(customer.delete(`${path}/${second.id}`));
  expect(await book()).toEqual([["1 Test Street", true]]);
});
