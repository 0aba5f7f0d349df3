import { AUDIENCES } from "#domain/outreach.ts";
import { newEmail } from "../support/checkout.ts";
import { type Stage, shared } from "../support/stage.ts";
import { mailedToken, newProduct, unique } from "./fixtures.ts";
import { after, type Make, on, type Preparations, type Prepare } from "./preparation.ts";

const COPY = { name: "News", subject: "New lots", content: "Hello {{name}}, new lots are out." };
const SEQUENCE = { name: "Welcome", isActive: false, steps: [1, 3, 7].map((delayDays) => ({ ...COPY, delayDays })) };
// Sending one now has a figure of its own, among the features.
const LATER = { sendAt: "2040-01-01" };

const newAddress: Prepare = () => ({ body: { email: newEmail() } });
const soldOut = shared(newProduct);
const sequence: Make = ({ owner }) => owner.post("/api/admin/email/sequence", SEQUENCE);
const draft: Make = ({ owner }) => owner.post("/api/admin/email/campaigns", COPY);

async function subscription(stage: Stage) {
  const email = newEmail();
  await stage.visitor().post("/api/waitlist", { email });
  await stage.owner.post("/api/admin/email/process");
  return { params: { token: await mailedToken(stage, email, "unsubscribe") } };
}

const message: Make = async (stage) => {
  const sender = { firstName: "Sample", lastName: "Lab", email: newEmail() };
  await stage.visitor().post("/api/contact", { ...sender, subject: unique("Question"), message: "Is the report out?" });
  return (await stage.owner.get("/api/admin/messages?limit=1"))[0];
};

export const outreach: Preparations = {
  "POST /api/waitlist": newAddress,
  "POST /api/admin/email/suppressions": newAddress,
  "POST /api/products/:id/stock-alerts": (stage) => on(soldOut, { email: newEmail() })(stage),
  "GET /api/subscriptions/:token": subscription,
  "POST /unsubscribe/:token": async (stage) => ({
    ...(await subscription(stage)),
    file: Buffer.from("List-Unsubscribe=One-Click"),
  }),
  "POST /api/subscriptions/:token/resume": async (stage) => {
    const { params } = await subscription(stage);
    await stage.visitor().post(`/unsubscribe/${params.token}`);
    return { params };
  },

  "POST /api/admin/email/sequence": () => ({ body: SEQUENCE }),
  "PATCH /api/admin/email/sequences/:id": on(sequence, SEQUENCE),
  "DELETE /api/admin/email/sequences/:id": on(sequence),
  "GET /api/admin/email/audiences/:audience": Object.fromEntries(
    AUDIENCES.map((audience) => [audience, () => ({ params: { audience } })]),
  ),
  "GET /api/admin/email/campaigns/:id": on(draft),
  "PUT /api/admin/email/campaigns/:id": on(draft),
  "DELETE /api/admin/email/campaigns/:id": on(draft),
  "POST /api/admin/email/campaigns/:id/schedule": on(draft, LATER),
  "POST /api/admin/email/campaigns/:id/stop": on(after(draft, "/api/admin/email/campaigns/:id/schedule", LATER)),

  "PATCH /api/admin/messages/:id": on(message),
  "DELETE /api/admin/messages/:id": on(message),
};
