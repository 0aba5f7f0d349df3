import type { AddressInfo } from "node:net";
import { webPictures } from "#adapters/pictures/web.ts";
import { backupFolder } from "#db/backups.ts";
import { listenToCommits } from "#db/transact.ts";
import { builtPages } from "#http/page-sources.ts";
import type { PageSource } from "#http/pages.ts";
import { createServer } from "#http/server.ts";
import { createWorker, type Worker } from "#jobs/worker.ts";
import { flushEvents } from "#shop/analytics/event-buffer.ts";
import { checkOpenCheckoutsNow } from "#shop/checkout/reconcile.ts";
import { settlePayment } from "#shop/checkout/settle-payment.ts";
import { finishImports } from "#shop/imports/save-plan.ts";
import { offerSampleData } from "#shop/sample/first-start.ts";
import type { Shop } from "#shop/shop.ts";
import { ensureOwner } from "#shop/staff/first-owner.ts";
import { setupLink } from "#shop/staff/setup-links.ts";
import { cacheStorefront } from "#shop/storefront.ts";
import type { Config } from "./config.ts";
import { connectDatabase } from "./wiring/database.ts";
import { createLog } from "./wiring/log.ts";
import { connectMailer } from "./wiring/mail.ts";
import { enterMode } from "./wiring/mode.ts";
import { connectPayments } from "./wiring/payments.ts";
import { connectShipping } from "./wiring/shipping.ts";
import { createThreads } from "./wiring/threads.ts";

/** How soon a change made on another instance shows on this one. */
const POLL_INTERVAL = 250;

export interface OpenShop {
  shop: Shop;
  worker: Worker;
  close(): Promise<void>;
}

export interface RunningShop extends OpenShop {
  /** Where it listens. */
  url: string;
  setupLink?: string;
}

/** Connects the database and the outside systems. Commands need no more than this. */
export async function openShop(config: Config, now: () => number = Date.now): Promise<OpenShop> {
  const log = createLog(config);
  const location = { databaseUrl: config.DATABASE_URL, dataDir: config.DATA_DIR };
  const db = await connectDatabase(location, now(), (err) => log.warn({ err }, "Database connection lost"));

  const threads = createThreads(location);
  const storefront = cacheStorefront(db, now);
  const notifyOfPayment = (paymentId: string) => worker.runSoon(paymentId, () => settlePayment(shop, paymentId));
  const shop: Shop = {
    db,
    now,
    log,
    mode: config.SHOP_MODE,
    publicUrl: config.PUBLIC_URL ?? listeningUrl(config.HOST, config.PORT),
    rateLimits: config.RATE_LIMITS === "on",
    ...(await connectPayments(config, db, notifyOfPayment)),
    mailer: await connectMailer(config, db, now),
    backupFolder: config.DATABASE_URL ? undefined : backupFolder(config.DATA_DIR),
    ...(await connectShipping(config, threads.offThread)),
    pictures: webPictures(),
    offThread: threads.offThread,
    catchUp: () => worker.catchUp(),
    storefront: storefront.read,
  };
  const worker = createWorker(shop);
  listenToCommits(db, { changed: storefront.noteChange, queuedJob: worker.wake });
  const polling = setInterval(() => worker.runSoon("poll-storefront", storefront.poll), POLL_INTERVAL);

  return {
    shop,
    worker,
    async close() {
      clearInterval(polling);
      await worker.stop();
      await flushEvents(shop);
      await shop.mailer.close?.();
      await threads.close();
      await db.destroy();
    },
  };
}

/** Opens the shop and serves it. The caller starts the worker. */
export async function startShop(
  config: Config,
  options: { now?: () => number; pages?: PageSource } = {},
): Promise<RunningShop> {
  const opened = await openShop(config, options.now);
  return serve(opened, config, options.pages ?? builtPages()).catch(async (error: unknown) => {
    await opened.close();
    throw error;
  });
}

async function serve(opened: OpenShop, config: Config, pages: PageSource): Promise<RunningShop> {
  const { shop } = opened;
  await enterMode(shop);
  await offerSampleData(shop, shop.mode === "test" && config.SAMPLE_DATA !== "off");
  await checkOpenCheckoutsNow(shop);
  // So that a crash never leaves half an import on show. If it cannot be saved now, its job goes on trying.
  await finishImports(shop).catch((err: unknown) => shop.log.error({ err }, "An import could not be finished"));
  await shop.storefront();

  const app = await createServer(shop, { pages, trustProxy: config.TRUST_PROXY });
  const { setupToken } = await ensureOwner(shop, config.ADMIN_PASSWORD);
  await app.listen({ host: config.HOST, port: config.PORT });
  // With PORT=0 the port is known only now.
  const url = listeningUrl(config.HOST, (app.server.address() as AddressInfo).port);
  shop.publicUrl = config.PUBLIC_URL ?? url;

  return {
    ...opened,
    url,
    setupLink: setupToken && setupLink(shop, setupToken),
    async close() {
      // A connection whose last request ends now would otherwise be kept alive, and be waited for.
      const sweeping = setInterval(() => app.server.closeIdleConnections(), 50);
      await app.close().finally(() => clearInterval(sweeping));
      await opened.close();
    },
  };
}

function listeningUrl(host: string, port: number): string {
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
