import { transact } from "#db/transact.ts";
import type { Copy, SubscriberStatus } from "#domain/outreach.ts";
import { Refusal } from "#domain/refusal.ts";
import { type Email, renderEmail } from "#emails/layout.ts";
import { marketingEmail, type Placeholders } from "#emails/marketing.ts";
import { giveWay } from "#shop/give-way.ts";
import { queueMail, sendMail } from "#shop/mail.ts";
import { newToken } from "#shop/secrets.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { subscriptionLink } from "./consent.ts";

/** How many mails one transaction queues. */
export const BATCH_SIZE = 200;

async function placeholdersFor(shop: Shop, email: string, firstName: string | null): Promise<Placeholders> {
  return { name: firstName || "there", email, shop: (await settingsOf(shop)).name, url: shop.publicUrl };
}

/**
 * The one way in which marketing mail leaves. Consent is read now, not when the mail was queued, so unsubscribing
 * also stops what is waiting. Returns whether it was sent.
 */
export async function sendToSubscriber(
  shop: Shop,
  subscriberId: number,
  allowed: SubscriberStatus[],
  write: (placeholders: Placeholders) => Email,
): Promise<boolean> {
  // SQLite answers without yielding, so a batch of mail would otherwise run as one long task.
  await giveWay();
  const subscriber = await shop.db
    .selectFrom("subscribers")
    // Anybody can register an address under any name, so only a proved account lends its own.
    .leftJoin("users", (join) => join.onRef("users.email", "=", "subscribers.email").on("verifiedAt", "is not", null))
    .select(["subscribers.email", "subscribers.firstName", "users.firstName as accountName", "token"])
    .where("subscribers.id", "=", subscriberId)
    .where("subscribers.status", "in", allowed)
    .executeTakeFirst();
  if (!subscriber) return false;
  const { email: to, accountName, firstName, token } = subscriber;
  const email = write(await placeholdersFor(shop, to, accountName || firstName));
  await sendMail(shop, { to, email: { ...email, unsubscribeUrl: subscriptionLink(shop, token) } });
  return true;
}

export const sendCopy = (shop: Shop, subscriberId: number, copy: Copy): Promise<boolean> =>
  sendToSubscriber(shop, subscriberId, ["subscribed"], (placeholders) => marketingEmail(copy, placeholders));

async function sampleOf(shop: Shop, copy: Copy, to: string): Promise<Email> {
  const email = marketingEmail(copy, await placeholdersFor(shop, to, null));
  return { ...email, unsubscribeUrl: subscriptionLink(shop, "sample") };
}

export async function previewCopy(shop: Shop, copy: Copy) {
  return renderEmail(await sampleOf(shop, copy, "subscriber@example.com"), await settingsOf(shop), shop);
}

export async function sendTestCopy(shop: Shop, { to, ...copy }: Copy & { to: string }): Promise<void> {
  const known = await shop.db.selectFrom("subscribers").select("status").where("email", "=", to).executeTakeFirst();
  if (known?.status === "unsubscribed") throw new Refusal("conflict", `${to} has unsubscribed.`);
  const email = await sampleOf(shop, { ...copy, subject: `[Test] ${copy.subject}` }, to);
  await transact(shop.db, (tx) => queueMail(shop, tx, `test:${newToken()}`, { to, email }));
}
