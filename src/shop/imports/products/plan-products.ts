import type { Db } from "#db/schema.ts";
import { DEFAULT_DISPLAY_ORDER } from "#domain/display-order.ts";
import { MAX_IMPORT_ROWS } from "#domain/imports.ts";
import { batchKey } from "#domain/lot.ts";
import { formatMoney } from "#domain/money.ts";
import { fileUrl } from "#domain/product.ts";
import type { NewProduct, ProductChanges } from "#shop/catalog/products.ts";
import { invalid } from "#shop/csv/cells.ts";
import { quantityReader } from "#shop/csv/numbers.ts";
import { readTable } from "#shop/csv/read.ts";
import { type ImportFile, toPlan } from "#shop/imports/plan.ts";
import { Report } from "#shop/imports/report.ts";
import { type Column, cellsOf, type Facts, HEADINGS, type Product } from "./columns.ts";
import { productsWithStock } from "./export-products.ts";
import { matchProducts } from "./match.ts";
import { ownFormat } from "./own-format.ts";
import { loadPlainText } from "./plain-text.ts";
import { type FileProduct, readProduct } from "./read-product.ts";
import { shopifyFormat } from "./shopify.ts";
import { wooCommerceFormat } from "./woocommerce.ts";

const FORMATS = [shopifyFormat, wooCommerceFormat, ownFormat];

const BLANK_PRODUCT = {
  description: "",
  category: "uncategorized",
  sku: null,
  size: null,
  features: [],
  science: {},
  weightGrams: null,
  restrictedStates: [],
  stripeProductCode: null,
  displayOrder: DEFAULT_DISPLAY_ORDER,
  isActive: true,
  wasActive: false,
};

export interface Addition {
  product: NewProduct & { wasActive: boolean };
  inventory?: number;
  batchNumber?: string;
}

export interface Edit {
  id: number;
  changes: ProductChanges;
  /** The hash of the picture that a new link replaces. */
  oldPicture?: string;
}

async function readProducts(bytes: Uint8Array, report: Report) {
  const table = await readTable(bytes, {
    isHeader: (keys) => FORMATS.some((format) => format.isHeader(keys)),
    needs: "the columns Name and Price, or those of a product export from Shopify or WooCommerce",
    maxRows: MAX_IMPORT_ROWS,
  });
  const format = FORMATS.find((candidate) => candidate.isHeader(table.keys)) ?? ownFormat;
  const rows = format.translate(table, { report, plainText: await loadPlainText() });
  const numbers = rows.flatMap(({ cells }) => [cells.price ?? "", cells.stock ?? "", cells.weightGrams ?? ""]);
  const quantity = quantityReader(numbers, table.separator);
  return { format, products: report.sift(rows, (row) => readProduct(row, quantity, report)) };
}

export async function planProducts(db: Db, { bytes, now }: ImportFile) {
  const report = new Report();
  const { format, products } = await readProducts(bytes, report);
  const stored = await productsWithStock(db, now).execute();
  const batches = new Set((await db.selectFrom("lots").select("batchKey").execute()).map((lot) => lot.batchKey));
  const steps = report.sift(matchProducts(products, stored, report), (product): Addition | Edit | undefined =>
    product.old ? planEdit(product, product.old, report) : planAddition(product, batches, report),
  );
  return toPlan(report.summary(format.name), steps);
}

function planAddition(file: FileProduct, takenBatches: Set<string>, report: Report): Addition {
  const { row, key, facts, familyIfNew, stock, batchNumber, image } = file;
  const { name, price } = facts;
  if (name === undefined) throw invalid("It matches no product, and a new one needs a name.");
  if (price === undefined) throw invalid("A new product needs a price.");
  if (batchNumber) {
    if (takenBatches.has(batchKey(batchNumber))) throw invalid(`Another lot has the batch number ${batchNumber}.`);
    takenBatches.add(batchKey(batchNumber));
  }
  const product = { ...BLANK_PRODUCT, family: familyIfNew || null, ...facts, name, price };
  if (stock === undefined) report.notice(row, "No stock is given, so these start sold out until you receive a lot.");
  if (price === 0) report.notice(row, "The price is $0.00.");
  const shown = { Price: formatMoney(price), Stock: String(stock ?? 0), Status: cellsOf(product).status ?? "" };
  report.count({ row, name, isNew: true, fields: Object.entries(shown).map(([label, to]) => ({ label, to })) });
  return { product: { ...product, importKey: key ?? null, imageSource: image ?? null }, inventory: stock, batchNumber };
}

function planEdit(file: FileProduct, old: Product & { stock: number | null }, report: Report): Edit | undefined {
  const { row, stock, image } = file;
  const { wasActive: _, ...given } = { ...file.facts, science: { ...old.science, ...file.facts.science } };
  const before = cellsOf(old);
  const after = cellsOf({ ...old, ...given, wasActive: old.wasActive || old.isActive });
  const differs = (column: Column) =>
    (after[column] ?? "") !== (before[column] ?? "").replace(/\r\n?/g, "\n") && after[column] !== before[column];
  const columns = (Object.keys(after) as Column[]).filter(differs);
  const fields = columns.map((column) => ({
    label: String(HEADINGS[column]),
    from: before[column] ?? "",
    to: after[column] ?? "",
  }));
  const changed = columns.map((column) => (column === "status" ? "isActive" : column in given ? column : "science"));
  const changes: ProductChanges = Object.fromEntries(
    changed.map((fact) => [fact, (given as Partial<Facts>)[fact as keyof Facts]]),
  );

  const oldPicture = old.image.at(-1)?.hash;
  if (image && image !== old.imageSource && !(oldPicture && image.endsWith(fileUrl(oldPicture)))) {
    changes.imageSource = image;
    fields.push({ label: HEADINGS.image, from: old.imageSource ?? "", to: image });
  }
  if (stock !== undefined && stock !== old.stock)
    report.notice(
      row,
      "The file's stock differs, but an import never changes an existing product's stock. Receive or adjust a lot.",
    );
  report.count({ row, name: old.name, isNew: false, fields });
  return fields.length > 0 ? { id: old.id, changes, oldPicture } : undefined;
}
