import type { Updateable } from "kysely";
import { inBatches } from "#db/batches.ts";
import { compiled } from "#db/compiled.ts";
import { locked } from "#db/dialect.ts";
import { finishJobs } from "#db/outbox.ts";
import { write } from "#db/pipeline.ts";
import type { Tables, Tx } from "#db/schema.ts";
import type { Address } from "#domain/address.ts";
import type { Purchase } from "#domain/checkout.ts";
import type { Parcel } from "#domain/shipping.ts";
import { deleteFile, storeFile } from "#shop/files/files.ts";
import { forgetSubscriber } from "#shop/outreach/consent.ts";
import { newToken } from "#shop/secrets.ts";
import type { Shop } from "#shop/shop.ts";
import type { Traces } from "./traces.ts";

// Erasure is the one writer that crosses every folder's tables, so that one page lists where personal data lives.

/** Also reads well after "Hello" in a recall notice. */
const NOBODY = "Former customer";
/** A domain that can never receive mail. */
const NO_MAILBOX = "erased@account.invalid";

const withoutStreet = (address: Address): Address => ({ ...address, address: "", address2: "" });

const changeOrder = compiled((db, id: number, changes: Updateable<Tables["orders"]>) =>
  db.updateTable("orders").set(changes).where("id", "=", id),
);
const changeLabel = compiled((db, id: number, changes: Updateable<Tables["labels"]>) =>
  db.updateTable("labels").set(changes).where("id", "=", id),
);
const changeCheckout = compiled((db, id: string, changes: Updateable<Tables["checkouts"]>) =>
  db.updateTable("checkouts").set(changes).where("id", "=", id),
);

export async function eraseOrders(shop: Shop, tx: Tx, userId: number, blankLabel: Uint8Array | undefined) {
  const theirs = tx.selectFrom("orders").where("userId", "=", userId);
  const orders = await theirs
    .select(["id", "checkoutId", "customerEmail", "shippingAddress"])
    .$call(locked(tx))
    .execute();
  const ids = theirs.select("id");

  await tx.deleteFrom("order_qualifications").where("orderId", "in", ids).execute();
  await tx.deleteFrom("order_events").where("orderId", "in", ids).where("kind", "in", ["note", "address"]).execute();
  await tx.updateTable("returns").set({ reason: "", note: "" }).where("orderId", "in", ids).execute();
  await tx.updateTable("batch_orders").set({ problem: null }).where("orderId", "in", ids).execute();
  await tx
    .updateTable("coupon_uses")
    .set({ email: NO_MAILBOX })
    .where("checkoutId", "in", theirs.select("checkoutId"))
    .execute();
  if (blankLabel) await eraseLabels(shop, tx, userId, Buffer.from(blankLabel));

  for (const { id, shippingAddress } of orders) {
    await write(
      tx,
      changeOrder(tx, id, {
        userId: null,
        customerName: NOBODY,
        searchText: "",
        shippingAddress: JSON.stringify(withoutStreet(shippingAddress)),
        accessKey: newToken(),
        erasedAt: shop.now(),
      }),
    );
  }
  return orders;
}

async function eraseLabels(shop: Shop, tx: Tx, userId: number, bytes: Buffer): Promise<void> {
  const blank = await storeFile(shop, tx, { bytes, contentType: "application/pdf", isPublic: false });
  const labels = await tx
    .selectFrom("labels")
    .innerJoin("orders", "orders.id", "orderId")
    .select(["labels.id", "parcel", "fileHash"])
    .where("userId", "=", userId)
    .execute();
  for (const { id, parcel, fileHash } of labels) {
    const kept: Parcel = { ...parcel, to: { name: NOBODY, address: withoutStreet(parcel.to.address) } };
    await write(tx, changeLabel(tx, id, { parcel: JSON.stringify(kept), fileHash: fileHash && blank }));
  }
  for (const { fileHash } of labels) if (fileHash) await deleteFile(tx, fileHash);
}

/** Each keeps the deleted account's id, so that money which still arrives for one is refunded and not shipped. */
export async function eraseCheckouts(tx: Tx, userId: number, ids: string[]): Promise<void> {
  for (const batch of inBatches(ids)) {
    const checkouts = await tx.selectFrom("checkouts").select(["id", "purchase"]).where("id", "in", batch).execute();
    for (const { id, purchase } of checkouts) {
      const { quote, couponCode, statementVersion, shippingAddress } = purchase;
      const nobody = {
        customerEmail: NO_MAILBOX,
        customerName: NOBODY,
        shippingAddress: withoutStreet(shippingAddress),
      };
      const kept: Purchase = { userId, quote, couponCode, statementVersion, ...nobody };
      await write(tx, changeCheckout(tx, id, { purchase: JSON.stringify(kept), browser: "", visitor: "" }));
    }
  }
}

export async function eraseTraces(tx: Tx, { unsentMailIds, auditIds }: Traces): Promise<void> {
  for (const ids of inBatches(unsentMailIds)) await finishJobs(tx, ids);
  for (const ids of inBatches(auditIds))
    await tx.updateTable("audit_log").set({ details: "{}" }).where("id", "in", ids).execute();
}

/** What is filed under a proved address. An unsubscribed address stays on the suppression list. */
export async function eraseMailbox(shop: Shop, tx: Tx, email: string): Promise<void> {
  await tx.deleteFrom("contact_messages").where("email", "=", email).execute();
  await tx.deleteFrom("sandbox_mail").where("recipient", "=", email).execute();
  await forgetSubscriber(shop, tx, email);
}

/** Takes addresses that nobody uses any more off staff's list. A block outlasts the account, without the name. */
export async function unlistCustomers(tx: Tx, emails: string[]): Promise<void> {
  for (const email of new Set(emails)) {
    const account = tx.selectFrom("users").select("id").where("email", "=", email);
    const order = tx.selectFrom("orders").select("id").where("customerEmail", "=", email).where("erasedAt", "is", null);
    if (await account.unionAll(order).limit(1).executeTakeFirst()) continue;
    await tx.deleteFrom("customers").where("email", "=", email).where("blockedAt", "is", null).execute();
    await tx.updateTable("customers").set({ name: "", searchText: email }).where("email", "=", email).execute();
  }
}
