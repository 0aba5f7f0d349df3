import type { Generated } from "kysely";
import type { Address } from "#domain/address.ts";
import type { Purchase } from "#domain/checkout.ts";
import type { CouponTerms } from "#domain/coupon.ts";
import type { Cents } from "#domain/money.ts";
import type { HoldKind, OrderStatus } from "#domain/order-status.ts";
import type { StatementVersion } from "#domain/statement.ts";
import type { Json, Time } from "./columns.ts";

export interface SalesTables {
  coupons: {
    id: Generated<number>;
    code: string;
    description: string;
    discountType: CouponTerms["discountType"];
    discountValue: number;
    applyToShipping: boolean;
    productIds: Json<number[] | null>;
    minimumPurchase: Cents;
    maxUses: number | null;
    maxUsesPerCustomer: number | null;
    usedCount: Generated<number>;
    heldCount: Generated<number>;
    startsAt: Time | null;
    expiresAt: Time | null;
    isActive: boolean;
    isSample: Generated<boolean>;
    createdAt: Time;
  };
  /** A use is only held until it has an order. */
  coupon_uses: { checkoutId: string; couponId: number; email: string; orderId: number | null };
  checkouts: {
    id: string;
    /** `refunded`: money came that could not become an order. */
    status: "open" | "ordered" | "released" | "refunded";
    /** Hashes of the checkout cookie and of the network address. */
    browser: string;
    visitor: string;
    units: number;
    purchase: Json<Purchase>;
    provider: string;
    paymentId: string | null;
    clientSecret: string | null;
    expiresAt: Time;
    /** When to ask the provider next. Null once nothing can change. */
    checkAt: Time | null;
    createdAt: Time;
  };
  orders: {
    id: Generated<number>;
    checkoutId: string;
    status: OrderStatus;
    userId: number | null;
    customerEmail: string;
    customerName: string;
    /** The name and email, folded by `searchText`. */
    searchText: string;
    shippingAddress: Json<Address>;
    subtotal: Cents;
    shipping: Cents;
    discount: Cents;
    shippingDiscount: Cents;
    pointsRedeemed: Cents;
    tax: Cents;
    shippingTax: Cents;
    fee: Cents;
    /** Whose rate applied: "CO" or "CO 80202". Null where the shop collects nothing. */
    taxJurisdiction: string | null;
    /** Millionths. */
    taxRate: Generated<number>;
    taxShipping: Generated<boolean>;
    /** The buyer's certificate, if they were exempt. */
    taxExemption: string | null;
    total: Cents;
    refunded: Generated<Cents>;
    /** Every unit was refunded. Stored, so that finding what to ship does not read every refund. */
    isEmptied: Generated<boolean>;
    couponCode: string | null;
    provider: string;
    paymentId: string;
    statementVersion: StatementVersion;
    /** The secret in the order's mailed link. */
    accessKey: string;
    trackingNumber: string | null;
    carrier: Generated<string>;
    isTest: boolean;
    createdAt: Time;
    paidAt: Time | null;
    shippedAt: Time | null;
    deliveredAt: Time | null;
    /** When its buyer deleted their account. The email address is then kept for recalls alone. */
    erasedAt: Time | null;
  };
  order_lines: {
    orderId: number;
    productId: number;
    position: number;
    name: string;
    price: Cents;
    quantity: number;
    discount: Cents;
    points: Cents;
    tax: Cents;
    /** Hundredths of a point. */
    pointsEarned: Generated<number>;
    refundedQuantity: Generated<number>;
  };
  order_lots: {
    orderId: number;
    productId: number;
    lotId: number;
    quantity: number;
    /** Units refunded before they shipped, which the packer leaves out. */
    unsent: Generated<number>;
    /** Units that shipped and came back. */
    returned: Generated<number>;
  };
  /** `reference` tells two holds of a kind apart: the lot's id, the dispute's. */
  order_holds: { orderId: number; kind: HoldKind; reference: string; reason: string; createdAt: Time };
  order_events: {
    id: Generated<number>;
    orderId: number;
    kind: string;
    text: string;
    staffName: string | null;
    createdAt: Time;
  };
}
