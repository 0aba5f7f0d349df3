import { DAY } from "#domain/duration.ts";
import type { Json } from "../support/client.ts";
import { until } from "../support/shopper.ts";
import { type Stage, shared } from "../support/stage.ts";
import { dayIn, manyOrders, paidOrder, shippedOrder } from "./fixtures.ts";
import { after, on, type Preparations, sending } from "./preparation.ts";

const BATCHES = "/api/admin/shipping/batches";
const BATCH_SIZE = 40;

const idsOf = (orders: Json[]) => ({ orderIds: orders.map(({ id }) => id) });

async function batchIn(state: string, { owner }: Stage, batch: Json): Promise<Json> {
  await until(async () =>
    (await owner.get(`${BATCHES}/${batch.id}`)).orders.every((order: Json) => order.state === state),
  );
  return batch;
}

export const rateBatch = async (stage: Stage, orders: Json[]): Promise<Json> =>
  batchIn("rated", stage, await stage.owner.post(BATCHES, idsOf(orders)));

export const buyLabels = async (stage: Stage, { id }: Json): Promise<Json> =>
  batchIn("shipped", stage, await stage.owner.post(`${BATCHES}/${id}/buy`));

const ratedBatch = async (stage: Stage) => rateBatch(stage, await manyOrders(stage, BATCH_SIZE));
const waitingBatch = shared(ratedBatch);
const shippedBatch = shared(async (stage) => buyLabels(stage, await ratedBatch(stage)));
const labelledOrder = after(paidOrder, "/api/admin/orders/:id/auto-shipping");

export const shipping: Preparations = {
  "PATCH /api/admin/shipping": sending({ dispatchCutoff: "15:00" }),
  "GET /api/admin/orders/shipping": Object.fromEntries(
    ["ready", "held", "shipped", "failed"].map((status) => [status, () => ({ query: { status } })]),
  ),
  "GET /api/admin/orders/:id/shipping": on(labelledOrder),
  "POST /api/admin/orders/:id/shipping": on(paidOrder),
  "GET /api/admin/orders/:id/label-quote": on(paidOrder),
  "POST /api/admin/orders/:id/auto-shipping": on(paidOrder),
  "POST /api/admin/orders/:id/void-shipment": on(labelledOrder),
  "POST /api/admin/orders/:id/delivered": on(shippedOrder),
  "POST /api/admin/orders/:id/delay-notice": on(paidOrder, { shipBy: dayIn(7 * DAY) }),
  "POST /api/admin/orders/:id/resend": on(labelledOrder),
  "GET /api/admin/orders/:id/label.pdf": on(labelledOrder),
  "GET /api/admin/orders/:id/packing-slip.pdf": on(paidOrder),

  "POST /api/admin/shipping/batches": async (stage) => ({ body: idsOf(await manyOrders(stage, BATCH_SIZE)) }),
  "GET /api/admin/shipping/batches/:id": on(waitingBatch),
  "POST /api/admin/shipping/batches/:id/buy": on(ratedBatch),
  "GET /api/admin/shipping/batches/:id/pick-list.pdf": on(waitingBatch),
  "GET /api/admin/shipping/batches/:id/packing-slips.pdf": on(waitingBatch),
  "GET /api/admin/shipping/batches/:id/labels.pdf": on(shippedBatch),
};
