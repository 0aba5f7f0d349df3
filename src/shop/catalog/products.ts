import type { ExpressionBuilder } from "kysely";
import { compiled } from "#db/compiled.ts";
import { type Paging, pageOf } from "#db/paging.ts";
import type { Db, Row, Tables, Tx } from "#db/schema.ts";
import { contains } from "#db/search.ts";
import { markChanged, transact } from "#db/transact.ts";
import { BEST_SELLER_ABOVE, type ImageSize, imageLinks } from "#domain/product.ts";
import { found, Refusal } from "#domain/refusal.ts";
import type { Shop } from "#shop/shop.ts";

type Editable = Omit<Row<"products">, "id" | "wasActive" | "orderCount" | "version" | "createdAt">;
export type ProductChanges = Partial<Editable>;
export type NewProduct = ProductChanges & Pick<Editable, "name" | "description" | "price" | "category">;

export function toColumns<Fields extends ProductChanges>({
  image,
  features,
  science,
  restrictedStates,
  ...plain
}: Fields) {
  const asJson = (value: unknown) => (value === undefined ? undefined : JSON.stringify(value));
  return {
    ...plain,
    image: asJson(image),
    features: asJson(features),
    science: asJson(science),
    restrictedStates: asJson(restrictedStates),
  };
}

export async function insertProduct(shop: Shop, tx: Tx, product: NewProduct): Promise<number> {
  const { id } = await tx
    .insertInto("products")
    .values({ ...toColumns(product), createdAt: shop.now() })
    .returning("id")
    .executeTakeFirstOrThrow();
  markChanged(tx, [id]);
  return id;
}

/** What every edit sets beside its own changes. */
export const recordEdit = (eb: ExpressionBuilder<Tables, "products">) => ({
  wasActive: eb.or([eb.ref("wasActive"), eb.ref("isActive")]).$castTo<boolean>(),
  version: eb("version", "+", 1),
});

/** With a `version`, it refuses to overwrite what somebody else has saved since that version was read. */
export async function updateProduct(tx: Tx, id: number, changes: ProductChanges, version?: number): Promise<void> {
  const updated = await tx
    .updateTable("products")
    .set((eb) => ({ ...toColumns(changes), ...recordEdit(eb) }))
    .where("id", "=", id)
    .$if(version !== undefined, (query) => query.where("version", "=", version as number))
    .returning("id")
    .executeTakeFirst();
  if (!updated) {
    await readProduct(tx, id);
    throw new Refusal("conflict", "Someone else changed this product while you were editing it.");
  }
  markChanged(tx, [id]);
}

export function editProduct(shop: Shop, id: number, { version, ...changes }: ProductChanges & { version?: number }) {
  return transact(shop.db, async (tx) => {
    await updateProduct(tx, id, changes, version);
    return readProduct(tx, id);
  });
}

/** The version stays as it is, since an edit made meanwhile cannot overwrite a picture. */
export async function setProductImage(tx: Tx, id: number, image: ImageSize[]): Promise<void> {
  await tx.updateTable("products").set(toColumns({ image })).where("id", "=", id).execute();
  markChanged(tx, [id]);
}

const addToOrderCounts = compiled((db, productIds: number[]) =>
  db
    .updateTable("products")
    .set((eb) => ({ orderCount: eb("orderCount", "+", 1) }))
    .where("id", "in", productIds)
    .where("orderCount", "<=", BEST_SELLER_ABOVE)
    .returning(["id", "orderCount"]),
);

/** Counts an order toward Best Seller. Counting stops there, so popular products are not rewritten by every order. */
export async function countOrder(tx: Tx, productIds: number[]): Promise<void> {
  const counted = await addToOrderCounts(tx, productIds).execute();
  markChanged(
    tx,
    counted.filter((row) => row.orderCount > BEST_SELLER_ABOVE).map((row) => row.id),
  );
}

const inventory = (eb: ExpressionBuilder<Tables, "products">) =>
  eb
    .selectFrom("lots")
    .whereRef("lots.productId", "=", "products.id")
    .where("status", "=", "released")
    .select(({ fn, lit }) => fn.coalesce(fn.sum<number>("onHand"), lit(0)).as("units"))
    .$asScalar()
    .$notNull();

const withInventory = (db: Db) =>
  db
    .selectFrom("products")
    .selectAll()
    .select((eb) => inventory(eb).as("inventory"));

export async function readProduct(db: Db, id: number) {
  const product = found(await withInventory(db).where("id", "=", id).executeTakeFirst(), "Product");
  return { ...product, ...imageLinks(product.image) };
}

export async function listProducts(
  db: Db,
  { search, isActive, stockAtMost, ...paging }: Paging & { search?: string; isActive?: boolean; stockAtMost?: number },
) {
  let query = withInventory(db).orderBy("displayOrder").orderBy("id");
  if (isActive !== undefined) query = query.where("isActive", "=", isActive);
  if (stockAtMost !== undefined) query = query.where("isActive", "=", true).where(inventory, "<=", stockAtMost);
  if (search) query = query.where((eb) => eb.or(["name", "sku", "family"].map((column) => contains(column, search))));
  const { items, total } = await pageOf(query, paging);
  return { items: items.map((product) => ({ ...product, ...imageLinks(product.image) })), total };
}
