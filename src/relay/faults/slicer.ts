import type { LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour } from "../fault.ts";

/** Sends each chunk in small slices, with a pause after each, so that the reader gets messages in parts. */
export const slicer: Behaviour<LinkFaultOf<"slicer">> = {
  flow: "to-client",
  stream({ bytes = 1, spread_bytes = 0, delay_ms = 1 }, context) {
    // Kept as a running deadline, so that pauses too short for a timer still add up to the right time.
    let untilMs = 0;
    return {
      *chunk(chunk, arrivedAtMs) {
        untilMs = Math.max(untilMs, arrivedAtMs);
        for (let leftBytes = chunk.length; leftBytes > 0; untilMs += delay_ms) {
          const passBytes = Math.max(1, bytes - spread_bytes + context.random.below(2 * spread_bytes + 1));
          // A chunk that fits one slice, with no pause running, goes straight through.
          if (leftBytes === chunk.length && (passBytes < leftBytes || untilMs > arrivedAtMs)) context.hit(chunk.length);
          leftBytes -= passBytes;
          yield { untilMs };
          yield { passBytes };
        }
      },
    };
  },
};
