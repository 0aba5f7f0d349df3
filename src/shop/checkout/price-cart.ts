import { sql } from "kysely";
import { compiled } from "#db/compiled.ts";
import type { Db } from "#db/schema.ts";
import { sellable } from "#db/sellable.ts";
import type { Address } from "#domain/address.ts";
import type { NamedLine } from "#domain/checkout.ts";
import type { Cents } from "#domain/money.ts";
import { restrictionOn } from "#domain/qualification.ts";
import { type Quote, quote } from "#domain/quote.ts";
import { type Settings, shippingFeeAt } from "#domain/settings.ts";
import { checkCoupon } from "#shop/coupons/uses.ts";
import { checkPoints } from "#shop/loyalty/spending.ts";
import type { Shop } from "#shop/shop.ts";
import { type InventoryError, shortage } from "#shop/stock/holds.ts";
import { taxFor } from "#shop/tax/tax-for.ts";

/** All that the shop takes from a browser about a cart. Prices are never among it. */
export interface Cart {
  items: { id: number; quantity: number }[];
  couponCode?: string | null;
  pointsRedeemed?: Cents;
  shippingAddress?: Partial<Address>;
  customerEmail?: string;
}

export interface PricingContext {
  settings: Settings;
  userId: number | null;
  /** The browser's open checkout. What it holds counts as available. */
  ownCheckoutId?: string;
}

export interface PricedCart {
  quote: Quote<NamedLine>;
  /** The coupon, if it applied. */
  couponCode: string | null;
  couponError?: string;
  /** Set when a product may not ship to the address's state. */
  restrictionError?: string;
  pointsError?: string;
  inventoryErrors: InventoryError[];
}

const offersAt = compiled((db, now: number, ids: number[], ownCheckoutId: string) =>
  db
    .selectFrom("products")
    .select(["id", "name", "price", "restrictedStates"])
    .select((outer) =>
      outer
        .selectFrom("lots")
        .leftJoin("stock_holds as own", (join) =>
          join.onRef("own.lotId", "=", "lots.id").on("own.checkoutId", "=", ownCheckoutId),
        )
        .whereRef("lots.productId", "=", "products.id")
        .where(sellable(now))
        .select(sql<number>`coalesce(sum("onHand" - held + coalesce(own.quantity, 0)), 0)`.as("units"))
        .$asScalar()
        .$notNull()
        .as("available"),
    )
    .where("id", "in", ids)
    .where("isActive", "=", true),
);

/** Active products with the units that this browser could buy now. Read from the database, never from a cache. */
export const readOffers = (shop: Shop, db: Db, ids: number[], ownCheckoutId = "") =>
  offersAt(db, shop.now(), ids, ownCheckoutId).execute();

/** Looks up what `quote()` needs, and says what stands in the way of buying this cart. */
export async function priceCart(shop: Shop, db: Db, cart: Cart, context: PricingContext): Promise<PricedCart> {
  const { settings, ownCheckoutId } = context;
  const now = shop.now();
  const quantities = new Map<number, number>();
  for (const { id, quantity } of cart.items) quantities.set(id, (quantities.get(id) ?? 0) + quantity);
  const offers = quantities.size > 0 ? await readOffers(shop, db, [...quantities.keys()], ownCheckoutId) : [];

  const lines: NamedLine[] = [];
  const inventoryErrors: InventoryError[] = [];
  for (const [productId, quantity] of quantities) {
    const offer = offers.find((candidate) => candidate.id === productId);
    if (!offer) {
      inventoryErrors.push({ productId, availableQuantity: 0, error: "A product in your cart is no longer available" });
      continue;
    }
    const line = { productId, quantity, name: offer.name, price: offer.price };
    lines.push(line);
    if (quantity > offer.available) inventoryErrors.push(shortage(line, offer.available));
  }

  const goods = lines.map(({ productId, price, quantity }) => ({ productId, amount: price * quantity }));
  const { coupon, error: couponError } = cart.couponCode
    ? await checkCoupon(db, { code: cart.couponCode, goods, now, email: cart.customerEmail, ownCheckoutId })
    : {};

  const { collectsTax } = await shop.storefront();
  const tax = collectsTax ? await taxFor(db, cart.shippingAddress ?? {}, context.userId, now) : undefined;
  const priceWith = (points: Cents) =>
    quote({ lines, coupon, points, shippingFee: shippingFeeAt(settings, now), tax: tax?.terms });

  const asked = cart.pointsRedeemed ?? 0;
  const { minimumRedemption } = settings.loyalty;
  // A cart too small for the minimum takes what it can, and asking for just that is the same request.
  const fillsCart = asked > 0 && asked < minimumRedemption && priceWith(minimumRedemption).pointsDiscount <= asked;
  const wanted = { userId: context.userId, points: fillsCart ? minimumRedemption : asked, ownCheckoutId };
  const pointsError = asked > 0 ? await checkPoints(shop, db, settings.loyalty, wanted) : undefined;
  const priced = priceWith(pointsError ? 0 : asked);

  return {
    quote: tax ? { ...priced, taxBasis: tax.basis } : priced,
    couponCode: coupon?.code ?? null,
    couponError,
    restrictionError: restrictionOn(offers, cart.shippingAddress?.state),
    pointsError,
    inventoryErrors,
  };
}
