import { type SqlBool, sql } from "kysely";
import type { Purchase } from "#domain/checkout.ts";
import type { Customer } from "#shop/caller.ts";
import type { ThreadTask } from "#shop/thread-task.ts";

/** An account, and its address if that is proved. An unproved one may be somebody else's. */
export interface Person {
  userId: number;
  provedEmail: string | null;
}

export const personOf = ({ id, email, verifiedAt }: Customer): Person => ({
  userId: id,
  provedEmail: verifiedAt === null ? null : email,
});

export const isTheirs = (person: Person, { userId, customerEmail }: Purchase): boolean =>
  userId === null ? customerEmail === person.provedEmail : userId === person.userId;

/** Where a person is named in rows that no index leads to. */
export interface Traces {
  /** Checkouts that never became orders. */
  checkoutIds: string[];
  unsentMailIds: number[];
  /** Staff's corrections of their shipping address. */
  auditIds: number[];
  /** Takes the place of their shipping labels, if they have any. */
  blankLabel?: Uint8Array;
}

/** Reads every abandoned checkout and the audit log, and so runs off the main thread. */
export const findTracesTask: ThreadTask<Person, Traces> = {
  name: "find-traces",
  async run(db, person) {
    const theirOrders = db.selectFrom("orders").select("orders.id").where("userId", "=", person.userId);
    const checkoutsIn = (statuses: string) =>
      db
        .selectFrom("checkouts")
        .select("id")
        .where(sql<SqlBool>`status ${sql.raw(statuses)}`)
        .where((eb) =>
          eb.or([
            eb(sql`cast(purchase ->> 'userId' as text)`, "=", String(person.userId)),
            eb(sql`purchase ->> 'customerEmail'`, "=", person.provedEmail).and(sql`purchase ->> 'userId'`, "is", null),
          ]),
        );
    // Each is spelled as its partial index is.
    const checkouts = await checkoutsIn("= 'open'").unionAll(checkoutsIn("in ('released', 'refunded')")).execute();
    const jobsThatAre = (status: "pending" | "failed") =>
      db.selectFrom("jobs").select("id").where("status", "=", sql.lit(status));
    const mail = await db
      .selectFrom("jobs")
      .select("id")
      .where("id", "in", jobsThatAre("pending").unionAll(jobsThatAre("failed")))
      // Not recall notices, which are jobs of their own kind. The expression keeps SQLite off the index of all mail.
      .where(sql`kind || ''`, "in", ["send-mail", "mail-account-link"])
      .where((eb) =>
        eb.or([
          eb("orderId", "in", theirOrders),
          eb(sql`cast(payload ->> 'userId' as text)`, "=", String(person.userId)),
          eb(sql`coalesce(payload ->> 'to', payload ->> 'email')`, "=", person.provedEmail),
        ]),
      )
      .execute();
    const corrections = await db
      .selectFrom("audit_log")
      .select(["id", "target"])
      .where("target", "like", "%/orders/%/address")
      .execute();
    const orderIds = new Set((await theirOrders.execute()).map((order) => String(order.id)));
    const label = await db.selectFrom("labels").select("id").where("orderId", "in", theirOrders).executeTakeFirst();
    return {
      checkoutIds: checkouts.map((row) => row.id),
      unsentMailIds: mail.map((row) => row.id),
      auditIds: corrections.filter(({ target }) => orderIds.has(target.split("/").at(-2) ?? "")).map((row) => row.id),
      blankLabel: label && (await blankLabel()),
    };
  },
};

async function blankLabel(): Promise<Uint8Array> {
  const { LABEL_4X6, writePdf } = await import("#documents/writer.ts");
  return writePdf({ title: "Erased label", size: LABEL_4X6 }, (pdf) =>
    pdf.text("This label was erased when its buyer deleted their account."),
  );
}
