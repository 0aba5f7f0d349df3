import type { Generated } from "kysely";
import type { Cents } from "#domain/money.ts";
import type { Json, Time } from "./columns.ts";

export interface SandboxTables {
  sandbox_payments: {
    id: string;
    clientSecret: string;
    amount: Cents;
    status: "unpaid" | "challenged" | "paid" | "cancelled";
  };
  sandbox_refunds: { id: string; paymentId: string; amount: Cents; key: string };
  sandbox_mail: {
    id: Generated<number>;
    messageId: string | null;
    recipient: string;
    subject: string;
    /** The recipient and the subject, folded by `searchText`. */
    searchText: string;
    text: string;
    html: string;
    headers: Json<Record<string, string>>;
    createdAt: Time;
  };
}
