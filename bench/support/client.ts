import { Agent, request } from "node:http";
import { OWNER_PASSWORD } from "./process.ts";

// Lighter than fetch, which would take a share of the two cores from the server being measured.
const agent = new Agent({ keepAlive: true });

export interface Reply {
  status: number;
  bytes: Buffer;
  headers: Record<string, string | string[] | undefined>;
}

// biome-ignore lint/suspicious/noExplicitAny: the benchmark checks the answers that it uses
export type Json = any;

/** What a reply holds. Any other status than the expected one ends the benchmark. */
export function answerOf(request: string, { status, bytes, headers }: Reply, expected = 200): Json {
  if (status !== expected) throw new Error(`${request} gave ${status}: ${bytes.subarray(0, 500)}`);
  return headers["content-type"]?.includes("json") ? JSON.parse(bytes.toString()) : bytes;
}

/** One visitor, who keeps cookies. `call` throws on anything but 200. */
export function createClient(url: string, headers: Record<string, string> = {}) {
  const cookies = new Map<string, string>();

  function send(method: string, path: string, body?: unknown): Promise<Reply> {
    const bytes = Buffer.isBuffer(body) ? body : JSON.stringify(body);
    // Node gives a DELETE no length by itself.
    const type = bytes && {
      "content-type": Buffer.isBuffer(body) ? "application/octet-stream" : "application/json",
      "content-length": Buffer.byteLength(bytes),
    };
    return new Promise((resolve, reject) => {
      const options = {
        method,
        agent,
        timeout: 120_000,
        headers: { ...headers, ...type, cookie: [...cookies.values()].join("; ") },
      };
      const outgoing = request(url + path, options, (response) => {
        for (const cookie of response.headers["set-cookie"] ?? [])
          cookies.set(cookie.split("=")[0] as string, cookie.split(";")[0] as string);
        const chunks: Buffer[] = [];
        response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        response.on("end", () =>
          resolve({ status: response.statusCode ?? 0, bytes: Buffer.concat(chunks), headers: response.headers }),
        );
      });
      outgoing.on("error", reject).on("timeout", () => outgoing.destroy(new Error("No answer")));
      outgoing.end(bytes);
    });
  }

  const call = async (method: string, path: string, body?: unknown) =>
    answerOf(`${method} ${path}`, await send(method, path, body));

  return {
    send,
    get: (path: string) => call("GET", path),
    post: (path: string, body: unknown = {}) => call("POST", path, body),
    call,
  };
}

export type Client = ReturnType<typeof createClient>;

export async function signInOwner(url: string): Promise<Client> {
  const owner = createClient(url);
  await owner.post("/api/admin/login", { password: OWNER_PASSWORD });
  return owner;
}
