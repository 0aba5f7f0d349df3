import { DAY, MINUTE, SECOND } from "#domain/duration.ts";
import { mailLinkJob } from "#shop/accounts/links.ts";
import { forgetLapsedSignIns } from "#shop/accounts/sessions.ts";
import { forgetOldEvents } from "#shop/analytics/history.ts";
import { lapseTransfers } from "#shop/checkout/bank-transfers.ts";
import { reconcileCheckouts } from "#shop/checkout/reconcile.ts";
import { returnPaymentJob } from "#shop/checkout/return-payment.ts";
import { deletePicturesJob, findUnusedPictures } from "#shop/files/unused-pictures.ts";
import { fetchPictureJob } from "#shop/imports/products/pictures.ts";
import { finishImportJob, forgetAbandonedPlans } from "#shop/imports/save-plan.ts";
import type { Job } from "#shop/job.ts";
import { expirePoints } from "#shop/loyalty/expiry.ts";
import { sendMailJob } from "#shop/mail.ts";
import { processSequences, sequenceMailJob } from "#shop/outreach/process-sequences.ts";
import { campaignBatchJob, campaignMailJob } from "#shop/outreach/send-campaign.ts";
import { queueStockAlerts, stockAlertJob } from "#shop/outreach/stock-alerts.ts";
import { recallNoticeJob, recallRoundJob } from "#shop/recalls/notices.ts";
import { pollAftermath } from "#shop/refunds/aftermath.ts";
import { sendRefundJob } from "#shop/refunds/payouts.ts";
import { buyLabelJob, rateLabelJob } from "#shop/shipping/batches.ts";
import { autoPrintJob } from "#shop/shipping/printing.ts";
import { tendLabels } from "#shop/shipping/tend-labels.ts";
import type { Shop } from "#shop/shop.ts";
import { forgetLapsedThrottles } from "#shop/throttle.ts";
import { backUpDaily } from "#shop/upkeep/backups.ts";

export interface Task {
  name: string;
  /** Milliseconds. */
  every: number;
  run(shop: Shop): Promise<unknown>;
}

/** Every kind of job that the outbox may hold. */
export const jobs: Job[] = [
  recallNoticeJob,
  recallRoundJob,
  sendRefundJob,
  sendMailJob,
  mailLinkJob,
  sequenceMailJob,
  campaignBatchJob,
  campaignMailJob,
  stockAlertJob,
  returnPaymentJob,
  rateLabelJob,
  buyLabelJob,
  autoPrintJob,
  deletePicturesJob,
  fetchPictureJob,
  finishImportJob,
];

/** Recurring work. Each run happens on one instance. */
export const schedule: Task[] = [
  { name: "reconcile-checkouts", every: 2 * SECOND, run: reconcileCheckouts },
  { name: "lapse-transfers", every: MINUTE, run: lapseTransfers },
  { name: "poll-aftermath", every: MINUTE, run: pollAftermath },
  { name: "process-sequences", every: 5 * MINUTE, run: processSequences },
  { name: "queue-stock-alerts", every: 5 * SECOND, run: queueStockAlerts },
  { name: "tend-labels", every: 30 * SECOND, run: tendLabels },
  { name: "expire-points", every: MINUTE, run: expirePoints },
  { name: "forget-sign-ins", every: 60 * MINUTE, run: forgetLapsedSignIns },
  { name: "forget-events", every: 10 * MINUTE, run: forgetOldEvents },
  { name: "forget-import-plans", every: 10 * MINUTE, run: forgetAbandonedPlans },
  { name: "find-unused-pictures", every: DAY, run: findUnusedPictures },
  { name: "back-up", every: 10 * MINUTE, run: backUpDaily },
  { name: "forget-throttles", every: 10 * MINUTE, run: forgetLapsedThrottles },
];
