import { sql } from "kysely";
import { compiled } from "#db/compiled.ts";
import type { Db } from "#db/schema.ts";
import { DAY } from "#domain/duration.ts";
import type { Cents } from "#domain/money.ts";
import { type LoyaltyRules, type Tier, tierAt } from "#domain/points.ts";
import type { Shop } from "#shop/shop.ts";
import type { Holder } from "./ledger.ts";

const YEAR = 365 * DAY;
/** This many orders nearly always settle a tier, so a buyer with thousands does not slow their next one. */
const SAMPLE = 100;

const GOODS_PAID = sql<Cents>`subtotal - (discount - "shippingDiscount") - "pointsRedeemed"
  - (select coalesce(sum(goods), 0) from refunds where "orderId" = orders.id)`;
const LOST = sql<Cents>`(select cast(sum(amount) as bigint) from disputes where "orderId" = orders.id and status = 'lost')`;
/** A lost dispute takes its share of the goods, as a refund of that sum would. */
const GOODS_KEPT = sql<Cents>`case when lost is null then goods when lost >= unrefunded then 0
  else goods - cast(goods as bigint) * lost / unrefunded end`;

/** Sums the goods that a holder paid for in money over the last 12 months, net of refunds and lost disputes. */
function spendingOf(db: Db, since: number, { userId, customerEmail }: Holder, limit?: number) {
  const orders = db
    .selectFrom("orders")
    .select([GOODS_PAID.as("goods"), LOST.as("lost"), sql<Cents>`total - refunded`.as("unrefunded")])
    .where((eb) =>
      userId === null
        ? eb("customerEmail", "=", customerEmail).and("userId", "is", null).and("erasedAt", "is", null)
        : eb("userId", "=", userId),
    )
    .where("paidAt", ">", since)
    .where("status", "!=", "cancelled");
  return db
    .selectFrom((limit ? orders.limit(limit) : orders).as("year"))
    .select([sql<Cents>`coalesce(sum(${GOODS_KEPT}), 0)`.as("spending"), sql<number>`count(*)`.as("orders")]);
}

export async function annualSpending(shop: Shop, db: Db, holder: Holder): Promise<Cents> {
  return (await spendingOf(db, shop.now() - YEAR, holder).executeTakeFirstOrThrow()).spending;
}

const sampleAndOwner = compiled((db, since: number, buyer: Holder) =>
  spendingOf(db, since, buyer, SAMPLE).select(
    sql<number | null>`(select id from users where email = ${buyer.customerEmail} and "verifiedAt" is not null)`.as(
      "provedBy",
    ),
  ),
);

/**
 * Whose an order is, and the tier that they hold. A guest's order belongs to the account that has proved its
 * address, if there is one. For any other guest this is one query.
 */
export async function ownerAndTier(
  shop: Shop,
  db: Db,
  buyer: Holder,
  rules: LoyaltyRules,
): Promise<{ userId: number | null; tier: Tier }> {
  const holder = { userId: buyer.userId, customerEmail: buyer.customerEmail };
  const { spending, orders, provedBy } = await sampleAndOwner(db, shop.now() - YEAR, holder).executeTakeFirstOrThrow();
  if (buyer.userId === null && provedBy !== null) return ownerAndTier(shop, db, { ...buyer, userId: provedBy }, rules);
  const isSettled = orders < SAMPLE || tierAt(rules, spending) === "platinum";
  return { userId: buyer.userId, tier: tierAt(rules, isSettled ? spending : await annualSpending(shop, db, buyer)) };
}
