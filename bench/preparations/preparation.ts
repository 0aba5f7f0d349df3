import type { CallName } from "#contract/index.ts";
import type { Client, Json } from "../support/client.ts";
import type { Example } from "../support/examples.ts";
import type { Stage } from "../support/stage.ts";

/** What one try needs beyond the call's generated example. */
export interface Prepared extends Partial<Example> {
  /** The body of an upload. */
  file?: Buffer;
  /** By default the owner, the member or a new visitor, as the call's audience asks. */
  caller?: Client;
  /** Takes back what would get in the way of later requests. */
  undo?: (answer: Json) => Promise<unknown>;
  /** The work can be done just once in a shop. */
  isOnlyTry?: true;
}

/** Runs before each try, untimed. */
export type Prepare = (stage: Stage) => Prepared | Promise<Prepared>;

/** A call has one preparation, or several by label, each timed on its own. Most calls need none. */
export type Preparations = { [Name in CallName]?: Prepare | Record<string, Prepare> };

/** Something in the shop, with the browser that it belongs to if that matters. */
export type Make = (stage: Stage) => Promise<{ id: number; caller?: Client }>;

/** Aims a call at what `make` gives. */
export const on =
  (make: Make, body?: Example["body"]): Prepare =>
  async (stage) => {
    const { id, caller } = await make(stage);
    return { params: { id }, caller, body };
  };

export const sending =
  (body: Example["body"]): Prepare =>
  () => ({ body });

/** What `make` gives, after the owner has posted to `path` about it. */
export const after =
  (make: Make, path: string, body?: object): Make =>
  async (stage) => {
    const made = await make(stage);
    await stage.owner.post(path.replace(":id", String(made.id)), body);
    return made;
  };

/** The same, for a call that staff make about a customer's thing. */
export const forStaff =
  (make: Make): Make =>
  async (stage) => ({ id: (await make(stage)).id });
