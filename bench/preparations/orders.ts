import { CARD, CART, checkoutRequest, pay, startPayment } from "../support/checkout.ts";
import { jobsDone, type Stage, shared } from "../support/stage.ts";
import { member, ownOrder, paidOrder, shipped, shippedOrder, unpaidOrder } from "./fixtures.ts";
import { newCoupon } from "./money.ts";
import { after, forStaff, type Make, on, type Preparations, type Prepare, sending } from "./preparation.ts";

const UNITS = CART.map(({ id }) => ({ productId: id, quantity: 1 }));
const REFUND = { items: UNITS, shipping: true, restock: true };
const RETURN = { items: UNITS, reason: "Too many", unopened: true };
const LONG_CART = Array.from({ length: 100 }, (_, index) => ({ id: index + 10, quantity: 1 }));

const coupon = shared(newCoupon);

const starting =
  (details: object): Prepare =>
  async (stage) => ({ body: await checkoutRequest(stage.visitor(), details) });

const markPayment = ({ db }: Stage, id: string, status: "cancelled" | "paid") =>
  db.updateTable("sandbox_payments").set({ status }).where("id", "=", id).execute();

const onPayment: Prepare = async (stage) => {
  const caller = stage.visitor();
  const id = await pay(caller);
  return { caller, params: { id } };
};

const askedReturn: Make = async (stage) => {
  const { id } = await shippedOrder(stage);
  return (await member(stage)).caller.post(`/api/orders/${id}/returns`, RETURN);
};
const approvedReturn = after(askedReturn, "/api/admin/returns/:id/approve");
export const receivedReturn = after(approvedReturn, "/api/admin/returns/:id/receive");

const refundedOrder = after(paidOrder, "/api/admin/orders/:id/refunds", REFUND);

const emptiedOrder: Make = async (stage) => {
  const { id } = await paidOrder(stage);
  const { total } = await stage.owner.get(`/api/admin/orders/${id}`);
  await stage.owner.post(`/api/admin/orders/${id}/refunds`, { amount: total });
  return { id };
};

/** The sandbox's bank refuses a refund for as long as it does not hold the payment. */
async function failedRefund(stage: Stage) {
  const path = `/api/admin/orders/${(await paidOrder(stage)).id}`;
  const { stripePaymentIntentId } = await stage.owner.get(path);
  await markPayment(stage, stripePaymentIntentId, "cancelled");
  const refund = await stage.owner.post(`${path}/refunds`, REFUND);
  await jobsDone(stage);
  await markPayment(stage, stripePaymentIntentId, "paid");
  return refund;
}

const disputedOrder = after(shippedOrder, "/api/admin/orders/:id/test-dispute");

export const orders: Preparations = {
  "POST /api/quote": { "of 3 products": sending({ items: CART }), "of 100": sending({ items: LONG_CART }) },
  "POST /api/coupons/validate": async (stage) => ({
    body: { code: (await coupon(stage)).code, subtotal: 100, items: CART },
  }),
  "POST /api/create-payment-intent": {
    "of 3 products": starting({}),
    "of 100": starting({ items: LONG_CART }),
    "with points and a coupon": async (stage) => {
      const { caller, email } = await member(stage);
      const details = { customerEmail: email, couponCode: (await coupon(stage)).code, pointsRedeemed: 5000 };
      return { caller, body: await checkoutRequest(caller, details) };
    },
  },
  "POST /api/update-payment-intent": async (stage) => {
    const caller = stage.visitor();
    const { paymentIntentId } = await startPayment(caller);
    return { caller, body: { ...(await checkoutRequest(caller, { items: CART.slice(1) })), paymentIntentId } };
  },
  "POST /api/sandbox/payments/:id/confirm": async (stage) => {
    const { paymentIntentId, clientSecret } = await startPayment(stage.visitor());
    return { params: { id: paymentIntentId }, body: { clientSecret, cardNumber: CARD } };
  },
  "POST /api/payment-state": async (stage) => {
    const { paymentIntentId, proof } = await startPayment(stage.visitor());
    await markPayment(stage, paymentIntentId, "paid");
    return { body: { paymentIntentId, proof } };
  },
  "GET /api/payment-intent/:id": onPayment,
  "GET /api/orders/by-payment-intent/:id": onPayment,
  "POST /api/orders": async (stage) => {
    const caller = stage.visitor();
    const { paymentIntentId } = await startPayment(caller);
    // Paid with no webhook, which would make the order before this call could.
    await markPayment(stage, paymentIntentId, "paid");
    return { caller, body: { stripePaymentIntentId: paymentIntentId } };
  },
  "POST /api/analytics/conversion": async (stage) => {
    const track = (affiliateTrackerUrl: string | null) =>
      stage.owner.call("PATCH", "/api/admin/settings", { affiliateTrackerUrl });
    await track(`${stage.server.url}/sale?order={orderId}`);
    const { id, caller } = await ownOrder(stage);
    return { caller, body: { orderId: id }, undo: () => track(null) };
  },

  "GET /api/orders/:id": on(ownOrder),
  "GET /api/orders/:id/receipt.pdf": on(ownOrder),
  "GET /api/orders/:id/after-sale": on(shipped(ownOrder)),
  "POST /api/orders/:id/cancel/preview": on(ownOrder),
  "POST /api/orders/:id/cancel": on(ownOrder),
  "GET /api/orders/:id/transfer": on(unpaidOrder),
  "POST /api/admin/orders/:id/paid": on(forStaff(unpaidOrder)),

  "GET /api/admin/orders/:id/buyer": on(paidOrder),
  "PUT /api/admin/orders/:id/address": on(paidOrder, { address: "2 Main St" }),
  "POST /api/admin/orders/:id/refunds": on(paidOrder, REFUND),
  "POST /api/admin/orders/:id/refunds/preview": on(paidOrder, REFUND),
  "GET /api/admin/orders/:id/refunds": on(refundedOrder),
  "GET /api/admin/orders/:id/after-sale": on(refundedOrder),
  "POST /api/admin/orders/:id/check-payment": on(refundedOrder),
  "POST /api/admin/orders/:id/cancel": on(paidOrder),
  "POST /api/admin/orders/:id/cancel/preview": on(paidOrder),
  "POST /api/admin/orders/:id/ship-anyway": on(emptiedOrder),
  "POST /api/admin/refunds/:id/retry": on(failedRefund),
  "POST /api/admin/refunds/:id/settle": on(failedRefund),

  "POST /api/orders/:id/returns": on(shipped(ownOrder), RETURN),
  "POST /api/admin/orders/:id/returns": on(shippedOrder, RETURN),
  "POST /api/admin/returns/:id/approve": on(askedReturn),
  "POST /api/admin/returns/:id/decline": on(askedReturn),
  "POST /api/admin/returns/:id/receive": on(approvedReturn),
  "POST /api/admin/returns/:id/refund": on(receivedReturn),

  "POST /api/admin/orders/:id/test-dispute": {
    opening: on(shippedOrder),
    losing: on(disputedOrder, { status: "lost" }),
  },
  "GET /api/admin/disputes/:id/evidence.pdf": on(async (stage) => {
    const { id } = await disputedOrder(stage);
    return (await stage.owner.get(`/api/admin/orders/${id}/after-sale`)).disputes[0];
  }),
};
