import type { sandboxCalls } from "#contract/sandbox.ts";
import { found } from "#domain/refusal.ts";
import type { Handlers } from "#http/handler.ts";
import { listSandboxMail } from "#shop/outreach/mailbox.ts";

export const sandboxHandlers: Handlers<typeof sandboxCalls> = {
  "POST /api/sandbox/payments/:id/confirm": async ({ shop, params, body }) => ({
    status: await found(shop.sandboxBank, "Payment").confirm(params.id, body),
  }),
  async "GET /api/sandbox/mail"({ shop, query }) {
    // Whoever reads this has often just done what causes the mail.
    await shop.catchUp();
    return listSandboxMail(shop.db, query);
  },
};
