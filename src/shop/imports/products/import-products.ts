import { insertProducts, updateProducts } from "#shop/catalog/bulk.ts";
import type { Importer } from "#shop/imports/plan.ts";
import { openLots } from "#shop/stock/opening-lots.ts";
import { queuePictures } from "./pictures.ts";
import { type Addition, type Edit, planProducts } from "./plan-products.ts";

export const productImporter: Importer<Addition | Edit> = {
  plan: { name: "plan-product-import", run: planProducts },
  async write(shop, tx, steps, { number, staffName }) {
    const additions = steps.filter((step) => "product" in step);
    const edits = steps.filter((step) => "id" in step);
    const ids = await insertProducts(
      shop,
      tx,
      additions.map(({ product }) => product),
    );
    const added = additions.map((addition, index) => ({ ...addition, productId: ids[index] as number }));
    await openLots(shop, tx, added, { staffName, mayRename: true });
    await updateProducts(tx, edits);
    await queuePictures(shop, tx, number, [
      ...added.map(({ productId, product }) => ({ id: productId, link: product.imageSource })),
      ...edits.map(({ id, changes, oldPicture }) => ({ id, link: changes.imageSource, oldPicture })),
    ]);
  },
};
