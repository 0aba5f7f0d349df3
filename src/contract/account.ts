import { z } from "zod";
import { HOUR, MINUTE } from "#domain/duration.ts";
import { MAX_PASSWORD_LENGTH, PASSWORD_RULES } from "#domain/password.ts";
import { MISMATCH, newPassword, profile, user } from "./auth.ts";
import type { Calls } from "./call.ts";
import { address, addressInput, done, email, idParams, paging, time } from "./fields.ts";
import { followedOrder, orderKey } from "./orders.ts";

export const currentPassword = z
  .string("Enter your password")
  .min(1, "Enter your password")
  .max(MAX_PASSWORD_LENGTH, "Incorrect password");

const passwordChange = z
  .object({
    currentPassword,
    newPassword: newPassword(PASSWORD_RULES.register),
    confirmPassword: z.string().optional(),
  })
  .refine(({ newPassword, confirmPassword = newPassword }) => confirmPassword === newPassword, MISMATCH);

export const savedAddress = address.extend({
  id: z.number(),
  type: z.literal("shipping").default("shipping"),
  country: z.literal("US").default("US"),
  isDefault: z.boolean(),
  createdAt: time,
});

const addressToSave = addressInput.extend({ isDefault: z.boolean().optional() });

export const accountCalls = {
  "GET /api/orders/user": {
    summary: "Your orders, newest first",
    audience: "customer",
    query: paging,
    output: { list: followedOrder },
  },
  "GET /api/orders/:id/receipt.pdf": {
    summary: "An order's receipt, for its buyer or the holder of its mailed link",
    audience: "anyone",
    throttle: { limit: 30, per: MINUTE },
    params: idParams,
    query: orderKey,
    output: { file: "application/pdf" },
  },
  "PUT /api/account/profile": {
    summary: "Change your name and phone",
    audience: "customer",
    body: profile,
    output: user,
  },
  "POST /api/account/email": {
    summary: "Ask for a new email address. It takes over once its verification link is opened",
    audience: "customer",
    throttle: { limit: 10, per: HOUR },
    body: z.object({ email: email(), currentPassword }),
    output: user,
  },
  "DELETE /api/account/email": { summary: "Call off a change of email address", audience: "customer", output: user },
  "POST /api/account/password": {
    summary: "Change your password, and sign your other browsers out",
    audience: "customer",
    throttle: { limit: 20, per: HOUR },
    body: passwordChange,
    output: user,
  },
  "GET /api/account/addresses": {
    summary: "Your address book, the default first",
    audience: "customer",
    query: paging,
    output: { list: savedAddress },
  },
  "POST /api/account/addresses": {
    summary: "Save an address. One that is there already is not added again",
    audience: "customer",
    body: addressToSave,
    output: savedAddress,
  },
  "PUT /api/account/addresses/:id": {
    summary: "Change an address, or make it the default",
    audience: "customer",
    params: idParams,
    body: addressToSave,
    output: savedAddress,
  },
  "DELETE /api/account/addresses/:id": {
    summary: "Remove an address",
    audience: "customer",
    params: idParams,
    output: done,
  },
} satisfies Calls;
