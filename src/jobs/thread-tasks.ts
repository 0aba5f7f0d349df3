import { summaryTask } from "#shop/analytics/summary.ts";
import { evidenceTask } from "#shop/disputes/evidence.ts";
import { inspectPdfTask } from "#shop/files/check-pdf.ts";
import { unusedPicturesTask } from "#shop/files/unused-pictures.ts";
import { customerImporter } from "#shop/imports/customers/import-customers.ts";
import { productImporter } from "#shop/imports/products/import-products.ts";
import { planRateImportTask } from "#shop/imports/tax-rates/import-rates.ts";
import { receiptTask } from "#shop/orders/receipt.ts";
import { countAudienceTask } from "#shop/outreach/audiences.ts";
import { findTracesTask } from "#shop/privacy/traces.ts";
import { lotAccountTask, lotOrdersTask } from "#shop/recalls/report.ts";
import { reportTasks } from "#shop/reports/books.ts";
import { paperTasks } from "#shop/shipping/papers.ts";
import { vialLabelsTask } from "#shop/stock/vial-labels.ts";
import type { ThreadTask } from "#shop/thread-task.ts";
import { dailyBackupTask } from "#shop/upkeep/backups.ts";

/** Every task that `shop.offThread` can run. */
export const threadTasks: ThreadTask[] = [
  findTracesTask,
  receiptTask,
  ...reportTasks,
  dailyBackupTask,
  evidenceTask,
  planRateImportTask,
  productImporter.plan,
  customerImporter.plan,
  summaryTask,
  inspectPdfTask,
  lotAccountTask,
  lotOrdersTask,
  vialLabelsTask,
  ...paperTasks,
  countAudienceTask,
  unusedPicturesTask,
];
