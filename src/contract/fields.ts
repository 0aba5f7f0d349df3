import { z } from "zod";
import { BAD_STATE, BAD_ZIP_CODE, parseState, parseZipCode } from "#domain/address.ts";
import { emailAddress } from "#domain/email-address.ts";
import { MAXIMUM_CHARGE, parseDollars, toDollars } from "#domain/money.ts";

const LARGEST_ID = 2_147_483_647;

/** A field that is read by a function which gives undefined for what it cannot read. */
export function parsed<From extends z.ZodType, To>(
  from: From,
  parse: (value: z.output<From>) => To | undefined,
  message: string,
) {
  return from.transform((value, context) => {
    const result = parse(value);
    if (result !== undefined) return result;
    context.issues.push({ code: "custom", message, input: value });
    return z.NEVER;
  });
}

/** A number, or one as people type it. The text is short, so that no pattern that reads it can take long. */
export const numberOrText = (message?: string) => z.union([z.number(), z.string().max(100, message)], message);

/** A number, or digits as a path, a query or a form sends them. */
export function wholeNumber(min: number, max: number, message = `Enter a whole number from ${min} to ${max}`) {
  return parsed(
    numberOrText(message),
    (value) => {
      const number = typeof value === "number" || /^\s*-?\d+\s*$/.test(value) ? Number(value) : Number.NaN;
      return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
    },
    message,
  );
}

export const id = wholeNumber(1, LARGEST_ID, "This is not a valid id");
export const idParams = z.object({ id });

/** Trimmed text of at most this length, perhaps empty. */
export const text = (max: number) => z.string().trim().max(max, `Use at most ${max} characters`);

export const requiredText = (max: number, message: string) =>
  z.string(message).trim().min(1, message).max(max, `Use at most ${max} characters`);

/** Text that may be left out. An empty string or null clears it. */
export const optionalText = (max: number) =>
  text(max)
    .nullable()
    .transform((value) => value || null)
    .optional();

export const email = (message = "Please enter a valid email address") =>
  z.string(message).trim().toLowerCase().pipe(emailAddress(message));

/** Dollars in a request, as a number or a string. Handlers get cents. */
export const dollars = parsed(
  numberOrText("Enter an amount in dollars, such as 19.99"),
  (value) => {
    const cents = parseDollars(value);
    return cents !== undefined && cents <= MAXIMUM_CHARGE ? cents : undefined;
  },
  "Enter an amount in dollars and cents, from 0 to 999999.99",
);

/** Money in an answer. Handlers give cents; callers get "19.99". */
export const money = z.number().transform(toDollars).pipe(z.string());

/** A time in an answer. Handlers give milliseconds; callers get ISO 8601. */
export const time = z
  .number()
  .transform((milliseconds) => new Date(milliseconds).toISOString())
  .pipe(z.string());

/** A date or a time in a request, to be read in the shop's zone by `domain/calendar.ts`. */
export const dateOrTime = z.union(
  [z.iso.date(), z.iso.datetime({ offset: true, local: true })],
  "Enter a date as YYYY-MM-DD",
);

export const flag = z.union([z.boolean(), z.stringbool()]);

export const state = parsed(requiredText(60, "State is required"), parseState, BAD_STATE);
export const zipCode = parsed(requiredText(20, "ZIP code is required"), parseZipCode, BAD_ZIP_CODE);

export const addressInput = z.object({
  address: requiredText(200, "Street address is required"),
  address2: text(200)
    .nullish()
    .transform((value) => value ?? ""),
  city: requiredText(100, "City is required"),
  state,
  zipCode,
});

export const address = z.object({
  address: z.string(),
  address2: z.string(),
  city: z.string(),
  state: z.string(),
  zipCode: z.string(),
});

/** A value that may be left out, also as programs and forms do it: with null or an empty string. */
export const omissible = <Value extends z.ZodType>(value: Value) =>
  z
    .preprocess(
      (input?: z.input<Value> | null) => (input === null || input === "" ? undefined : input),
      value.optional(),
    )
    .optional();

/** A value that requests may also send as JSON text. */
export function orJsonText<Value extends z.ZodType>(value: Value) {
  const decode = (input: z.input<Value> | string) => {
    try {
      return typeof input === "string" ? JSON.parse(input) : input;
    } catch {
      return input;
    }
  };
  return z.preprocess(decode, value);
}

export const offset = wholeNumber(0, LARGEST_ID).default(0);
const LONGEST_PAGE = 500;
const limit = wholeNumber(1, LARGEST_ID, "Enter a whole number above 0").transform((asked) =>
  Math.min(asked, LONGEST_PAGE),
);
export const paging = z.object({ limit: limit.default(50), offset });
export const searchable = paging.extend({ search: text(200).optional() });

/** The answer of a call that has nothing else to say. */
export const done = z.object({ success: z.literal(true) });
export const DONE = { success: true } as const;
