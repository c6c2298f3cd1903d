import type { LinkFaultOf } from "../../core/link-fault.ts";
import { between, sampleMs } from "../distribution.ts";
import type { Behaviour, FaultContext, Shaper, StreamContext } from "../fault.ts";

type Latency = LinkFaultOf<"latency">;

/** Delays overlap, as on a long cable, so throughput holds up to this much in flight. */
const WINDOW_BYTES = 8 * 1024 * 1024;

export const latency: Behaviour<Latency> = {
  flow: "to-client",
  stream: (fault, context) => (fault.per === "connection" ? delayOnce(fault, context) : delayEachChunk(fault, context)),
  datagram: (fault, _datagram, context) => ({ delayMs: drawMs(fault, context) }),
};

function delayEachChunk(fault: Latency, context: StreamContext): Shaper {
  return {
    windowBytes: WINDOW_BYTES,
    arrived: (bytes) => context.hit(bytes),
    chunk: (_chunk, arrivedAtMs) => [{ untilMs: arrivedAtMs + drawMs(fault, context) }],
  };
}

/** Toward the upstream the delay runs from the start, so idle time uses it up. Toward the client it awaits a chunk. */
function delayOnce(fault: Latency, context: StreamContext): Shaper {
  let untilMs: number | undefined;
  const begin = (): number => (untilMs ??= performance.now() + drawMs(fault, context));
  return {
    start() {
      if (context.direction === "to-upstream") begin();
    },
    arrived(bytes) {
      if (begin() > performance.now()) context.hit(bytes);
    },
    chunk: () => [{ untilMs: begin() }],
  };
}

function drawMs({ ms = 0, distribution, spread_ms }: Latency, { random, effects }: FaultContext): number {
  const baseMs = distribution ? sampleMs(distribution, random) : ms;
  const delayMs = spread_ms ? Math.max(0, baseMs + between(-spread_ms, spread_ms, random)) : baseMs;
  effects.latencyCount += 1;
  effects.latencyMs += delayMs;
  return delayMs;
}
