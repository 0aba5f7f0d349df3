import { type SelectQueryBuilder, sql } from "kysely";

export interface Paging {
  limit: number;
  offset: number;
}

export interface Page<T> {
  items: T[];
  total: number;
}

/** One page of an ordered query, with the count of all its rows. */
export async function pageOf<Schema, Table extends keyof Schema, Output>(
  query: SelectQueryBuilder<Schema, Table, Output>,
  { limit, offset }: Paging,
): Promise<Page<Output>> {
  const items = (await query.limit(limit).offset(offset).execute()) as Output[];
  const isLastPage = items.length < limit && (items.length > 0 || offset === 0);
  if (isLastPage) return { items, total: offset + items.length };
  const counting = query.clearSelect().clearOrderBy().select(sql<number>`count(*)`.as("total"));
  const { total } = (await counting.executeTakeFirstOrThrow()) as { total: number };
  return { items, total };
}
