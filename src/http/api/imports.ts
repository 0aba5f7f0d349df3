import type { importCalls } from "#contract/imports.ts";
import type { Handlers } from "#http/handler.ts";
import { exportCustomers } from "#shop/imports/customers/export-customers.ts";
import { exportProducts } from "#shop/imports/products/export-products.ts";
import { progressOf, runImport } from "#shop/imports/run-import.ts";

export const importHandlers: Handlers<typeof importCalls> = {
  "POST /api/admin/products/import": ({ shop, staff, body, query }) =>
    runImport(shop, { ...query, kind: "products", bytes: body, staffName: staff.name }),
  "POST /api/admin/customers/import": ({ shop, staff, body, query }) =>
    runImport(shop, { ...query, kind: "customers", bytes: body, staffName: staff.name }),
  "GET /api/admin/imports/:progressId": ({ params }) => ({ written: progressOf(params.progressId) }),
  "GET /api/admin/exports/products.csv": ({ shop }) => ({ body: exportProducts(shop), filename: "products.csv" }),
  "GET /api/admin/exports/customers.csv": ({ shop }) => ({ body: exportCustomers(shop), filename: "customers.csv" }),
};
