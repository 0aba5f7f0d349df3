import type { Piscina } from "piscina";
import type { DatabaseLocation } from "#db/open.ts";
import { MINUTE } from "#domain/duration.ts";
import { Refusal } from "#domain/refusal.ts";
import type { OffThread } from "#shop/thread-task.ts";
import type { ThreadReply, ThreadRequest } from "../thread.ts";

const ENTRY = new URL(
  import.meta.url.endsWith(".ts") ? "../../scripts/thread-from-source.js" : "thread.js",
  import.meta.url,
);

/** Worker threads, started when needed and ended when idle, so that they cost a quiet shop nothing. */
export function createThreads(location: DatabaseLocation): { offThread: OffThread; close(): Promise<void> } {
  let starting: Promise<Piscina<ThreadRequest, ThreadReply>> | undefined;
  const start = async () => {
    const { Piscina } = await import("piscina");
    // Without atomics the idle thread keeps serving its database connection's events.
    return new Piscina({
      filename: ENTRY.href,
      minThreads: 0,
      // The second is for a receipt or a dashboard that comes during a backup.
      maxThreads: 2,
      idleTimeout: 10 * MINUTE,
      atomics: "disabled",
      recordTiming: false,
    });
  };
  return {
    async offThread<Input, Output>({ name }: { name: string }, input: Input) {
      starting ??= start();
      const reply = await (await starting).run({ name, input, location });
      if ("output" in reply) return reply.output as Output;
      throw new Refusal(reply.refusal.kind, reply.refusal.message, reply.refusal.details);
    },
    close: async () => (await starting)?.destroy(),
  };
}
