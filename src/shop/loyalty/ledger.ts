import { type ExpressionBuilder, type Insertable, sql } from "kysely";
import { inBatches } from "#db/batches.ts";
import { locked } from "#db/dialect.ts";
import { insert } from "#db/pipeline.ts";
import type { Db, Tables, Tx } from "#db/schema.ts";
import { DAY } from "#domain/duration.ts";
import type { LoyaltyRules, Points } from "#domain/points.ts";
import type { Shop } from "#shop/shop.ts";

/** Whose points: an account's, or without one those that a guest's address has earned. An order is such a value. */
export interface Holder {
  userId: number | null;
  customerEmail: string;
}

/** Some of one credit's points. */
export interface Draw {
  creditId: number;
  points: Points;
}

type Entry = Omit<Insertable<Tables["points_ledger"]>, "createdAt">;

export const holderOf = (customer: { id: number; email: string }): Holder => ({
  userId: customer.id,
  customerEmail: customer.email,
});

export const holderColumns = ({ userId, customerEmail }: Holder) => ({
  userId,
  guestEmail: userId === null ? customerEmail : null,
});

export const heldBy =
  ({ userId, customerEmail }: Holder) =>
  (eb: ExpressionBuilder<Tables, "points_ledger">) =>
    userId === null ? eb("guestEmail", "=", customerEmail) : eb("userId", "=", userId);

/** Appends to the ledger. An entry of no points is left out. */
export async function record(shop: Shop, tx: Tx, ...entries: Entry[]): Promise<void> {
  const rows = entries.filter((entry) => entry.points !== 0).map((entry) => ({ ...entry, createdAt: shop.now() }));
  for (const batch of inBatches(rows)) await insert(tx, "points_ledger", batch);
}

/** The columns that make an entry a credit. */
export const creditOf = (shop: Shop, points: Points, rules: LoyaltyRules) => ({
  points,
  remaining: points,
  expiresAt: shop.now() + rules.expirationDays * DAY,
});

// The zero is a literal, as only that lets either database use the partial index.
export const unspentCredits = (db: Db) => db.selectFrom("points_ledger").where("remaining", ">", sql.lit(0));

/** What can be spent now, the soonest to expire first. */
export function lockSpendable(shop: Shop, tx: Tx, holder: Holder): Promise<Draw[]> {
  return unspentCredits(tx)
    .select(["id as creditId", "remaining as points"])
    .where(heldBy(holder))
    .where("expiresAt", ">", shop.now())
    .orderBy("expiresAt")
    .orderBy("id")
    .$call(locked(tx))
    .execute();
}

export const idsOf = (draws: Draw[]): number[] => draws.map((draw) => draw.creditId);

/** Each draw's points by its credit's id, so that one statement changes them all. */
export function pointsByCredit(column: string, draws: Draw[]) {
  const cases = draws.map(({ creditId, points }) => sql`when ${creditId} then cast(${points} as bigint)`);
  return sql<Points>`case ${sql.ref(column)} ${sql.join(cases, sql` `)} end`;
}

/** Takes points out of their credits, or puts them back. */
export async function shiftCredits(tx: Tx, direction: "+" | "-", draws: Draw[]): Promise<void> {
  for (const batch of inBatches(draws)) {
    await tx
      .updateTable("points_ledger")
      .set((eb) => ({ remaining: eb("remaining", direction, pointsByCredit("id", batch)) }))
      .where("id", "in", idsOf(batch))
      .execute();
  }
}

/** Gives an account what its address earned as a guest. Only for a mailbox that has been proved. */
export async function claimGuestPoints(tx: Tx, userId: number, email: string): Promise<void> {
  await tx.updateTable("points_ledger").set({ userId, guestEmail: null }).where("guestEmail", "=", email).execute();
}
