import { compiled } from "#db/compiled.ts";
import { listAsCustomers } from "#db/customers.ts";
import type { Db, Row, Tx } from "#db/schema.ts";
import { BLOCKED_HOLD, QUALIFICATION_FIELDS, type Qualification, UNAPPROVED_HOLD } from "#domain/qualification.ts";
import { Refusal } from "#domain/refusal.ts";
import type { Settings } from "#domain/settings.ts";
import { placeHold } from "#shop/orders/write-orders.ts";
import type { Shop } from "#shop/shop.ts";

const blockedAmong = compiled((db, emails: string[]) =>
  db.selectFrom("customers").select("id").where("email", "in", emails).where("blockedAt", "is not", null),
);

/** The buyer is not told why, so that the checkout does not reveal who is blocked for what. */
export async function refuseBlocked(db: Db, emails: string[], { contactEmail }: Settings): Promise<void> {
  if (await blockedAmong(db, emails).executeTakeFirst()) {
    throw new Refusal("forbidden", `We cannot accept this order. Please write to ${contactEmail}.`);
  }
}

/** The buyer's answers if the shop asks for them, and nothing if it does not. */
export function requiredAnswers(given: Partial<Qualification>, { qualifyBuyers }: Settings): Partial<Qualification> {
  if (!qualifyBuyers) return {};
  const missing = Object.entries(QUALIFICATION_FIELDS)
    .filter(([field]) => !given[field as keyof Qualification])
    .map(([field, label]) => [field, `${label} is required`] as const);
  if (missing[0]) throw new Refusal("invalid", missing[0][1], { fields: Object.fromEntries(missing) });
  return { organization: given.organization, researchPurpose: given.researchPurpose };
}

/** Lists a new order's buyer, keeps their answers, and holds the order if staff have to look first. True if held. */
export async function screenOrder(
  shop: Shop,
  tx: Tx,
  order: Row<"orders">,
  { organization, researchPurpose }: Partial<Qualification>,
  settings: Settings,
): Promise<boolean> {
  const [customer] = await listAsCustomers(tx, [{ email: order.customerEmail, name: order.customerName }], shop.now());
  if (organization && researchPurpose) {
    await tx.insertInto("order_qualifications").values({ orderId: order.id, organization, researchPurpose }).execute();
  }
  const holds = [
    ...(settings.qualifyBuyers && !customer?.approvedAt ? [UNAPPROVED_HOLD] : []),
    // Blocked between pressing Pay and the payment's arrival.
    ...(customer?.blockedAt ? [BLOCKED_HOLD] : []),
  ];
  for (const hold of holds) await placeHold(shop, tx, order.id, hold);
  return holds.length > 0;
}
