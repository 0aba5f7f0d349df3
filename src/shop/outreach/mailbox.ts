import { type Paging, pageOf } from "#db/paging.ts";
import type { Db } from "#db/schema.ts";
import { hasPhrase } from "#db/search.ts";

/** What the sandbox mailer has kept, newest first. */
export async function listSandboxMail(db: Db, { to, search, ...paging }: Paging & { to?: string; search?: string }) {
  const newestFirst = db.selectFrom("sandbox_mail").select("id").orderBy("id", "desc");
  // Ids alone, so that searching, counting and skipping read an index instead of whole messages.
  let query = newestFirst;
  if (to) query = query.where("recipient", "=", to.toLowerCase());
  if (search) query = query.where(hasPhrase(search));
  const { items, total } = await pageOf(query, paging);
  const ids = items.map(({ id }) => id);
  const messages = newestFirst
    .select(["recipient as to", "subject", "text", "html", "headers", "createdAt"])
    .where("id", "in", ids);
  return { items: ids.length > 0 ? await messages.execute() : [], total };
}
