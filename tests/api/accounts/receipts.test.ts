import { expect, test } from "vitest";
import { newCustomer } from "../../support/accounts.ts";
import { units } from "../../support/buyer.ts";
import { pdfText } from "../../support/pdf.ts";
import { openShop } from "../../support/shop.ts";
import { ok } from "../../support/visitor.ts";

test("a receipt names the lots and the amounts, and shows a refund", async () => {
  const shop = await openShop();
  const customer = await newCustomer(shop);
  const product = await shop.addProduct({ name: "BPC-157", price: 50, batchNumber: "B-77" });
  const order = await customer.buy(units(product, 2));
  await ok(
    shop.admin.post(`/api/admin/orders/${order.id}/refunds`, { items: [{ productId: product.id, quantity: 1 }] }),
  );
  const text = await pdfText(await ok(customer.get(`/api/orders/${order.id}/receipt.pdf`)));
  for (const part of [
    "1 Test Street",
    "BPC-157 B-77 2 $50.00 $100.00",
    "Total $109.95",
    "Refunded -$50.00",
    "Net paid $59.95",
  ])
    expect(text).toContain(part);
});
