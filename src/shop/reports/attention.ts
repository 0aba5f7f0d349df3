import { type SelectQueryBuilder, sql } from "kysely";
import { ATTENTION, type AttentionKind } from "#domain/attention.ts";
import { OWED_STATUSES } from "#domain/refund.ts";
import { hasRole, type Role } from "#domain/roles.ts";
import { listProducts } from "#shop/catalog/products.ts";
import { heldOrders } from "#shop/orders/find-orders.ts";
import { countReadyToShip } from "#shop/shipping/ready.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { listLots } from "#shop/stock/read-lots.ts";
import { inTrouble } from "#shop/upkeep/stuck-jobs.ts";

const JUST_THE_TOTAL = { limit: 1, offset: 0 };

async function count<Schema, Table extends keyof Schema>(
  query: SelectQueryBuilder<Schema, Table, object>,
): Promise<number> {
  const row = await query.select(sql<number>`count(*)`.as("count")).executeTakeFirstOrThrow();
  return (row as { count: number }).count;
}

/** How much of each kind of work is waiting, for the kinds that this role can do. Each count matches its list. */
export async function whatNeedsAttention(shop: Shop, role: Role): Promise<{ kind: AttentionKind; count: number }[]> {
  const { db } = shop;
  const settings = await settingsOf(shop);
  const { ready, late } = await countReadyToShip(db, shop.now(), settings);
  const counters: Record<AttentionKind, () => number | Promise<number>> = {
    toShip: () => ready,
    late: () => late,
    held: () => count(heldOrders(db, shop.now())),
    lowStock: async () => (await listProducts(db, { ...JUST_THE_TOTAL, stockAtMost: settings.lowStockLevel })).total,
    expiringLots: async () => (await listLots(shop, { ...JUST_THE_TOTAL, status: "expiring" })).total,
    unreadMessages: () => count(db.selectFrom("contact_messages").where("readAt", "is", null)),
    returns: () => count(db.selectFrom("returns").where("status", "=", "requested")),
    owedRefunds: () => count(db.selectFrom("refunds").where("status", "in", OWED_STATUSES)),
    disputes: () => count(db.selectFrom("disputes").where("status", "=", "open")),
    failedJobs: () => count(db.selectFrom("jobs").where(inTrouble("failed"))),
    delayedJobs: () => count(db.selectFrom("jobs").where(inTrouble("delayed"))),
  };
  const kinds = (Object.keys(ATTENTION) as AttentionKind[]).filter((kind) => hasRole(role, ATTENTION[kind]));
  return Promise.all(kinds.map(async (kind) => ({ kind, count: await counters[kind]() })));
}
