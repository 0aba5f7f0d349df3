import { countUnits } from "#domain/lot.ts";
import type { Email } from "./layout.ts";
import { paragraphs } from "./layout.ts";

interface Recall {
  customerName: string;
  productName: string;
  batchNumber: string;
  recallReason: string | null;
  orders: { orderId: number; sent: number; awaiting: number; moved: number }[];
  contactEmail: string;
  lotUrl: string;
}

function standing({ sent, awaiting, moved }: Recall["orders"][number]): string {
  if (sent > 0) return `${countUnits(sent)} sent to you`;
  if (awaiting > 0) return `${countUnits(awaiting)} held, not sent`;
  return moved > 0 ? "Filled from another lot" : "Not sent";
}

export function recallNotice({
  customerName,
  productName,
  batchNumber,
  recallReason,
  orders,
  contactEmail,
  lotUrl,
}: Recall): Email {
  const advice = [
    orders.some((order) => order.sent > 0) &&
      `Please take every vial marked ${batchNumber} out of your research and set it aside. Write to ${contactEmail} to arrange a replacement or a refund.`,
    orders.some((order) => order.awaiting > 0) &&
      `What we had not yet sent is on hold. We will fill it from another lot or refund it, and tell you which. If you would rather have a refund, write to ${contactEmail}.`,
  ];
  return {
    subject: `Recall: ${productName}, lot ${batchNumber}`,
    blocks: [
      { text: `Hello ${customerName},` },
      { text: `We have recalled lot ${batchNumber} of ${productName}, which you ordered from us.` },
      { text: `Reason: ${recallReason}` },
      { rows: orders.map((order) => ({ label: `Order #${order.orderId}`, value: standing(order) })) },
      ...paragraphs(...advice),
      { button: "Read the recall notice", url: lotUrl },
    ],
  };
}

interface Replacement {
  orderId: number;
  customerName: string;
  productName: string;
  replacedBatch: string;
  lots: { batchNumber: string; quantity: number }[];
  orderUrl: string;
}

export function lotReplaced({ orderId, customerName, productName, replacedBatch, lots, orderUrl }: Replacement): Email {
  return {
    subject: `Order #${orderId} will ship from another lot`,
    blocks: [
      { text: `Hello ${customerName},` },
      {
        text: `We have replaced the ${productName} in your order, so you will receive nothing from lot ${replacedBatch}. There is nothing more to pay.`,
      },
      { rows: lots.map((lot) => ({ label: `Lot ${lot.batchNumber}`, value: countUnits(lot.quantity) })) },
      { button: "View your order", url: orderUrl },
    ],
  };
}
