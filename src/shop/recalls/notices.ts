import { sql } from "kysely";
import type { Db, Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { lotPath } from "#domain/lot.ts";
import { recallNotice } from "#emails/recall.ts";
import { enqueue, type Job } from "#shop/job.ts";
import { sendMail } from "#shop/mail.ts";
import { type Shop, settingsOf } from "#shop/shop.ts";
import { readLot } from "#shop/stock/read-lots.ts";
import { affectedOrders, lotOrders } from "./lot-orders.ts";

/** Notices are queued this many at a time, so that a receipt never waits behind a whole recall. */
const ROUND = 50;

interface Notice {
  lotId: number;
  orderId: number;
}

const noticesOf = (db: Db, lotId: number) =>
  db.selectFrom("recall_notices").innerJoin("orders", "orders.id", "orderId").where("lotId", "=", lotId);

/** One mail to an order's buyer, about all their orders of the lot. It is no marketing, so consent plays no part. */
export const recallNoticeJob: Job<Notice> = {
  kind: "recall-notice",
  lane: "mail",
  async run(shop, { lotId, orderId }) {
    const buyer = await shop.db
      .selectFrom("orders")
      .select(["customerEmail", "customerName"])
      .where("id", "=", orderId)
      .executeTakeFirst();
    if (!buyer) return;
    const theirs = shop.db.selectFrom("orders").select("id").where("customerEmail", "=", buyer.customerEmail);
    const unmailed = await noticesOf(shop.db, lotId)
      .select("orderId")
      .where("orderId", "in", theirs)
      .where("mailedAt", "is", null)
      .execute();
    const ids = unmailed.map((notice) => notice.orderId);
    if (ids.length === 0) return;

    const lot = await readLot(shop, lotId);
    const email = recallNotice({
      ...lot,
      customerName: buyer.customerName,
      orders: await lotOrders(shop.db, lotId, { ids }).selectAll("tally").orderBy("orderId").execute(),
      contactEmail: (await settingsOf(shop)).contactEmail,
      lotUrl: shop.publicUrl + lotPath(lot.batchNumber),
    });
    await sendMail(shop, { to: buyer.customerEmail, email });
    await shop.db
      .updateTable("recall_notices")
      .set({ mailedAt: shop.now() })
      .where("lotId", "=", lotId)
      .where("orderId", "in", ids)
      .execute();
  },
};

/** Queues the next round of notices, those after the given order, and then itself. */
export const recallRoundJob: Job<Notice> = {
  kind: "recall-round",
  lane: "mail",
  async run(shop, { lotId, orderId }) {
    const round = await noticesOf(shop.db, lotId)
      .select(["lotId", "orderId"])
      .where("orderId", ">", orderId)
      // A buyer's first order stands for all of them.
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom("orders as earlier")
              .crossJoin("recall_notices as listed")
              .select("earlier.id")
              .whereRef("earlier.customerEmail", "=", "orders.customerEmail")
              .whereRef("earlier.id", "<", "orders.id")
              .whereRef("listed.orderId", "=", "earlier.id")
              .where("listed.lotId", "=", lotId),
          ),
        ),
      )
      .orderBy("orderId")
      .limit(ROUND)
      .execute();
    await transact(shop.db, async (tx) => {
      await queueNotices(shop, tx, round);
      await enqueue(shop, tx, recallRoundJob, ...round.slice(ROUND - 1).map(entryFor));
    });
  },
};

const entryFor = (notice: Notice) => ({ key: `${notice.lotId} ${notice.orderId}`, payload: notice });

function queueNotices(shop: Shop, tx: Tx, notices: Notice[]): Promise<void> {
  const entries = notices.map((notice) => ({ ...entryFor(notice), orderId: notice.orderId, subject: "Recall notice" }));
  return enqueue(shop, tx, recallNoticeJob, ...entries);
}

/** Has every buyer of a recalled lot mailed, and gives their orders' ids. */
export async function notifyBuyers(shop: Shop, tx: Tx, lotId: number): Promise<number[]> {
  const listed = await tx
    .insertInto("recall_notices")
    .columns(["lotId", "orderId"])
    .expression(affectedOrders(tx, lotId).select([sql.lit(lotId).as("lotId"), "orderId"]))
    .returning("orderId")
    .execute();
  await enqueue(shop, tx, recallRoundJob, entryFor({ lotId, orderId: 0 }));
  return listed.map(({ orderId }) => orderId).sort((a, b) => a - b);
}

/** For an order that comes under a recall after it began. */
export async function notifyBuyer(shop: Shop, tx: Tx, lotId: number, orderId: number): Promise<void> {
  await tx
    .insertInto("recall_notices")
    .values({ lotId, orderId })
    .onConflict((clash) => clash.doNothing())
    .execute();
  await queueNotices(shop, tx, [{ lotId, orderId }]);
}
