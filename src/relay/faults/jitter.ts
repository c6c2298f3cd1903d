import type { LinkFaultOf } from "../../core/link-fault.ts";
import { between } from "../distribution.ts";
import type { Behaviour, FaultContext } from "../fault.ts";

type Jitter = LinkFaultOf<"jitter">;

/** Unlike latency, each delay starts when the one before it ends, so they add up. */
export const jitter: Behaviour<Jitter> = {
  flow: "to-client",
  rollsEachChunk: true,
  stream: (fault, context) => ({
    *chunk(chunk) {
      const delayMs = drawMs(fault, context);
      if (delayMs === undefined) return;
      context.hit(chunk.length);
      yield { untilMs: performance.now() + delayMs };
    },
  }),
  datagram(fault, _datagram, context) {
    const delayMs = drawMs(fault, context);
    return delayMs === undefined ? undefined : { delayMs };
  },
};

function drawMs(
  { probability = 1, min_delay_ms = 0, max_delay_ms }: Jitter,
  { random, effects }: FaultContext,
): number | undefined {
  if (random.float() >= probability) return undefined;
  const delayMs = between(min_delay_ms, max_delay_ms, random);
  effects.jitterCount += 1;
  effects.jitterMs += delayMs;
  return delayMs;
}
