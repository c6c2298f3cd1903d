import type { Direction, LinkFault } from "../../core/link-fault.ts";

export interface Aim {
  flow: Direction;
  probability: number;
}

export interface ToxicType {
  attributes: string[];
  /** `value` gives an attribute, with one below zero as zero. */
  fault(value: (attribute: string) => number, aim: Aim): LinkFault | undefined;
}

/** Each toxic is one of our faults, with the parameters that make it behave as Toxiproxy's does. */
export const TOXIC_TYPES = new Map<string, ToxicType>(
  Object.entries<ToxicType>({
    latency: {
      attributes: ["latency", "jitter"],
      fault: (value, aim) => ({ type: "latency", ...aim, ms: value("latency"), spread_ms: value("jitter") }),
    },
    bandwidth: {
      attributes: ["rate"],
      fault: (value, aim) =>
        value("rate") === 0
          ? { type: "blackhole", ...aim }
          : { type: "bandwidth", ...aim, bytes_per_second: 1000 * value("rate"), wait: "before" },
    },
    slow_close: {
      attributes: ["delay"],
      fault: (value, aim) => ({ type: "slow-close", ...aim, ms: value("delay") }),
    },
    timeout: {
      attributes: ["timeout"],
      fault: (value, aim) => ({ type: "timeout", ...aim, ms: value("timeout") || undefined }),
    },
    reset_peer: {
      attributes: ["timeout"],
      fault: (value, aim) => ({ type: "connection-reset", ...aim, on: "first-chunk", delay_ms: value("timeout") }),
    },
    slicer: {
      attributes: ["average_size", "size_variation", "delay"],
      fault: (value, aim) => ({
        type: "slicer",
        ...aim,
        bytes: Math.max(1, value("average_size")),
        spread_bytes: value("size_variation"),
        delay_ms: value("delay") / 1000,
      }),
    },
    limit_data: {
      attributes: ["bytes"],
      fault: (value, aim) => ({ type: "limit-data", ...aim, bytes: value("bytes") }),
    },
    noop: { attributes: [], fault: () => undefined },
  }),
);
