import { z } from "zod";
import { parseTimeZone } from "#domain/calendar.ts";
import { MAX_CLAIMS } from "#domain/content.ts";
import { parsePurity } from "#domain/lot.ts";
import { parseDollars } from "#domain/money.ts";
import { IMAGE_TYPES, MAX_IMAGE_BYTES } from "#domain/product.ts";
import { affiliateTrackerUrl } from "./analytics.ts";
import type { Calls } from "./call.ts";
import {
  address,
  addressInput,
  dollars,
  email,
  money,
  numberOrText,
  parsed,
  requiredText,
  text,
  wholeNumber,
} from "./fields.ts";
import { points } from "./loyalty.ts";
import { senderPhone } from "./shipping-fields.ts";

const numeric = numberOrText();

/** A number with up to two decimals, perhaps typed with its unit. Handlers get hundredths. */
function decimal(min: number, max: number) {
  const read = (value: number | string) => {
    const hundredths = parseDollars(String(value).replace(/\s*[%x×]\s*$/i, ""));
    return hundredths !== undefined && hundredths >= min * 100 && hundredths <= max * 100 ? hundredths : undefined;
  };
  return parsed(numeric, read, `Enter a number from ${min} to ${max}, with at most two decimals`);
}

const upperTiers = <Terms extends z.ZodType>(terms: Terms) => z.object({ silver: terms, gold: terms, platinum: terms });

const loyaltyChanges = z.object({
  isActive: z.boolean(),
  /** Percent. With the highest multiplier, an order earns at most what it cost. */
  rate: decimal(0, 20),
  minimumRedemption: decimal(0.01, 10_000),
  expirationDays: wholeNumber(1, 3650),
  tiers: upperTiers(z.object({ threshold: dollars, multiplier: decimal(1, 5) }))
    .refine(({ silver }) => silver.threshold > 0, {
      path: ["silver", "threshold"],
      error: "Silver must start above $0",
    })
    .refine(({ silver, gold }) => gold.threshold > silver.threshold, {
      path: ["gold", "threshold"],
      error: "Gold must start above silver",
    })
    .refine(({ gold, platinum }) => platinum.threshold > gold.threshold, {
      path: ["platinum", "threshold"],
      error: "Platinum must start above gold",
    }),
});

const page = requiredText(50_000, "This page cannot be empty");

const settingsChanges = z.object({
  name: requiredText(100, "Name is required").transform((name) => name.replace(/\s+/g, " ")),
  contactEmail: email(),
  postalAddress: addressInput.nullable(),
  senderPhone,
  timeZone: parsed(text(100), parseTimeZone, "Enter a time zone, such as America/Denver"),
  shippingFee: dollars,
  dispatchCutoff: text(5).regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Enter a time such as 14:00"),
  maxHeldUnits: wholeNumber(1, 1_000_000),
  lowStockLevel: wholeNumber(0, 1_000_000),
  qualifyBuyers: z.boolean(),
  affiliateTrackerUrl,
  loyalty: loyaltyChanges.partial(),
  homeHeadline: requiredText(200, "The headline is required"),
  homeIntro: text(1000),
  homeClaims: z
    .array(z.object({ title: requiredText(100, "Each claim needs a title"), text: text(500) }))
    .max(MAX_CLAIMS, `The home page holds at most ${MAX_CLAIMS} claims`),
  claimedPurity: parsed(numeric, (value) => parsePurity(value) ?? undefined, "Enter a percentage, such as 99"),
  productsIntro: text(1000),
  aboutUs: page,
  shippingReturns: page,
  privacyPolicy: page,
});

const settings = z.object({
  name: z.string(),
  logoUrl: z.string().nullable(),
  contactEmail: z.string(),
  postalAddress: address.nullable(),
  senderPhone: z.string(),
  timeZone: z.string(),
  shippingFee: money,
  dispatchCutoff: z.string(),
  maxHeldUnits: z.number(),
  lowStockLevel: z.number(),
  qualifyBuyers: z.boolean(),
  affiliateTrackerUrl: z.string().nullable(),
  // Rates and multipliers are stored in hundredths, as points are.
  loyalty: z.object({
    isActive: z.boolean(),
    rate: points,
    minimumRedemption: points,
    expirationDays: z.number(),
    tiers: upperTiers(z.object({ threshold: money, multiplier: points })),
  }),
  homeHeadline: z.string(),
  homeIntro: z.string(),
  homeClaims: z.array(z.object({ title: z.string(), text: z.string() })),
  claimedPurity: z.number(),
  productsIntro: z.string(),
  aboutUs: z.string(),
  shippingReturns: z.string(),
  privacyPolicy: z.string(),
});

export const settingsCalls = {
  "GET /api/admin/settings": { summary: "The shop's settings", audience: "owner", output: settings },
  "PATCH /api/admin/settings": {
    summary: "Change settings. Those left out stay as they are",
    audience: "owner",
    body: settingsChanges.partial(),
    output: settings,
  },
  "PUT /api/admin/settings/logo": {
    summary: "Upload the shop's logo",
    audience: "owner",
    upload: { types: IMAGE_TYPES, maxBytes: MAX_IMAGE_BYTES },
    output: settings,
  },
  "DELETE /api/admin/settings/logo": { summary: "Remove the shop's logo", audience: "owner", output: settings },
  "GET /api/admin/integrations": {
    summary: "The outside services, and which are set up. None is contacted",
    audience: "owner",
    output: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        purpose: z.string(),
        state: z.enum(["configured", "sandbox", "off"]),
        /** The environment variables that set it up. */
        variables: z.array(z.string()),
      }),
    ),
  },
  "POST /api/admin/integrations/:id/test": {
    summary: "Test an integration. No money moves and nothing is sent",
    audience: "owner",
    params: z.object({ id: text(50) }),
    output: z.object({ works: z.boolean(), message: z.string() }),
  },
  "GET /api/admin/checklist": {
    summary: "What is left to do before selling for real",
    audience: "owner",
    output: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        isDone: z.boolean(),
        isRequired: z.boolean(),
        advice: z.string(),
        link: z.string().optional(),
        culprits: z.array(z.object({ label: z.string(), link: z.string() })).default([]),
      }),
    ),
  },
} satisfies Calls;
