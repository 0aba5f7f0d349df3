import { LRUCache } from "lru-cache";

const USES_BEFORE_PREPARING = 50;
/** Each takes memory on every connection. */
const MAX_PREPARED = 100;
const uses = new LRUCache<string, number>({ max: 1000 });
const names = new Map<string, string>();

/** Names a statement that is run often, so that PostgreSQL parses and plans it once. */
export function nameOf(text: string): string | undefined {
  const name = names.get(text);
  // A search's best plan depends on what is searched for.
  if (name || names.size >= MAX_PREPARED || text.length > 3000 || / like | offset /.test(text)) return name;
  const count = (uses.get(text) ?? 0) + 1;
  uses.set(text, count);
  if (count >= USES_BEFORE_PREPARING) names.set(text, `lotline_${names.size}`);
  return undefined;
}
