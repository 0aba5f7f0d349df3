import { groupBy } from "#db/batches.ts";
import { listAsCustomers } from "#db/customers.ts";
import type { Db } from "#db/schema.ts";
import { MAX_IMPORT_ROWS } from "#domain/imports.ts";
import { type ImportedAccount, openImportedAccounts } from "#shop/accounts/imported.ts";
import { invalid } from "#shop/csv/cells.ts";
import { readTable } from "#shop/csv/read.ts";
import { type Importer, type ImportFile, toPlan } from "#shop/imports/plan.ts";
import { Report } from "#shop/imports/report.ts";
import { type Consent, recordConsents, type Subscriber } from "#shop/outreach/consent.ts";
import { type FileCustomer, isCustomerHeader, readCustomer } from "./read-customer.ts";

interface Step {
  listing?: { email: string; name: string };
  account?: ImportedAccount;
  consent?: Consent;
}

type Known = Pick<Subscriber, "status" | "source">;

/** A plain "no" takes back only what an earlier import gave, not a sign-up made here. */
function nextStatus(said: FileCustomer["consent"], known: Known | undefined): Consent["status"] | undefined {
  if (known?.status === "unsubscribed") return undefined;
  if (said === "unsubscribed" || (said === "no" && known?.source === "import")) return "unsubscribed";
  return said === "yes" && known?.status !== "subscribed" ? "subscribed" : undefined;
}

async function planCustomers(db: Db, { bytes }: ImportFile) {
  const report = new Report();
  const { keys, rows } = await readTable(bytes, {
    isHeader: isCustomerHeader,
    needs: "the column Email, as in a customer export from Shopify",
    maxRows: MAX_IMPORT_ROWS,
  });
  const customers = report.sift(rows, (row) => readCustomer(row, report));
  const rowsByEmail = groupBy(customers, ({ details }) => details.email);
  const emailsIn = async (table: "users" | "customers") =>
    new Set((await db.selectFrom(table).select("email").execute()).map(({ email }) => email));
  const [accounts, listed] = [await emailsIn("users"), await emailsIn("customers")];
  const consents = await db.selectFrom("subscribers").select(["email", "status", "source"]).execute();
  const subscribers = new Map(consents.map((known) => [known.email, known]));

  const steps = report.sift(customers, ({ row, details, wantsAccount }): Step | undefined => {
    const { email, firstName, lastName } = details;
    const repeats = rowsByEmail.get(email) ?? [];
    if (repeats[0]?.row !== row) throw invalid(`It has the same email address as row ${repeats[0]?.row}.`);
    const known = subscribers.get(email);
    const isNew = !listed.has(email);
    if (isNew && known?.source === "account-deleted") throw invalid("This person has deleted their account here.");

    // Where an address's rows disagree, the most reluctant counts.
    const said = (["unsubscribed", "no", "yes"] as const).find((word) => repeats.some((one) => one.consent === word));
    const status = nextStatus(said, known);
    const opensAccount = wantsAccount && !accounts.has(email);
    if (said === "yes" && known?.status === "unsubscribed")
      report.notice(row, "An address that has unsubscribed stays so.");
    if (accounts.has(email)) report.notice(row, "An account that exists keeps its own name, phone and addresses.");

    const fields = [
      ...(opensAccount ? [{ label: "Account", to: "without a password" }] : []),
      ...(status ? [{ label: "Marketing", from: known?.status, to: status }] : []),
    ];
    report.count({ row, name: email, isNew, fields });
    if (!isNew && fields.length === 0) return undefined;
    return {
      listing: isNew ? { email, name: `${firstName} ${lastName}`.trim() } : undefined,
      account: opensAccount ? details : undefined,
      consent: status && { email, firstName, status },
    };
  });
  return toPlan(report.summary(keys.includes("hasaccount") ? "Lotline" : "Shopify"), steps);
}

export const customerImporter: Importer<Step> = {
  plan: { name: "plan-customer-import", run: planCustomers },
  async write(shop, tx, steps) {
    await openImportedAccounts(
      shop,
      tx,
      steps.flatMap(({ account }) => account ?? []),
    );
    await listAsCustomers(
      tx,
      steps.flatMap(({ listing }) => listing ?? []),
      shop.now(),
    );
    await recordConsents(
      shop,
      tx,
      "import",
      steps.flatMap(({ consent }) => consent ?? []),
    );
  },
};
