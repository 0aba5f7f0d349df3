import { inBatches } from "#db/batches.ts";
import { locked } from "#db/dialect.ts";
import type { Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { giveWay } from "#shop/give-way.ts";
import type { Shop } from "#shop/shop.ts";
import { record, unspentCredits } from "./ledger.ts";

const CREDITS_AT_ONCE = 200;

/** Writes off what is left of these credits, and says how many there were. */
export async function lapse(
  shop: Shop,
  tx: Tx,
  credits: ReturnType<typeof unspentCredits>,
  description = "Points expired",
): Promise<number> {
  const rows = await credits.select(["id", "userId", "guestEmail", "orderId", "remaining"]).$call(locked(tx)).execute();
  for (const batch of inBatches(rows)) {
    await tx
      .updateTable("points_ledger")
      .set((eb) => ({ lapsed: eb("lapsed", "+", eb.ref("remaining")), remaining: 0 }))
      .where(
        "id",
        "in",
        batch.map((row) => row.id),
      )
      .execute();
    const entries = batch.map(({ userId, guestEmail, orderId, remaining }) => {
      return { userId, guestEmail, orderId, description, cause: "expired" as const, points: -remaining };
    });
    await record(shop, tx, ...entries);
  }
  return rows.length;
}

/** Records expiries in the ledger. A point cannot be spent past its time, however late this runs. */
export async function expirePoints(shop: Shop): Promise<void> {
  const due = (tx: Tx) => unspentCredits(tx).where("expiresAt", "<=", shop.now()).limit(CREDITS_AT_ONCE);
  while ((await transact(shop.db, (tx) => lapse(shop, tx, due(tx)))) === CREDITS_AT_ONCE) {
    // SQLite never yields by itself, and shoppers are waiting.
    await giveWay();
  }
}

/** Ends an account's points. Its rows stay, without a holder, since a later refund needs them. */
export async function forfeitPoints(shop: Shop, tx: Tx, userId: number): Promise<void> {
  await lapse(shop, tx, unspentCredits(tx).where("userId", "=", userId), "Account deleted");
  await tx
    .updateTable("points_ledger")
    .set({ description: "Adjusted by staff" })
    .where("userId", "=", userId)
    .where("cause", "=", "adjusted")
    .execute();
  await tx.updateTable("points_ledger").set({ userId: null }).where("userId", "=", userId).execute();
}
