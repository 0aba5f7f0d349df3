import { newEmail } from "../support/checkout.ts";
import { ADDRESS, CUSTOMER } from "../support/examples.ts";
import { type Stage, shared } from "../support/stage.ts";
import {
  csvOf,
  customerIdOf,
  customerWithOrders,
  mailedToken,
  manyOrders,
  member,
  newAccount,
  returningGuest,
  TRACKING,
  times,
  unique,
} from "./fixtures.ts";
import { after, forStaff, type Make, on, type Preparations, type Prepare, sending } from "./preparation.ts";

const theMember = forStaff(member);
const asNewAccount: Prepare = async (stage) => ({ caller: (await newAccount(stage)).caller });

const savedAddress: Make = async (stage) =>
  (await member(stage)).caller.post("/api/account/addresses", { ...ADDRESS, address2: unique("Suite") });

const unblock = ({ owner }: Stage, id: number) => owner.call("DELETE", `/api/admin/users/${id}/block`);

/** Orders of one new buyer that wait for staff's review. */
async function ordersInReview(stage: Stage, count: number) {
  const qualify = (qualifyBuyers: boolean) => stage.owner.call("PATCH", "/api/admin/settings", { qualifyBuyers });
  await qualify(true);
  return manyOrders(stage, count, { customerEmail: newEmail() }).finally(() => qualify(false));
}

const exemptAccount: Make = async (stage) => {
  const { email, userId } = await newAccount(stage);
  await stage.owner.post("/api/admin/tax-exemptions", { email, certificate: "EX-1" });
  return { id: userId };
};

const someoneElse = shared(newAccount);

export const accounts: Preparations = {
  "POST /api/auth/register": () => ({ body: { ...CUSTOMER, email: newEmail() } }),
  "POST /api/auth/login": (stage) => member(stage).then(() => ({})),
  "POST /api/auth/forgot-password": (stage) => member(stage).then(() => ({})),
  "POST /api/auth/logout": asNewAccount,
  "POST /api/auth/resend-verification": asNewAccount,
  "POST /api/auth/reset-password": async (stage) => {
    const { email } = await newAccount(stage);
    await stage.visitor().post("/api/auth/forgot-password", { email });
    return { body: { token: await mailedToken(stage, email, "reset-password") } };
  },
  "POST /api/auth/verify-email": {
    "with 100 guest orders": async (stage) => {
      const { caller, token } = await returningGuest(stage, 100);
      return { caller, body: { token } };
    },
  },
  "POST /api/account/password": asNewAccount,
  "POST /api/account/email": async (stage) => ({
    caller: (await someoneElse(stage)).caller,
    body: { email: newEmail() },
  }),
  "DELETE /api/account/email": async (stage) => {
    const { caller } = await someoneElse(stage);
    await caller.post("/api/account/email", { email: newEmail(), currentPassword: CUSTOMER.password });
    return { caller };
  },
  "POST /api/account/addresses": () => ({ body: { address2: unique("Suite") } }),
  "PUT /api/account/addresses/:id": (stage) => on(savedAddress, { address2: unique("Floor"), isDefault: true })(stage),
  "DELETE /api/account/addresses/:id": on(savedAddress),
  "DELETE /api/account": {
    "with 100 orders": async (stage) => {
      const { caller, orders } = await customerWithOrders(stage, 100);
      await times(orders.length, (index) =>
        stage.owner.post(`/api/admin/orders/${orders[index].id}/shipping`, TRACKING),
      );
      return { caller };
    },
  },
  "POST /api/points/redeem": sending({ pointsToRedeem: 50 }),

  "GET /api/admin/users/:id": on(theMember),
  "GET /api/admin/users/:id/points": on(theMember),
  "POST /api/admin/users/:id/points": on(theMember),
  "POST /api/admin/users/:id/approval": {
    "with 300 waiting orders": on(async (stage) => ({
      id: await customerIdOf(stage, await ordersInReview(stage, 300)),
    })),
  },
  "DELETE /api/admin/users/:id/approval": on(after(theMember, "/api/admin/users/:id/approval")),
  "POST /api/admin/orders/:id/release": on(async (stage) => (await ordersInReview(stage, 1))[0]),
  "POST /api/admin/users/block": {
    "with 500 unshipped orders": async (stage) => {
      const { id } = await member(stage);
      return { undo: () => unblock(stage, id) };
    },
  },
  "DELETE /api/admin/users/:id/block": {
    "with 500 unshipped orders": on(after(theMember, "/api/admin/users/block", { email: CUSTOMER.email })),
  },
  "POST /api/admin/tax-exemptions": async (stage) => ({ body: { email: (await newAccount(stage)).email } }),
  "DELETE /api/admin/tax-exemptions/:id": on(exemptAccount),
  "POST /api/admin/customers/import": {
    "of 1,000": () => ({
      file: csvOf("First Name,Last Name,Email", 1000, (index) => `Sample,Lab ${index},${newEmail()}`),
    }),
  },
};
