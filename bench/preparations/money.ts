import { randomInt } from "node:crypto";
import { DAY } from "#domain/duration.ts";
import { placeOrder } from "../support/checkout.ts";
import { type Stage, shared } from "../support/stage.ts";
import { csvOf, dayIn, times, unique } from "./fixtures.ts";
import { type Make, on, type Preparations, sending } from "./preparation.ts";

// Rates are for Colorado and promotions for later years, so that neither changes what the run's own orders cost.
const TAXED = { state: "CO" };

const couponTerms = () => ({ code: unique("SAVE"), discountType: "percentage", discountValue: 10, maxUses: null });

export const newCoupon = ({ owner }: Stage) => owner.post("/api/admin/coupons", couponTerms());

const usedCoupon = shared(async (stage) => {
  const coupon = await newCoupon(stage);
  await times(200, () => placeOrder(stage.visitor(), { couponCode: coupon.code }));
  return coupon;
});

let promotions = 0;
function freeDay() {
  const day = dayIn((1000 + 2 * promotions++) * DAY);
  return { name: "Free shipping", startsAt: day, endsAt: day };
}
const newPromotion: Make = ({ owner }) => owner.post("/api/admin/promotions", freeDay());

const ratesFile = () =>
  csvOf("State,ZipCode,Rate", 1000, (index) => `${TAXED.state},${80_000 + index},${randomInt(200, 999) / 100}`);

export const money: Preparations = {
  "POST /api/admin/coupons": () => ({ body: couponTerms() }),
  "GET /api/admin/coupons/:id": { "with 200 orders": on(usedCoupon) },
  "PATCH /api/admin/coupons/:id": on(usedCoupon, { description: "Spring" }),
  "DELETE /api/admin/coupons/:id": on(newCoupon),
  "POST /api/admin/promotions": () => ({ body: freeDay() }),
  "PUT /api/admin/promotions/:id": (stage) => on(newPromotion, freeDay())(stage),
  "DELETE /api/admin/promotions/:id": on(newPromotion),

  "POST /api/admin/tax-rates": sending(TAXED),
  "DELETE /api/admin/tax-rates/:id": on(({ owner }) => owner.post("/api/admin/tax-rates", { ...TAXED, rate: 8.81 })),
  "POST /api/admin/tax-rates/import": { "of 1,000": () => ({ file: ratesFile() }) },
  "PUT /api/admin/tax-states/:state/fee": () => ({ params: TAXED }),
  "DELETE /api/admin/tax-states/:state": async ({ owner }) => {
    await owner.post("/api/admin/tax-rates/import", ratesFile());
    return { params: TAXED };
  },
};
