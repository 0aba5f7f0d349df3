import type { Row, Tx } from "#db/schema.ts";
import { formatMoney, sum } from "#domain/money.ts";
import { paidTwiceNotice } from "#emails/refunds.ts";
import { queueMail } from "#shop/mail.ts";
import { adminOrderLink, type Order } from "#shop/orders/read-orders.ts";
import { recordEvent } from "#shop/orders/write-orders.ts";
import type { ProviderRefund } from "#shop/ports.ts";
import { readSettings } from "#shop/settings/settings.ts";
import type { Shop } from "#shop/shop.ts";

/** The provider knows nothing of refunds paid by hand, so it may pay one again. Only staff can ask for that back. */
export async function warnIfPaidByHand(
  shop: Shop,
  tx: Tx,
  order: Order,
  refunds: Row<"refunds">[],
  theirs: ProviderRefund,
): Promise<void> {
  const byHand = sum(refunds.filter(({ status }) => status === "settled").map(({ payout }) => payout));
  if (byHand === 0) return;
  const text = `The buyer may have been paid twice: ${formatMoney(byHand)} by hand, and ${formatMoney(theirs.amount)} by the payment provider`;
  await recordEvent(shop, tx, order.id, { kind: "refund-doubled", text });
  const email = paidTwiceNotice(order.id, byHand, theirs.amount, adminOrderLink(shop, order.id));
  await queueMail(shop, tx, `refund-doubled ${order.id} ${theirs.id}`, {
    to: (await readSettings(tx)).contactEmail,
    email,
  });
}
