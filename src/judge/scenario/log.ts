import type { FaultAction } from "../../model/action.ts";
import type { Miss } from "../../model/failure.ts";
import type { LoadReport } from "../../model/load.ts";
import type { Probe } from "../../model/scenario.ts";
import type { ActivityReport, ExpectationReport, ProbeReport } from "../../model/scenario-report.ts";
import type { ActionResult } from "../../model/trace.ts";
import type { ProbeSample } from "../statistics/samples.ts";

/** When each part of a scenario began, in milliseconds on the trace's clock. One that it never reached is unset. */
export type Marks = { start: number } & Partial<
  Record<"warmup" | "baseline" | "baselineEnd" | "method" | "heal" | "postEnd", number>
>;

/** `hungAtMs` is when each sample that got no answer in time was sent. */
export type ProbeLog = { probe: Probe; kind: ProbeReport["kind"]; samples: ProbeSample[]; hungAtMs: number[] };

/** All that was observed in one run of a scenario, before any of it is summed up. */
export type ScenarioLog = {
  startedAt: string;
  marks: Marks;
  endMs: number;
  probes: ProbeLog[];
  leftOut: string[];
  faults: (FaultAction & { result: ActionResult })[];
  expectations: { report: ExpectationReport; miss?: Miss }[];
  activities: ActivityReport[];
  hung: string[];
  misses: Miss[];
  /** The writes that were read back and the checks of the config that ran. */
  checks: number;
  load: LoadReport | null;
};

/** Those sent from one mark until another. With no first mark there are none. */
export function between(samples: ProbeSample[], fromMs: number = Infinity, untilMs: number = Infinity): ProbeSample[] {
  return samples.filter(({ atMs }) => atMs >= fromMs && atMs < untilMs);
}
