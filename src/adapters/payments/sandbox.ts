import { hash, randomUUID } from "node:crypto";
import { compiled } from "#db/compiled.ts";
import type { Db, Row } from "#db/schema.ts";
import { sum } from "#domain/money.ts";
import { found, Refusal } from "#domain/refusal.ts";
import type { Payment, Payments, SandboxBank } from "#shop/ports.ts";
import { outcomeOfCard } from "./sandbox-cards.ts";

type Status = Row<"sandbox_payments">["status"];

const toPayment = ({ status, amount }: Row<"sandbox_payments">): Payment => ({
  status: status === "challenged" ? "unpaid" : status,
  amount,
  currency: "usd",
});

const idFor = (prefix: string, key: string) => `${prefix}_sandbox_${hash("sha256", key, "hex").slice(0, 24)}`;

const paymentWith = compiled((db, id: string) => db.selectFrom("sandbox_payments").selectAll().where("id", "=", id));
const addOnce = compiled((db, payment: Row<"sandbox_payments">) =>
  db
    .insertInto("sandbox_payments")
    .values(payment)
    .onConflict((clash) => clash.doNothing())
    .returning("clientSecret"),
);
const moveUnpaid = compiled((db, match: { id: string; clientSecret?: string }, status: Status) =>
  db
    .updateTable("sandbox_payments")
    .set({ status })
    .where((eb) => eb.and(match))
    .where("status", "in", ["unpaid", "challenged"])
    .returningAll(),
);

/** A card provider for test mode. `notify` is its webhook. */
export function sandboxPayments(db: Db, notify: (paymentId: string) => void): Payments & SandboxBank {
  const read = async (id: string, from = db) => found(await paymentWith(from, id).executeTakeFirst(), "Payment");
  const disputesOf = (paymentId: string, from = db) =>
    from.selectFrom("sandbox_disputes").selectAll().where("paymentId", "=", paymentId).execute();

  return {
    id: "sandbox",
    browserSettings: {},

    async check() {
      await db.selectFrom("sandbox_payments").select("id").limit(1).execute();
    },

    async create({ checkoutId, amount }) {
      const id = idFor("pi", checkoutId);
      const clientSecret = `${id}_secret_${randomUUID()}`;
      const created = await addOnce(db, { id, amount, status: "unpaid", clientSecret }).executeTakeFirst();
      return { id, clientSecret: (created ?? (await read(id))).clientSecret };
    },

    retrieve: async (id) => toPayment(await read(id)),

    cancel: async (id) => toPayment((await moveUnpaid(db, { id }, "cancelled").executeTakeFirst()) ?? (await read(id))),

    refund({ paymentId, amount, key }) {
      const id = idFor("re", key);
      return db.transaction().execute(async (tx) => {
        // A write that changes nothing, to lock the payment.
        await tx.updateTable("sandbox_payments").set({ id: paymentId }).where("id", "=", paymentId).execute();
        const payment = await read(paymentId, tx);
        const earlier = await tx.selectFrom("sandbox_refunds").selectAll().where("paymentId", "=", paymentId).execute();
        if (earlier.some((refund) => refund.id === id)) return { id, amount, status: "succeeded" };
        const left = payment.status === "paid" ? payment.amount - sum(earlier.map((refund) => refund.amount)) : 0;
        const isDisputed = (await disputesOf(paymentId, tx)).some(({ status }) => status !== "won");
        if (amount > left || isDisputed) return { id, amount, status: "failed" };
        await tx.insertInto("sandbox_refunds").values({ id, paymentId, amount, key }).execute();
        return { id, amount, status: "succeeded" };
      });
    },

    async aftermath(paymentId) {
      const refunds = await db.selectFrom("sandbox_refunds").selectAll().where("paymentId", "=", paymentId).execute();
      const disputes = await disputesOf(paymentId);
      return { refunds: refunds.map((refund) => ({ ...refund, status: "succeeded" })), disputes };
    },

    async dispute(paymentId, status, dueAt) {
      const { amount } = await read(paymentId);
      const change =
        status === "open"
          ? db
              .insertInto("sandbox_disputes")
              .values({ id: idFor("dp", paymentId), paymentId, amount, status, dueAt, reason: "fraudulent" })
              .onConflict((clash) => clash.doNothing())
              .returning("id")
          : db
              .updateTable("sandbox_disputes")
              .set({ status })
              .where("paymentId", "=", paymentId)
              .where("status", "=", "open")
              .returning("id");
      if (await change.executeTakeFirst()) return;
      throw new Refusal("conflict", status === "open" ? "A payment is disputed only once." : "No dispute is open.");
    },

    async confirm(id, { clientSecret, cardNumber, challenge }) {
      const outcome = outcomeOfCard(cardNumber, challenge);
      const moved = await moveUnpaid(db, { id, clientSecret }, outcome.status).executeTakeFirst();
      if (!moved) {
        const payment = await read(id);
        if (payment.clientSecret !== clientSecret) throw new Refusal("missing", "Payment not found");
        if (payment.status === "cancelled") throw new Refusal("conflict", "This payment was cancelled.");
        return "succeeded";
      }
      if (outcome.error) throw new Refusal("declined", outcome.error.message, outcome.error);
      if (outcome.status === "challenged") return "requires_action";
      notify(id);
      return "succeeded";
    },
  };
}
