import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from "fastify";
import type { Call } from "#contract/call.ts";
import { callsIn } from "#contract/index.ts";
import { confirmReader } from "#shop/accounts/sessions.ts";
import type { Customer, Staff } from "#shop/caller.ts";
import { forShopper } from "#shop/give-way.ts";
import type { Shop } from "#shop/shop.ts";
import { audited } from "#shop/staff/audit.ts";
import { throttle } from "#shop/throttle.ts";
import { admit, callerOf, checkKeyMayCall, checkOrigin } from "./access.ts";
import { handlers } from "./api/index.ts";
import { describeWrite } from "./audit.ts";
import { cookiesOf } from "./cookies.ts";
import type { Context, Download } from "./handler.ts";
import { readInput, readPath } from "./input.ts";
import type { Pacing } from "./pacing.ts";
import type { Answer, ServeCached } from "./response-cache.ts";

type Admitted = Pick<Context, "shop" | "caller" | "cookies" | "headers"> & { staff?: Staff } & { customer?: Customer };
type AnyHandler = (context: Admitted & Record<"params" | "query" | "body", unknown>) => unknown;

const JSON_TYPE = "application/json; charset=utf-8";

interface Serving {
  shop: Shop;
  serveCached: ServeCached;
  pacing: Pacing;
}

/** Serves every call in the contract: guard, input, audit, handler, output. */
export function serveCalls(app: FastifyInstance, serving: Serving): void {
  const served = callsIn(serving.shop.mode);
  const addRoutes = (scope: FastifyInstance, takesUpload: boolean) => {
    for (const [name, call] of served) {
      if (Boolean(call.upload) === takesUpload) addRoute(scope, serving, name, call);
    }
  };
  app.register(async (scope) => {
    const parseJson = scope.getDefaultJsonParser("error", "error");
    scope.removeAllContentTypeParsers();
    // Some clients name JSON as the type of an empty body.
    scope.addContentTypeParser("application/json", { parseAs: "string" }, (request, body, done) =>
      body === "" ? done(null, undefined) : parseJson(request, body as string, done),
    );
    addRoutes(scope, false);
  });
  app.register(async (scope) => {
    acceptRawBodies(scope);
    addRoutes(scope, true);
  });
}

/** Gives this scope's routes their bodies as bytes, whatever the content type says. */
export function acceptRawBodies(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
}

function addRoute(scope: FastifyInstance, { shop, serveCached, pacing }: Serving, name: string, call: Call): void {
  const [method, url] = name.split(" ") as [HTTPMethods, string];
  const handler = handlers[name as keyof typeof handlers] as AnyHandler;
  const admitted = new WeakMap<FastifyRequest, Admitted>();

  async function guard(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (method !== "GET") checkOrigin(shop, request);
    checkKeyMayCall(request, name);
    const cookies = cookiesOf(request, reply, shop.publicUrl);
    const caller = callerOf(shop, request, cookies);
    const signedIn = await admit(caller, call.audience);
    if (call.throttle) await throttle(shop, `${call.throttle.group ?? name} ${caller.address}`, call.throttle);
    admitted.set(request, { shop, caller, cookies, headers: request.headers, ...signedIn });
  }

  function run(request: FastifyRequest) {
    const context = {
      // A shared call is not told who asks, so its cached answer cannot depend on that.
      ...(admitted.get(request) ?? ({ shop } as Admitted)),
      params: readPath(call.params, request.params),
      query: readInput(call.query, request.query),
      body: call.upload ? (request.body ?? Buffer.alloc(0)) : readInput(call.body, request.body),
    };
    if (!context.staff || method === "GET" || call.preview) return handler(context);
    return audited(shop, context.staff, describeWrite(call, request, context), () => handler(context));
  }

  if (call.shared) {
    if (call.audience !== "anyone") throw new Error(`${name} cannot be shared, as it is not for everyone`);
    const produce = async (request: FastifyRequest) => toAnswer(call, await run(request));
    scope.get(url, (request, reply) => serveCached(request, reply, () => produce(request)));
    return;
  }

  scope.route({
    method,
    url,
    bodyLimit: call.upload?.maxBytes,
    onRequest: guard,
    async handler(request, reply) {
      await pacing.waitForTurn();
      const { staff, customer } = admitted.get(request) ?? {};
      const result = await (staff ? run(request) : forShopper(() => run(request)));
      if (customer && method === "GET") await confirmReader(shop.db, customer);
      reply.header("cache-control", "no-store");
      if ("file" in call.output) return sendDownload(reply, call.output.file, result as Download);
      const { headers, body } = toAnswer(call, result);
      return reply.headers(headers).send(body);
    },
  });
}

function toAnswer({ output, shared }: Call, result: unknown): Answer {
  const headers: Answer["headers"] = { "content-type": JSON_TYPE };
  let value: unknown;
  if ("list" in output) {
    const { items, total } = result as { items: unknown[]; total: number };
    headers["x-total-count"] = String(total);
    value = items.map((item) => output.list.parse(item));
  } else if ("parse" in output) {
    value = output.parse(result);
  }
  return { status: 200, headers, body: Buffer.from(JSON.stringify(value)), isShared: shared ?? false };
}

function sendDownload(reply: FastifyReply, contentType: string, { body, filename }: Download): FastifyReply {
  // PDFs open in the browser, to be printed.
  const disposition = contentType === "application/pdf" ? "inline" : "attachment";
  const safeName = filename.replace(/[^\w.-]+/g, "-");
  return reply.type(contentType).header("content-disposition", `${disposition}; filename="${safeName}"`).send(body);
}
