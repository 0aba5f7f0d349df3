import { z } from "zod";
import { MAX_POUNDS, MIN_POUNDS } from "#domain/shipping.ts";
import { parseCarrier, parseTrackingNumber } from "#domain/tracking.ts";
import { numberOrText, parsed, requiredText, text } from "./fields.ts";

export const PDF = { file: "application/pdf" };

export const carrier = parsed(text(40), parseCarrier, "Choose USPS, UPS or FEDEX");

export const trackingNumber = parsed(
  z.union(
    [z.int().transform(String), requiredText(500, "Please enter a tracking number or enable automatic shipping")],
    "Please enter a tracking number or enable automatic shipping",
  ),
  parseTrackingNumber,
  "This is not a tracking number. Paste the number, or the carrier's link to it",
);

const WEIGHT_MESSAGE = `Enter a weight in pounds, from ${MIN_POUNDS} to ${MAX_POUNDS}`;

/** Pounds. Left out or blank, it is undefined. */
export const packageWeight = z
  .preprocess(
    (value: number | string | null | undefined) => (value === "" || value === null ? undefined : value),
    parsed(
      numberOrText(WEIGHT_MESSAGE),
      (value) => {
        const pounds = Number(/^\s*(\d*\.?\d+)\s*(lbs?\.?)?\s*$/i.exec(String(value))?.[1]);
        return pounds >= MIN_POUNDS && pounds <= MAX_POUNDS ? pounds : undefined;
      },
      WEIGHT_MESSAGE,
    ).optional(),
  )
  .optional();

export const senderPhone = text(30).regex(/^(\D*\d){10,15}\D*$|^$/, "Enter a phone number with its area code");
