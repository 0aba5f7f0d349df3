import { setImmediate as yieldToShoppers } from "node:timers/promises";
import { inBatches } from "#db/batches.ts";
import type { Page } from "#db/paging.ts";
import type { Placed } from "#domain/display-order.ts";
import type { Listing } from "./listings.ts";
import { SearchIndex } from "./search-index.ts";

export interface CatalogFilter {
  category?: string;
  search?: string;
  limit?: number;
  offset: number;
}

const inDisplayOrder = (a: Listing, b: Listing) => a.displayOrder - b.displayOrder || a.id - b.id;

/** Where a listing is, or belongs, in a list that is in display order. */
function positionIn(list: Listing[], listing: Listing): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (inDisplayOrder(list[middle] as Listing, listing) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function listIn(groups: Map<string, Listing[]>, name: string): Listing[] {
  const list = groups.get(name) ?? [];
  groups.set(name, list);
  return list;
}

/** The active products, in memory. `shop/storefront.ts` keeps it current, at a cost that follows what changed. */
export class Catalog {
  readonly #byId = new Map<number, Listing>();
  readonly #index = new SearchIndex();
  readonly #all: Listing[] = [];
  readonly #byCategory = new Map<string, Listing[]>();
  readonly #byFamily = new Map<string, Listing[]>();
  /** Of the listings that the clock alone will outdate. */
  readonly #validUntilById = new Map<number, number>();

  /** Replaces the products that were read again. An id with no listing is no longer for sale. */
  async update(ids: number[], listings: Listing[]): Promise<void> {
    const fresh = new Map(listings.map((listing) => [listing.id, listing]));
    const changed = [...new Set([...ids, ...fresh.keys()])];
    for (const batch of inBatches(changed)) {
      for (const id of batch) this.#replace(id, fresh.get(id));
      if (batch.length < changed.length) await yieldToShoppers();
    }
  }

  /** Takes in new places for any number of products, without reading the rest of them again. */
  rearrange(places: Placed[]): void {
    for (const { id, displayOrder } of places) {
      const listing = this.#byId.get(id);
      if (listing) listing.displayOrder = displayOrder;
    }
    for (const list of [this.#all, ...this.#byCategory.values(), ...this.#byFamily.values()]) list.sort(inDisplayOrder);
  }

  #replace(id: number, listing: Listing | undefined): void {
    const old = this.#byId.get(id);
    if (old) for (const list of this.#listsOf(old)) list.splice(positionIn(list, old), 1);
    this.#index.set(id, listing && `${listing.name}\n${listing.description}`);
    this.#validUntilById.delete(id);
    if (!listing) {
      this.#byId.delete(id);
      return;
    }
    this.#byId.set(id, listing);
    for (const list of this.#listsOf(listing)) list.splice(positionIn(list, listing), 0, listing);
    if (Number.isFinite(listing.validUntil)) this.#validUntilById.set(id, listing.validUntil);
  }

  #listsOf({ category, family }: Listing): Listing[][] {
    return [
      this.#all,
      listIn(this.#byCategory, category),
      ...(family === null ? [] : [listIn(this.#byFamily, family)]),
    ];
  }

  /** When the first listing is outdated by the clock alone. */
  get validUntil(): number {
    return [...this.#validUntilById.values()].reduce((first, time) => Math.min(first, time), Number.POSITIVE_INFINITY);
  }

  outdatedAt(now: number): number[] {
    return [...this.#validUntilById].filter(([, time]) => time <= now).map(([id]) => id);
  }

  get(id: number): Listing | undefined {
    return this.#byId.get(id);
  }

  get categories(): string[] {
    return [...this.#byCategory].flatMap(([name, list]) => (list.length > 0 ? [name] : [])).sort();
  }

  /** Every size in the product's family, cheapest first. */
  sizesOf({ family }: Listing): Listing[] {
    return (family === null ? [] : (this.#byFamily.get(family) ?? [])).toSorted((a, b) => a.price - b.price);
  }

  list({ category, search, limit, offset }: CatalogFilter): Page<Listing> {
    let matches = category ? (this.#byCategory.get(category) ?? []) : this.#all;
    if (search) {
      const hits = this.#index.find(search).flatMap((id) => this.#byId.get(id) ?? []);
      matches = hits.filter((listing) => !category || listing.category === category).sort(inDisplayOrder);
    }
    return { items: matches.slice(offset, limit === undefined ? undefined : offset + limit), total: matches.length };
  }
}
