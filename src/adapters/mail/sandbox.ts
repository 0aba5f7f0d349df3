import type { Insertable } from "kysely";
import { compiled } from "#db/compiled.ts";
import type { Db, Tables } from "#db/schema.ts";
import { searchText } from "#domain/search-text.ts";
import type { Mailer } from "#shop/ports.ts";

const keepOnce = compiled((db, mail: Insertable<Tables["sandbox_mail"]>) =>
  db
    .insertInto("sandbox_mail")
    .values(mail)
    .onConflict((clash) => clash.doNothing()),
);

/** Keeps mail in the database, where staff read it in the admin. Like many mailboxes, it keeps one of each Message-ID. */
export function sandboxMailer(db: Db, now: () => number): Mailer {
  return {
    id: "sandbox",
    async send({ to, subject, text, html, headers }, from) {
      const all = Object.entries({ from: `${from.name} <${from.address}>`, to, subject, ...headers });
      const lowerCased = JSON.stringify(Object.fromEntries(all.map(([name, value]) => [name.toLowerCase(), value])));
      await keepOnce(db, {
        recipient: to.toLowerCase(),
        searchText: searchText(to, subject),
        subject,
        text,
        html,
        headers: lowerCased,
        messageId: headers?.["Message-ID"],
        createdAt: now(),
      }).execute();
    },
    async check() {
      await db.selectFrom("sandbox_mail").select("id").limit(1).execute();
    },
  };
}
