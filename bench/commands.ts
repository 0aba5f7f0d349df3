import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { backupFolder, hasBackupOfDay } from "#db/backups.ts";
import { besideBuyer, type Figures } from "./features.ts";
import { timed, whole } from "./support/load.ts";
import { CLI, createStorage, type Storage } from "./support/process.ts";
import { until } from "./support/shopper.ts";
import { type Stage, withoutPrinter } from "./support/stage.ts";

type Settings = Storage["settings"];

const run = (settings: Settings, ...args: string[]) =>
  promisify(execFile)(process.execPath, [CLI, ...args], { env: withoutPrinter(settings), cwd: settings.DATA_DIR });

const time = async (settings: Settings, ...args: string[]) => `${whole(await timed(() => run(settings, ...args)))} ms`;

const backupFile = ({ settings }: Stage) => join(settings.DATA_DIR, "copy.db");

const dailyBackupOf = ({ settings }: Stage) =>
  until(async () => hasBackupOfDay(backupFolder(settings.DATA_DIR), Date.now()));

async function backupOf(stage: Stage): Promise<string> {
  if (!existsSync(backupFile(stage))) await run(stage.settings, "backup", backupFile(stage));
  return backupFile(stage);
}

async function inEmptyStorage(
  postgres: string | undefined,
  work: (settings: Settings) => Promise<string>,
): Promise<string> {
  const storage = await createStorage(postgres);
  return work(storage.settings).finally(storage.remove);
}

/** Times every command. Those that change or need a stopped shop get a copy, which `copy` is to hold. */
export function commands(postgres: string | undefined, copy: Settings): Figures {
  let restored: Promise<string> | undefined;
  const restore = (stage: Stage) => {
    restored ??= backupOf(stage).then((file) => time(copy, "restore", file));
    return restored;
  };
  const onCopy = (command: string) => (stage: Stage) => restore(stage).then(() => time(copy, command));
  const moveToPostgres = (stage: Stage) =>
    inEmptyStorage(postgres, async (target) => {
      await run({ DATA_DIR: target.DATA_DIR }, "restore", await backupOf(stage));
      return time(target, "move-to-postgres");
    });
  return {
    "Start to first answer": async ({ server }) => `${whole(server.startMs)} ms`,
    // A shop without one for today takes it as it starts.
    ...(!postgres && { "The daily backup": (stage: Stage) => besideBuyer(stage, () => dailyBackupOf(stage)) }),
    "lotline --help": ({ settings }) => time(settings, "--help"),
    "lotline backup": (stage) => besideBuyer(stage, () => run(stage.settings, "backup", backupFile(stage))),
    "lotline doctor": (stage) => besideBuyer(stage, () => run(stage.settings, "doctor")),
    "lotline restore": restore,
    ...(postgres && { "lotline move-to-postgres": moveToPostgres }),
    "lotline reset-owner-password": onCopy("reset-owner-password"),
    "lotline sample-history": onCopy("sample-history"),
    "lotline clear-test-data": onCopy("clear-test-data"),
  };
}
