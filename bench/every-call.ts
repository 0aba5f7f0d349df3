import type { Call } from "#contract/call.ts";
import { type CallName, calls } from "#contract/index.ts";
import { DAY } from "#domain/duration.ts";
import { NO_SUCH_PAGE, PAGES } from "./pages.ts";
import { accounts } from "./preparations/accounts.ts";
import { catalogue } from "./preparations/catalogue.ts";
import { dayIn, member } from "./preparations/fixtures.ts";
import { money } from "./preparations/money.ts";
import { orders } from "./preparations/orders.ts";
import { outreach } from "./preparations/outreach.ts";
import type { Preparations, Prepare, Prepared } from "./preparations/preparation.ts";
import { shipping } from "./preparations/shipping.ts";
import { staff } from "./preparations/staff.ts";
import { answerOf, type Client, type Reply } from "./support/client.ts";
import { type Example, exampleOf, requestOf } from "./support/examples.ts";
import { percentile } from "./support/load.ts";
import { type Timing, timeBesideShopper } from "./support/shopper.ts";
import { jobsDone, type Stage } from "./support/stage.ts";

export const NEED_A_PRINTER: CallName[] = [
  "POST /api/admin/printers/test",
  "POST /api/admin/orders/:id/print",
  "POST /api/admin/shipping/batches/:id/print",
];

const PREPARATIONS: Preparations = {
  ...accounts,
  ...catalogue,
  ...money,
  ...orders,
  ...outreach,
  ...shipping,
  ...staff,
};
const ROUNDS = 3;
const TOO_LONG_TO_REPEAT_MS = 2000;
const LONG_ENOUGH_TO_HOLD_A_BUYER_MS = 10;

/** One try, ready to be sent. */
interface Try extends Pick<Prepared, "undo" | "isOnlyTry"> {
  caller: Client;
  method: string;
  path: string;
  body?: unknown;
  status?: number;
}

type Request = [name: string, prepare: (stage: Stage) => Promise<Try>];

/** The plain query, and for a list also two searches, a year's range and a deep page. */
function queriesOf(call: Call): [label: string, query: Example["query"]][] {
  const fields = Object.keys(call.query?.shape ?? {});
  const queries: [string, Example["query"]][] = [["", fields.includes("category") ? { limit: 24 } : {}]];
  if (fields.includes("search")) {
    queries.push(
      ["searching for many", { search: "sample", limit: 50 }],
      ["searching in vain", { search: "zzz", limit: 50 }],
    );
  }
  if (fields.includes("from")) queries.push(["for a year", { from: dayIn(-364 * DAY), to: dayIn(0) }]);
  if (fields.includes("offset")) queries.push(["from row 5,000", { offset: 5000, limit: 50 }]);
  return queries;
}

async function usualCaller(stage: Stage, { audience }: Call): Promise<Client> {
  if (audience === "customer") return (await member(stage)).caller;
  return audience === "anyone" ? stage.visitor() : stage.owner;
}

/** The generated example, with whatever the call's preparation gives laid over it. */
function requestsOf(name: CallName, call: Call): Request[] {
  const example = exampleOf(call);
  const given = PREPARATIONS[name] ?? (() => ({}));
  const cases: [string, Prepare][] = typeof given === "function" ? [["", given]] : Object.entries(given);
  return cases.flatMap(([label, prepare]) =>
    queriesOf(call).map(
      ([variant, query]): Request => [
        [name, label, variant].filter(Boolean).join(" "),
        async (stage) => {
          const prepared = await prepare(stage);
          const [method, path] = requestOf(name, {
            params: { ...example.params, ...prepared.params },
            query: { ...example.query, ...prepared.query, ...query },
          });
          const body = prepared.file ?? (example.body && { ...example.body, ...prepared.body });
          return { ...prepared, method, path, body, caller: prepared.caller ?? (await usualCaller(stage, call)) };
        },
      ],
    ),
  );
}

const pageRequest = (path: string): Request => [
  `Page ${path}`,
  async (stage) => ({ caller: stage.visitor(), method: "GET", path, status: path.endsWith(NO_SUCH_PAGE) ? 404 : 200 }),
];

let serial = 0;
const uncached = (path: string) => `${path}${path.includes("?") ? "&" : "?"}run=${serial++}`;

async function timeTry(
  stage: Stage,
  { caller, method, path, body, status, undo }: Try,
  isBuying: boolean,
): Promise<Timing> {
  await jobsDone(stage);
  let reply!: Reply;
  const send = async () => {
    reply = await caller.send(method, uncached(path), body);
  };
  const timing = await timeBesideShopper(stage.server.url, send, { isBuying });
  const answer = answerOf(`${method} ${path}`, reply, status);
  await undo?.(answer);
  return timing;
}

/** The median of a few tries. A long call gets one more beside a buyer, which counts only for the shopper's wait. */
async function timeRequest(stage: Stage, prepare: Request[1]): Promise<Timing> {
  const tries: Timing[] = [];
  while (tries.length < ROUNDS && tries.every(({ ms }) => ms < TOO_LONG_TO_REPEAT_MS)) {
    const next = await prepare(stage);
    if (next.isOnlyTry) return timeTry(stage, next, true);
    tries.push(await timeTry(stage, next, false));
  }
  const median = (field: keyof Timing) =>
    percentile(
      tries.map((one) => one[field]),
      0.5,
    );
  const [ms, shopperMs] = [median("ms"), median("shopperMs")];
  if (ms < LONG_ENOUGH_TO_HOLD_A_BUYER_MS) return { ms, shopperMs };
  const besideBuyer = await timeTry(stage, await prepare(stage), true);
  return { ms, shopperMs: Math.max(shopperMs, besideBuyer.shopperMs) };
}

/** Reads come first and imports last, so that most requests find the shop near its generated size. */
const turnOf = (name: string) => (name.startsWith("GET") ? 0 : name.endsWith("/import") ? 2 : 1);

/** Times every page and every call in the contract, past the cache. A refusal is named, and fails the run. */
export async function timeEveryCall(stage: Stage, only: RegExp): Promise<Map<string, Timing>> {
  const names = (Object.keys(calls) as CallName[]).filter((name) => !NEED_A_PRINTER.includes(name));
  const requests = [
    ...PAGES.map(pageRequest),
    ...names.sort((a, b) => turnOf(a) - turnOf(b)).flatMap((name) => requestsOf(name, calls[name])),
  ];
  const timings = new Map<string, Timing>();
  for (const [name, prepare] of requests.filter(([candidate]) => only.test(candidate))) {
    try {
      timings.set(name, await timeRequest(stage, prepare));
    } catch (error) {
      console.error(`Not accepted (see bench/preparations): ${name}: ${(error as Error).message.slice(0, 300)}`);
      process.exitCode = 1;
    }
  }
  return timings;
}
