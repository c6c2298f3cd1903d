import type { TrapEnd } from "../core/hub.ts";
import type { Hit } from "../core/trace.ts";

/** A fault or trap that is in place in the hub. */
export type Placed = {
  hit(): Hit | Promise<Hit>;
  /** Returns all that it hit. */
  lift(end: TrapEnd): Hit | Promise<Hit>;
  sprung?: Promise<boolean>;
};
