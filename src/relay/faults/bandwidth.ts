import type { LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour } from "../fault.ts";

export const bandwidth: Behaviour<LinkFaultOf<"bandwidth">> = {
  flow: "both",
  stream({ bytes_per_second, wait = "after" }, context) {
    // Paying first sends a tenth of a second's worth at a time. Paying after sends a KiB, or more at rates that timers can't pace.
    const sliceBytes = Math.ceil(wait === "before" ? bytes_per_second / 10 : Math.max(1024, bytes_per_second / 1000));
    // Kept as a running deadline, so that a late timer is made up for and the rate stays true.
    let paidUntilMs = 0;
    return {
      arrived(bytes) {
        // One slice, with nothing owed, goes straight through.
        if (wait === "before" || bytes > sliceBytes || paidUntilMs > performance.now()) context.hit(bytes);
      },
      *chunk(chunk, arrivedAtMs) {
        paidUntilMs = Math.max(paidUntilMs, arrivedAtMs);
        for (let leftBytes = chunk.length; leftBytes > 0; leftBytes -= sliceBytes) {
          const passBytes = Math.min(leftBytes, sliceBytes);
          const costMs = (1000 * passBytes) / bytes_per_second;
          yield { untilMs: wait === "before" ? paidUntilMs + costMs : paidUntilMs };
          paidUntilMs += costMs;
          context.effects.bandwidthBytes += passBytes;
          yield { passBytes };
        }
      },
    };
  },
};
