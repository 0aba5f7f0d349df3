import { z } from "zod";

/** What a browser's email field accepts, at a domain that has a dot. */
export const emailAddress = (message?: string) =>
  z
    .email({ pattern: z.regexes.html5Email, error: message })
    .max(255, message)
    .regex(/@.+\..{2,}$/, message);
