import { Refusal } from "#domain/refusal.ts";
import { hashToken, isSameSecret } from "#shop/secrets.ts";
import type { Shop } from "#shop/shop.ts";
import { type Checkout, checkoutOfPayment } from "./checkouts.ts";
import { settlePayment } from "./settle-payment.ts";

/** Given only to the browser that starts a payment, and kept beside its cart, which outlasts the checkout cookie. */
export const proofOf = ({ browser, id }: Checkout): string => hashToken(`${browser} ${id}`);

/** Tells a browser that lost its cookie whether it has paid, and for what. It learns nothing else of the order. */
export async function stateOfPayment(shop: Shop, paymentId: string, proof: string) {
  const checkout = await checkoutOfPayment(shop.db, paymentId);
  // An erased checkout has no browser, and so no secret.
  if (!checkout?.browser || !isSameSecret(proof, proofOf(checkout))) throw new Refusal("missing", "Payment not found");
  const { state } = await settlePayment(shop, paymentId);
  return { state, items: checkout.purchase.quote.lines };
}
