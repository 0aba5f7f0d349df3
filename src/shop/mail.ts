import { randomUUID } from "node:crypto";
import type { Tx } from "#db/schema.ts";
import type { Settings } from "#domain/settings.ts";
import { type Email, renderEmail } from "#emails/layout.ts";
import { enqueue, type Job } from "./job.ts";
import { type Shop, settingsOf } from "./shop.ts";

export interface Letter {
  to: string;
  email: Email;
  /** The order that this tells its buyer about. Staff then see it on that order's page. */
  orderId?: number;
  /** The same at each try, so that a mailbox can drop the copy that a crash may cause. */
  messageId?: string;
}

/** Sends at once. For jobs only: everything else uses `queueMail`. */
export async function sendMail(shop: Shop, { to, email, messageId }: Letter): Promise<void> {
  const settings: Settings = await settingsOf(shop);
  const message = renderEmail(email, settings, shop);
  const headers = {
    ...(messageId && { "Message-ID": `<${messageId}@${new URL(shop.publicUrl).hostname}>` }),
    ...(email.unsubscribeUrl && {
      "List-Unsubscribe": `<${email.unsubscribeUrl}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }),
  };
  await shop.mailer.send({ to, headers, ...message }, { name: settings.name, address: settings.contactEmail });
}

export const sendMailJob: Job<Letter> = { kind: "send-mail", lane: "mail", run: sendMail };

/** Mails once for each key, after the transaction commits. */
export const queueMail = (shop: Shop, tx: Tx, key: string, letter: Letter): Promise<void> =>
  queueMails(shop, tx, [{ key, letter }]);

export function queueMails(shop: Shop, tx: Tx, mails: { key: string; letter: Letter }[]): Promise<void> {
  const entries = mails.map(({ key, letter }) => ({
    key,
    payload: { ...letter, messageId: `${shop.now()}.${randomUUID()}` },
    ...(letter.orderId && { orderId: letter.orderId, subject: letter.email.subject }),
  }));
  return enqueue(shop, tx, sendMailJob, ...entries);
}
