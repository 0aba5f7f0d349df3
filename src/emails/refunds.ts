import { type Cents, formatMoney } from "#domain/money.ts";
import type { RefundSource, RefundStatus } from "#domain/refund.ts";
import { pointsNote, type RefundAmounts, refundRows, unitList } from "#domain/refund-receipt.ts";
import type { Email } from "./layout.ts";
import { paragraphs } from "./layout.ts";

interface Addressed {
  id: number;
  customerName: string;
}

interface MailedRefund extends RefundAmounts<Cents> {
  source: RefundSource;
  status: RefundStatus;
  points: number;
  pointsEarned: number;
  reason: string;
  items: { name: string; quantity: number }[];
}

export function refundMade(order: Addressed, refund: MailedRefund, link: string): Email {
  const isCancellation = refund.source === "cancellation";
  const amount = formatMoney(refund.amount);
  const how =
    refund.status === "due"
      ? "We will send it by bank transfer, and will write to you if we need your account details."
      : "It goes back the way you paid, and can take up to 10 business days to show.";
  return {
    subject: isCancellation ? `Order #${order.id} is cancelled` : `Your refund for order #${order.id}`,
    blocks: [
      ...paragraphs(
        `Hello ${order.customerName},`,
        isCancellation && `Order #${order.id} is cancelled.`,
        refund.reason,
        refund.amount > 0 ? `We are refunding ${amount}. ${how}` : "There is no money to refund.",
        unitList(refund.items),
      ),
      ...(refund.amount > 0 || refund.keptBack > 0 ? [{ rows: refundRows(refund) }] : []),
      ...paragraphs(pointsNote(refund.points / 100, refund.pointsEarned / 100)),
      { button: "View your order", url: link },
    ],
  };
}

export function refundDelayed(order: Addressed, amount: Cents, link: string): Email {
  return {
    subject: `Your refund for order #${order.id} is delayed`,
    blocks: [
      ...paragraphs(
        `Hello ${order.customerName},`,
        `Our refund of ${formatMoney(amount)} did not go through. We still owe it to you, and will try again or write to arrange another way.`,
      ),
      { button: "View your order", url: link },
    ],
  };
}

export function refundOwedNotice(orderId: number, amount: Cents, status: RefundStatus, link: string): Email {
  const what =
    status === "failed"
      ? "The payment provider could not make this refund. Try it again, or pay the buyer another way and mark it as paid."
      : "The shop cannot send money back through this order's payment method. Send it from your bank, then mark it as paid.";
  return {
    subject: `${formatMoney(amount)} is owed to the buyer of order #${orderId}`,
    blocks: [{ text: what }, { button: "Open the order", url: link }],
  };
}

export function paidTwiceNotice(orderId: number, byHand: Cents, byProvider: Cents, link: string): Email {
  return {
    subject: `The buyer of order #${orderId} may have been refunded twice`,
    blocks: [
      {
        text: `${formatMoney(byHand)} was marked as paid by hand, and the payment provider has also refunded ${formatMoney(byProvider)}. If both were for the same thing, stop your own payment or ask the buyer to return it.`,
      },
      { button: "Open the order", url: link },
    ],
  };
}
