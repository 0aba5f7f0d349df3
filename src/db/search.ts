import { type Expression, type SqlBool, sql } from "kysely";
import { searchText, searchWords } from "#domain/search-text.ts";

/** `%` and `_` in the text mean themselves. */
const patternFor = (text: string) => `%${text.replace(/[\\%_]/g, "\\$&")}%`;

/** Whether a column holds the text, whatever the letter case. */
export const contains = (column: string, text: string): Expression<SqlBool> =>
  sql<SqlBool>`lower(${sql.ref(column)}) like lower(${patternFor(text)}) escape '\\'`;

/** Whether a row's `searchText` holds the text. It is folded when written, as folding 100,000 rows is too slow. */
export const hasPhrase = (text: string): Expression<SqlBool> =>
  sql<SqlBool>`"searchText" like ${patternFor(searchText(text))} escape '\\'`;

/** The same for every word, in any order. */
export function hasWords(search: string): Expression<SqlBool> {
  const conditions = searchWords(search).map(hasPhrase);
  return conditions.length > 0 ? sql<SqlBool>`(${sql.join(conditions, sql` and `)})` : sql.lit(true);
}
