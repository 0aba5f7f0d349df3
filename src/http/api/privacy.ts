import { Readable } from "node:stream";
import { personalData, type privacyCalls } from "#contract/privacy.ts";
import type { Handlers } from "#http/handler.ts";
import { giveWay } from "#shop/give-way.ts";
import { deleteAccount } from "#shop/privacy/delete-account.ts";
import { readPersonalData } from "#shop/privacy/personal-data.ts";
import { leave, presentUser } from "./auth.ts";
import { presentOrder } from "./orders.ts";

const { account: accountField, ...listFields } = personalData.shape;
const ITEMS_AT_ONCE = 100;

const indented = (value: unknown, depth: number) =>
  JSON.stringify(value, null, 2).replaceAll("\n", `\n${"  ".repeat(depth)}`);

/** In pieces, as a long history would hold up shoppers. */
async function* asJson(account: unknown, lists: Record<keyof typeof listFields, unknown[]>): AsyncGenerator<string> {
  yield `{\n  "account": ${indented(accountField.parse(account), 1)}`;
  for (const [name, { element }] of Object.entries(listFields)) {
    yield `,\n  "${name}": [`;
    const items = lists[name as keyof typeof lists];
    for (let start = 0; start < items.length; start += ITEMS_AT_ONCE) {
      await giveWay();
      const batch = items.slice(start, start + ITEMS_AT_ONCE);
      yield (start > 0 ? "," : "") + batch.map((item) => `\n    ${indented(element.parse(item), 2)}`).join(",");
    }
    yield items.length > 0 ? "\n  ]" : "]";
  }
  yield "\n}";
}

export const privacyHandlers: Handlers<typeof privacyCalls> = {
  async "GET /api/account/data.json"({ shop, customer }) {
    const held = await readPersonalData(shop.db, customer);
    const lists = { ...held, orders: held.orders.map(presentOrder) };
    return {
      body: Readable.from(asJson(presentUser(customer), lists), { objectMode: false }),
      filename: "my-data.json",
    };
  },
  async "DELETE /api/account"(context) {
    await deleteAccount(context.shop, context.customer, context.body.currentPassword);
    return leave(context);
  },
};
