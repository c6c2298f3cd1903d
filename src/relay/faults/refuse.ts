import type { LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour } from "../fault.ts";

/**
 * Turns new connections away, and leaves open ones alone. A relay sees a caller only after the kernel has accepted
 * it, so here that is a reset. Whoever owns the port makes it a true refusal, and this catches those already queued.
 */
export const refuse: Behaviour<LinkFaultOf<"refuse">> = {
  flow: "to-upstream",
  stream: (_fault, context) => ({
    start() {
      if (!context.isNew) return;
      context.hit();
      context.reset("reset");
    },
  }),
};
