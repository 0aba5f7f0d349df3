import { Session } from "node:inspector/promises";
import { editablePages } from "#http/page-sources.ts";
import type { Config } from "../config.ts";
import { startShop } from "../main.ts";

/** Loading leaves about 30 MiB of garbage and grown heap, which V8 would give back only some time later. */
async function releaseMemory(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
}

export async function start(config: Config, { dev }: { dev?: boolean }): Promise<void> {
  const running = await startShop(config, { pages: dev ? await editablePages() : undefined });
  const { shop, worker, setupLink } = running;
  await releaseMemory();
  worker.start();
  console.log(`Lotline is running in ${shop.mode} mode.\n  Shop:  ${shop.publicUrl}\n  Admin: ${shop.publicUrl}/admin`);
  if (setupLink) console.log(`Choose the owner's password with this one-time link:\n  ${setupLink}`);

  // The listeners stay, since npm passes on a signal that the terminal has already delivered.
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  await running.close();
  process.exit(0);
}
