import { groupBy } from "#db/batches.ts";
import { locked } from "#db/dialect.ts";
import type { Tx } from "#db/schema.ts";
import { transact } from "#db/transact.ts";
import { allocate, countUnits, MOVES_AT_ONCE } from "#domain/lot.ts";
import { sum } from "#domain/money.ts";
import { Refusal } from "#domain/refusal.ts";
import { lotReplaced } from "#emails/recall.ts";
import type { Staff } from "#shop/caller.ts";
import { queueMails } from "#shop/mail.ts";
import { orderLink } from "#shop/orders/read-orders.ts";
import { addLots, dropLot } from "#shop/orders/swap-lots.ts";
import { liftHolds, lockOrder, lockOrders, recordEvents } from "#shop/orders/write-orders.ts";
import type { Shop } from "#shop/shop.ts";
import { sellingLots } from "#shop/stock/holds.ts";
import { moveStock } from "#shop/stock/ledger.ts";
import { readLot } from "#shop/stock/read-lots.ts";
import { recallHold } from "./holds.ts";
import { unshippedOrders } from "./lot-orders.ts";
import { type StoppedPart, stoppedParts } from "./stopped-parts.ts";

type GoodLot = Awaited<ReturnType<typeof lockGoodLots>>[number];
type Move = NonNullable<ReturnType<typeof planMove>>;

/** The units come from the lot named, or else from those that sell next. */
export function moveToGoodLot(
  shop: Shop,
  staff: Staff,
  orderId: number,
  { fromLotId, toLotId }: { fromLotId: number; toLotId?: number },
): Promise<void> {
  return transact(shop.db, async (tx) => {
    const parts = await stoppedParts(tx, shop.now(), [await lockOrder(tx, orderId)]);
    const part = parts.find(({ lot }) => lot.lotId === fromLotId);
    if (!part) throw new Refusal("conflict", "This order is not waiting on that lot.");
    const selling = await lockGoodLots(shop, tx, part.line.productId, fromLotId);
    const good = selling.filter((lot) => toLotId === undefined || lot.id === toLotId);
    const move = planMove(part, good);
    if (!move) {
      const source = toLotId === undefined ? "the lots on sale have" : "that lot has";
      throw new Refusal(
        "conflict",
        `This order needs ${countUnits(part.units)} of the same product, released and in date, and ${source} ${sum(good.map((lot) => lot.free))} free.`,
      );
    }
    await makeMoves(shop, tx, staff, [move]);
  });
}

/** Moves the oldest orders that wait on a lot, passing over those that the stock cannot fill. */
export async function moveHeldOrders(shop: Shop, staff: Staff, fromLotId: number) {
  const { status, isExpired, productId } = await readLot(shop, fromLotId);
  if (status === "released" && !isExpired)
    throw new Refusal("conflict", "This lot is on sale, so it holds no order back.");
  const held = (await unshippedOrders(shop.db, fromLotId).execute()).map(({ id }) => id);
  if (held.length === 0) return { moved: 0, stillHeld: 0 };
  return transact(shop.db, async (tx) => {
    const parts = await stoppedParts(tx, shop.now(), await lockOrders(tx, held.slice(0, MOVES_AT_ONCE)));
    const good = await lockGoodLots(shop, tx, productId, fromLotId);
    const moves = parts.filter(({ lot }) => lot.lotId === fromLotId).flatMap((part) => planMove(part, good) ?? []);
    await makeMoves(shop, tx, staff, moves);
    return { moved: moves.length, stillHeld: held.length - moves.length };
  });
}

async function lockGoodLots(shop: Shop, tx: Tx, productId: number, stoppedId: number) {
  // The stopped lot is locked along with the good ones, to keep to key order.
  await tx.selectFrom("lots").select("id").where("productId", "=", productId).orderBy("id").$call(locked(tx)).execute();
  return sellingLots(tx, [productId], shop.now()).where("id", "!=", stoppedId).$call(locked(tx)).execute();
}

/** Takes the part's units off the lots' free counts, if they have enough. */
function planMove(part: StoppedPart, good: GoodLot[]) {
  const taken = allocate(good, part.units);
  if (!taken) return undefined;
  for (const { lot, quantity } of taken) lot.free -= quantity;
  const lots = taken.map(({ lot, quantity }) => ({ lotId: lot.id, batchNumber: lot.batchNumber, quantity }));
  const text = `Moved ${countUnits(part.units)} from ${part.standing} lot ${part.lot.batchNumber} to ${lots.map((lot) => lot.batchNumber).join(" and ")}`;
  return { ...part, orderId: part.order.id, lots, text };
}

/** All of them are from one lot. */
async function makeMoves(shop: Shop, tx: Tx, staff: Staff, moves: Move[]): Promise<void> {
  const stopped = moves[0]?.lot;
  if (!stopped) return;
  const idsOf = (some: Move[]) => some.map(({ orderId }) => orderId);
  const stock = moves.flatMap(({ orderId, units, lots, text: note }) => [
    { lotId: stopped.lotId, onHand: units, orderId, note },
    ...lots.map(({ lotId, quantity }) => ({ lotId, onHand: -quantity, orderId, note })),
  ]);
  await moveStock(shop, tx, stock, { cause: "reassigned", staffName: staff.name });
  await dropLot(tx, idsOf(moves), stopped.lotId);
  await addLots(
    tx,
    moves.flatMap(({ line, lots }) => lots.map((lot) => ({ ...line, ...lot }))),
  );
  await liftHolds(tx, idsOf(moves), recallHold({ ...stopped, id: stopped.lotId }));
  for (const [text, alike] of groupBy(moves, (move) => move.text))
    await recordEvents(shop, tx, idsOf(alike), { kind: "lot-changed", text, staffName: staff.name });
  await queueMails(
    shop,
    tx,
    moves.map((move) => mailAbout(shop, move)),
  );
}

function mailAbout(shop: Shop, { order, orderId, line, lot, lots }: Move) {
  const facts = { orderId, customerName: order.customerName, productName: line.name, replacedBatch: lot.batchNumber };
  const email = lotReplaced({ ...facts, lots, orderUrl: orderLink(shop, order) });
  return {
    key: `lot-replaced ${orderId} ${lot.lotId} ${shop.now()}`,
    letter: { to: order.customerEmail, email, orderId },
  };
}
