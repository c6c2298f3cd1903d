import type { LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour, StreamStep } from "../fault.ts";

export const connectionReset: Behaviour<LinkFaultOf<"connection-reset">> = {
  flow: "both",
  stream({ flow, on = flow === "to-client" ? "first-chunk" : "start", delay_ms = 0, upstream = "reset" }, context) {
    function* reset(): Generator<StreamStep, void> {
      yield { untilMs: performance.now() + delay_ms };
      context.hit();
      context.reset(upstream);
    }
    return {
      arrived: (bytes) => context.hit(bytes),
      ...(on === "start" ? { start: reset } : { chunk: reset, end: reset }),
    };
  },
};
