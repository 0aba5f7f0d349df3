import { sql } from "kysely";
import type { Db } from "#db/schema.ts";

/**
 * What must hold between tables, which no constraint can say. Each query gives the ids of the rows that break its
 * rule. Each is one statement, so it sees one moment and can run while the shop sells.
 */
const INVARIANTS = {
  "Each lot's stock equals its ledger": sql`
    select id from lots left join (
      select "lotId", sum("onHandChange") as units, sum("quarantinedChange") as returned from stock_ledger group by "lotId"
    ) as ledger on "lotId" = id
    where "onHand" <> coalesce(units, 0) or quarantined <> coalesce(returned, 0) or "onHand" < 0`,

  "Each held unit belongs to an open checkout": sql`
    select id from lots left join (
      select "lotId", sum(quantity) as units from stock_holds
      where "checkoutId" in (select id from checkouts where status = 'open') group by "lotId"
    ) as holds on "lotId" = id
    where held <> coalesce(units, 0)`,

  // The replacement of a lost parcel leaves out what had been refunded.
  "Each order line is traced to its lots": sql`
    select "orderId" as id from order_lines as line
    where (
      select coalesce(sum(quantity), 0) from order_lots where "orderId" = line."orderId" and "productId" = line."productId"
    ) not between quantity - case when "orderId" in (select "orderId" from lost_units) then "refundedQuantity" else 0 end and quantity`,

  "Each settled checkout has its order": sql`
    select checkouts.id from checkouts left join orders on "checkoutId" = checkouts.id
    where (checkouts.status = 'ordered') <> (orders.id is not null)`,

  "Each order's refunded total equals its refunds": sql`
    select id from orders left join (select "orderId", sum(amount) as cash from refunds group by "orderId") as given on "orderId" = id
    where refunded <> coalesce(cash, 0)`,

  "An order is marked as emptied if all its units were refunded": sql`
    select id from orders
    where "isEmptied" = exists (select 1 from order_lines where "orderId" = orders.id and quantity > "refundedQuantity")`,

  "Each paid order has its confirmation email": sql`
    select id from orders where "paidAt" is not null
    and not exists (select 1 from jobs where kind = 'send-mail' and key = 'order-confirmation ' || orders.id)`,

  "Each coupon's count equals its uses, within its limit": sql`
    select id from coupons left join (
      select "couponId", count("orderId") as used, count(*) as claimed from coupon_uses group by "couponId"
    ) as uses on "couponId" = id
    where "usedCount" <> coalesce(used, 0) or "usedCount" + "heldCount" <> coalesce(claimed, 0) or claimed > "maxUses"`,

  "Each customer's points equal their ledger": sql`
    select min(id) as id from points_ledger left join (
      select "creditId", sum(points) as held from points_draws
      where "checkoutId" in (select id from checkouts where status = 'open') group by "creditId"
    ) as draws on "creditId" = id
    group by "userId", "guestEmail" having sum(points) <> sum(remaining + coalesce(held, 0))`,

  "Each label in use is on a shipped order": sql`
    select labels.id from labels join orders on orders.id = "orderId"
    where labels.status = 'used' and orders.status not in ('shipped', 'delivered')`,
};

export async function checkInvariants(db: Db): Promise<{ rule: string; brokenBy: (string | number)[] }[]> {
  const findings = [];
  for (const [rule, query] of Object.entries(INVARIANTS)) {
    const { rows } = await sql<{ id: string | number }>`${query} limit 10`.execute(db);
    findings.push({ rule, brokenBy: rows.map((row) => row.id) });
  }
  return findings;
}
