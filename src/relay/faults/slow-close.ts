import type { LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour } from "../fault.ts";

export const slowClose: Behaviour<LinkFaultOf<"slow-close">> = {
  flow: "to-client",
  stream: ({ ms }, context) => ({
    *end(arrivedAtMs) {
      context.hit();
      yield { untilMs: arrivedAtMs + ms };
    },
  }),
};
