import type { Generated } from "kysely";
import type { Time } from "./columns.ts";

export interface ImportTables {
  /** Each import takes the number after the last that it saw, so of two that planned at once only one can apply. */
  imports: { number: number; planId: string | null; createdAt: Time };
  /** What is left of a plan. It is to be saved if `imports` has its number and its id, and otherwise never. */
  import_batches: {
    id: Generated<number>;
    number: number;
    planId: string;
    kind: "products" | "customers";
    staffName: string;
    createdAt: Time;
    /** JSON. */
    steps: string;
  };
}
