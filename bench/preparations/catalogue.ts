import { randomInt } from "node:crypto";
import { PDFDocument } from "@cantoo/pdf-lib";
import sharp from "sharp";
import { MAX_VIAL_LABELS } from "#domain/lot.ts";
import type { Json } from "../support/client.ts";
import { type Stage, shared } from "../support/stage.ts";
import { productAt } from "../vendure/catalogue.mjs";
import { csvOf, manyOrders, newProduct, unique } from "./fixtures.ts";
import { receivedReturn } from "./orders.ts";
import { type Make, on, type Preparations, type Prepare } from "./preparation.ts";

// Product 1 is the generated history's best seller, so the examples' lot 1 is in more orders than any other.
const BEST_SELLER = 1;
const REASON = { reason: "Failed a retest" };
const CERTIFICATE = { kind: "purity", lab: "Example Laboratory", testedOn: "2024-05-01", result: "99.4% by HPLC" };

export const productsFile = (first: number, count: number, markup = 0): Buffer =>
  csvOf("Name,Description,SKU,Price,Category,Inventory", count, (index) => {
    const { name, description, sku, price } = productAt(first + index);
    return `${name},"${description}",${sku},${(price + markup) / 100},imported,25`;
  });

/** As large as a camera's, and never the same twice, since a known file is not stored again. */
function photo(): Promise<Buffer> {
  const noise = { type: "gaussian", mean: 128, sigma: 30 } as const;
  return sharp({ create: { width: 300, height: 200, channels: 3, background: "#fff", noise } })
    .jpeg()
    .toBuffer()
    .then((small) => sharp(small).resize(3000).jpeg().toBuffer());
}

async function certificateFile(): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawImage(await pdf.embedJpg(await photo()));
  return Buffer.from(await pdf.save());
}

const uploadPhoto: Prepare = async () => ({ file: await photo() });

const withPhotoAt =
  (path: string): Prepare =>
  async ({ owner }) => {
    await owner.call("PUT", path, await photo());
    return {};
  };

const addLot = ({ owner }: Stage, productId: number, status = "released"): Promise<Json> =>
  owner.post(`/api/admin/products/${productId}/lots`, { batchNumber: unique("LOT"), quantity: 5000, status });

const newLot =
  (status?: string): Make =>
  (stage) =>
    addLot(stage, 5, status);

/** A lot in unshipped orders, with a second one that could replace it. */
async function lotInOrders(stage: Stage, count: number) {
  const product = await newProduct(stage);
  const { id } = await addLot(stage, product.id);
  const orders = await manyOrders(stage, count, { items: [{ id: product.id, quantity: 2 }] });
  await addLot(stage, product.id);
  return { id, orders };
}

async function recalledLot(stage: Stage, count: number) {
  const lot = await lotInOrders(stage, count);
  await stage.owner.post(`/api/admin/lots/${lot.id}/recall`, REASON);
  return lot;
}

// Enough for every try at moving a hundred.
const bigRecall = shared((stage) => recalledLot(stage, 400));
const ofBusyLots = { "of the best seller": () => ({}), "with 400 held orders": on(bigRecall) };

const heldOrder: Prepare = async (stage) => {
  const { id, orders } = await recalledLot(stage, 1);
  return { params: { id: orders[0].id }, body: { fromLotId: id } };
};

async function certifiedLot(stage: Stage) {
  const { id } = await addLot(stage, 5);
  const path = `/api/admin/lots/${id}/certificates?${new URLSearchParams(CERTIFICATE)}`;
  const { certificates } = await stage.owner.post(path, await certificateFile());
  return { id, certificateId: certificates[0].id };
}

export const catalogue: Preparations = {
  "GET /api/content/:page": () => ({ params: { page: "privacy-policy" } }),
  "PUT /api/admin/settings/logo": uploadPhoto,
  "DELETE /api/admin/settings/logo": withPhotoAt("/api/admin/settings/logo"),

  "POST /api/admin/products": () => ({ body: { name: unique("Sample"), inventory: 100 } }),
  "PATCH /api/admin/products/:id": () => ({ body: { price: randomInt(2000, 9000) / 100 } }),
  "POST /api/admin/products/:id/move": {
    "from last to first": async ({ owner }) => {
      await owner.post("/api/admin/products/6/move", { position: 1_000_000 });
      return { params: { id: 6 }, body: { position: 1 } };
    },
    "from first to the middle": async ({ owner }) => {
      await owner.post("/api/admin/products/6/move", { position: 1 });
      const { headers } = await owner.send("GET", "/api/admin/products?limit=1");
      // Only the first has to make room among thousands that share a place.
      return {
        isOnlyTry: true,
        params: { id: 6 },
        body: { position: Math.ceil(Number(headers["x-total-count"]) / 2) },
      };
    },
  },
  "PUT /api/admin/products/:id/image": uploadPhoto,
  "DELETE /api/admin/products/:id/image": withPhotoAt(`/api/admin/products/${BEST_SELLER}/image`),
  "POST /api/admin/products/import": {
    "of 1,000 new prices": () => ({ file: productsFile(400_000, 1000, randomInt(100_000)) }),
  },

  "POST /api/admin/products/:id/lots": () => ({ body: { batchNumber: unique("LOT"), quantity: 500 } }),
  "PATCH /api/admin/lots/:id": () => ({ body: { purity: randomInt(9800, 10_000) / 100 } }),
  "POST /api/admin/lots/:id/release": on(newLot("quarantined")),
  "POST /api/admin/lots/:id/quarantine": ({ owner }) => ({
    undo: ({ id }) => owner.post(`/api/admin/lots/${id}/release`),
  }),
  "POST /api/admin/lots/:id/returned-units": async (stage) => {
    await receivedReturn(stage);
    return { params: { id: 2 } };
  },
  "GET /api/admin/lots/:id/labels.pdf": {
    "of one": () => ({}),
    [`of ${MAX_VIAL_LABELS}`]: () => ({ query: { count: MAX_VIAL_LABELS } }),
  },
  "POST /api/admin/lots/:id/certificates": async () => ({ query: CERTIFICATE, file: await certificateFile() }),
  "PUT /api/admin/lots/:id/certificates/:certificateId": async (stage) => ({
    params: { certificateId: (await certifiedLot(stage)).certificateId },
  }),
  "DELETE /api/admin/lots/:id/certificates/:certificateId": async (stage) => ({ params: await certifiedLot(stage) }),

  "GET /api/admin/lots/:id/recall": ofBusyLots,
  "GET /api/admin/lots/:id/orders": ofBusyLots,
  "GET /api/admin/lots/:id/orders.csv": ofBusyLots,
  "POST /api/admin/lots/:id/recall": {
    "of the best seller": (stage) => ({ isOnlyTry: true, undo: () => addLot(stage, BEST_SELLER) }),
    "with 300 unshipped orders": on((stage) => lotInOrders(stage, 300)),
  },
  "POST /api/admin/lots/:id/move-orders": on(bigRecall),
  "GET /api/admin/orders/:id/recalled-items": heldOrder,
  "POST /api/admin/orders/:id/move-lot": heldOrder,
};
