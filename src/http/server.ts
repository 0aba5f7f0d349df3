import { randomUUID } from "node:crypto";
import { type FastifyInstance, type FastifyReply, fastify } from "fastify";
import { SECOND } from "#domain/duration.ts";
import type { Shop } from "#shop/shop.ts";
import { checkDatabase } from "#shop/upkeep/health.ts";
import { serveCalls } from "./calls.ts";
import { errorHandler } from "./errors.ts";
import { serveFiles } from "./files.ts";
import { countRequest } from "./metrics.ts";
import { createPacing } from "./pacing.ts";
import { type PageSource, servePages } from "./pages.ts";
import { createResponseCache } from "./response-cache.ts";
import { serveSearchEngines } from "./search-engines.ts";
import { baseHeaders } from "./security-headers.ts";
import { serveWebhooks } from "./webhooks.ts";

const MAX_JSON_BYTES = 256 * 1024;

function noSchemas(): never {
  throw new Error("Declare a call's input and output in the contract");
}

export interface ServerOptions {
  pages: PageSource;
  trustProxy?: string;
}

export async function createServer(shop: Shop, { pages, trustProxy }: ServerOptions): Promise<FastifyInstance> {
  const instance = randomUUID().slice(0, 8);
  let requests = 0;
  const headers = baseHeaders(shop.publicUrl);
  const answerError = errorHandler(shop);
  const app = fastify({
    trustProxy: trustProxy ?? false,
    bodyLimit: MAX_JSON_BYTES,
    requestTimeout: 120 * SECOND,
    routerOptions: { maxParamLength: 300 },
    genReqId: () => `${instance}-${requests++}`,
    // Zod checks every call, so Fastify need not load its own schema compilers.
    schemaController: { compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas } },
    // These come before any hook.
    frameworkErrors: (error, request, reply) => answerError(error, request, (reply as FastifyReply).headers(headers)),
  });

  app.addHook("onRequest", (request, reply, next) => {
    reply.headers(headers).header("x-request-id", request.id);
    next();
  });
  app.addHook("onResponse", (request, reply, next) => {
    // The route's pattern, not the URL, which may hold a token or an email address.
    const route = `${request.method} ${request.routeOptions.url ?? "(none)"}`;
    const { statusCode: status, elapsedTime } = reply;
    countRequest(route, status, elapsedTime);
    shop.log.info({ requestId: request.id, route, status, ms: Math.round(elapsedTime) });
    next();
  });
  if (!trustProxy && shop.rateLimits) warnOfUntrustedProxy(app, shop);
  app.setErrorHandler(answerError);

  const pacing = createPacing();
  const serveCached = createResponseCache(shop, pacing);
  app.get("/healthz", async () => {
    await checkDatabase(shop);
    return { status: "ok" };
  });
  await pages.serveAssets(app);
  serveCalls(app, { shop, serveCached, pacing });
  serveWebhooks(app, shop);
  serveFiles(app, shop);
  serveSearchEngines(app, shop, serveCached);
  servePages(app, shop, pages, serveCached);
  return app;
}

function warnOfUntrustedProxy(app: FastifyInstance, shop: Shop): void {
  let hasWarned = false;
  app.addHook("onRequest", (request, _reply, next) => {
    if (!hasWarned && request.headers["x-forwarded-for"]) {
      hasWarned = true;
      shop.log.warn(
        "A request came through a proxy, but TRUST_PROXY is not set, so all its visitors share one rate limit",
      );
    }
    next();
  });
}
