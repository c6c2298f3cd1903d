import { z } from "zod";
import { count, flag, number, text } from "./result-values.ts";

export const LOAD_TOOLS = ["k6", "locust", "jmeter"] as const;
export type LoadToolName = (typeof LOAD_TOOLS)[number];

/** In order. A load is in `warmup` from its start until the first phase is marked. */
export const LOAD_PHASES = ["warmup", "baseline", "during", "post"] as const;
export type LoadPhase = (typeof LOAD_PHASES)[number];

export const PERCENTILES = { p50: 0.5, p95: 0.95, p99: 0.99 } as const;
export type Percentile = keyof typeof PERCENTILES;

/** Limits on one phase, or with no `phase` on the whole load. Times are seconds, and `error_rate` is from 0 to 1. */
export type Threshold = Partial<Record<Percentile | "error_rate" | "min_rate", number>> & { phase?: LoadPhase };

export type BuiltInLoad = {
  tool: "built-in";
  /** Requests a second. */
  rate: number;
  /** Sent in turn. Unset means every repeatable HTTP request. */
  requests?: string[];
  max_in_flight: number;
  thresholds: Threshold[];
};

export type ToolLoad = {
  tool: LoadToolName;
  /** Relative to the config's folder. */
  script: string;
  users?: number;
  args: string[];
  /** How long it may take to send the stack its first request. */
  start_timeout: number;
  thresholds: Threshold[];
};

/** A scenario's `load` setting, with its defaults filled in. */
export type Load = BuiltInLoad | ToolLoad;

/** A request counts toward the phase in which it began, however late it ended. */
const loadFigures = z.object({
  duration_s: number,
  /** Those that were sent. */
  requests: count,
  errors: count,
  /** Due but never sent: too many were in flight, or the sender could not keep up. */
  dropped: count,
  /** Requests a second. */
  rate: number,
  /** Errors and dropped requests, as a share of all that were due. Null if none was. */
  error_rate: number.nullable(),
  /** A dropped request ranks as slower than any other. Null if the percentile falls on one, or nothing was sent. */
  p50_ms: number.nullable(),
  p95_ms: number.nullable(),
  p99_ms: number.nullable(),
});
export type LoadFigures = z.infer<typeof loadFigures>;

const thresholdResult = z.object({
  /** Such as "p95 at most 500 ms in baseline". It holds nothing measured, so it is the same in every run. */
  rule: text,
  met: flag,
  /** Such as "812 ms". Unset for a threshold in a k6 script. */
  found: text.optional(),
});
export type ThresholdResult = z.infer<typeof thresholdResult>;

export const loadReportSchema = z.object({
  tool: z.enum(["built-in", ...LOAD_TOOLS]),
  whole: loadFigures,
  phases: z.array(loadFigures.extend({ phase: z.enum(LOAD_PHASES) })),
  thresholds: z.array(thresholdResult),
  /** Set if the load did not run as asked, so that the scenario proves nothing about load. */
  problem: text.optional(),
});
export type LoadReport = z.infer<typeof loadReportSchema>;
