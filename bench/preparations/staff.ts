import { TOTP } from "otpauth";
import { SECOND } from "#domain/duration.ts";
import { mailLinkJob } from "#shop/accounts/links.ts";
import { newEmail } from "../support/checkout.ts";
import { CUSTOMER } from "../support/examples.ts";
import { OWNER_PASSWORD } from "../support/process.ts";
import type { Stage } from "../support/stage.ts";
import { unique } from "./fixtures.ts";
import { forStaff, on, type Preparations, type Prepare, sending } from "./preparation.ts";

// The one that the generated examples send.
const { password } = CUSTOMER;

async function invited({ owner }: Stage) {
  const email = newEmail();
  const { id, setupLink } = await owner.post("/api/admin/staff", { name: "Sample", email, role: "manager" });
  return { id, email, token: setupLink.split("/").at(-1) };
}

async function colleague(stage: Stage) {
  const { id, email, token } = await invited(stage);
  const caller = stage.visitor();
  await caller.post("/api/admin/setup", { token, password });
  return { id, email, caller };
}

/** A code is good once, so a colleague's second one is that of the next time step. */
async function settingUpTotp(stage: Stage) {
  const { email, caller } = await colleague(stage);
  const totp = new TOTP({ secret: (await caller.post("/api/admin/me/totp", { password })).secret });
  return { email, caller, code: totp.generate(), nextCode: totp.generate({ timestamp: Date.now() + 30 * SECOND }) };
}

async function withTotp(stage: Stage) {
  const { email, caller, code, nextCode } = await settingUpTotp(stage);
  await caller.post("/api/admin/me/totp/confirm", { code });
  return { caller, body: { email, code: nextCode } };
}

const asColleague: Prepare = async (stage) => ({ caller: (await colleague(stage)).caller });

/** The sandbox's mail never fails, so these are written as an outage would have left them. */
async function failedJobs({ db }: Stage, count: number): Promise<{ id: number }> {
  const jobs = Array.from({ length: count }, () => ({
    kind: mailLinkJob.kind,
    lane: mailLinkJob.lane,
    key: unique("failed"),
    payload: JSON.stringify({ purpose: "reset", email: newEmail() }),
    status: "failed" as const,
    lastError: "The mail server did not answer",
    runAt: Date.now(),
    createdAt: Date.now(),
  }));
  return db.insertInto("jobs").values(jobs).returning("id").executeTakeFirstOrThrow();
}

export const staff: Preparations = {
  "POST /api/admin/login": {
    "as the owner": sending({ password: OWNER_PASSWORD }),
    "with a second factor": async (stage) => ({ body: (await withTotp(stage)).body }),
  },
  "POST /api/admin/setup": async (stage) => ({ body: { token: (await invited(stage)).token } }),
  "POST /api/admin/logout": asColleague,
  "POST /api/admin/me/password": asColleague,
  "POST /api/admin/me/totp": asColleague,
  "POST /api/admin/me/totp/confirm": async (stage) => {
    const { caller, code } = await settingUpTotp(stage);
    return { caller, body: { code } };
  },
  "POST /api/admin/me/totp/disable": withTotp,
  "POST /api/admin/me/recovery-codes": withTotp,

  "POST /api/admin/staff": () => ({ body: { email: newEmail() } }),
  "PATCH /api/admin/staff/:id": on(forStaff(colleague), { role: "packer" }),
  "POST /api/admin/staff/:id/invitation": on(forStaff(colleague)),
  "DELETE /api/admin/staff/:id": on(forStaff(colleague)),
  "DELETE /api/admin/api-keys/:id": on(({ owner }) =>
    owner.post("/api/admin/api-keys", { name: "Sample", role: "packer" }),
  ),

  "PATCH /api/admin/settings": () => ({ body: { homeHeadline: unique("Headline") } }),
  "POST /api/admin/integrations/:id/test": () => ({ params: { id: "mail" } }),
  "GET /api/admin/jobs": (stage) => failedJobs(stage, 50).then(() => ({})),
  "POST /api/admin/jobs/retry": { "of 200": (stage) => failedJobs(stage, 200).then(() => ({})) },
  "DELETE /api/admin/jobs/:id": on((stage) => failedJobs(stage, 1)),
};
