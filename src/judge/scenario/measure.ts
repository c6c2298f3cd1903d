import { DEGRADATIONS, type Scenario } from "../../model/scenario.ts";
import type { Measurements, Observed, ProbeReport } from "../../model/scenario-report.ts";
import type { ScenarioLog } from "./log.ts";
import { degradationOf, probeReport } from "./probe.ts";
import { timelineOf } from "./timeline.ts";

/** One slow sample just after the heal gives a recovery time too, and is no sign that the fault was felt. */
const FELT_RECOVERY_S = 0.5;

/** Sums up one run of a scenario. */
export function measurementsOf(scenario: Scenario, log: ScenarioLog): Measurements {
  const { marks } = log;
  const probes = log.probes.map((probe) => probeReport(probe, scenario, marks, log.probes.length));
  const observed = marks.heal === undefined ? null : observedOf(probes, log);
  const hungProbes = log.probes.filter(({ hungAtMs }) =>
    hungAtMs.some((atMs) => atMs >= (marks.method ?? Infinity) && atMs < (marks.heal ?? Infinity)),
  );
  return {
    started_at: log.startedAt,
    observed,
    probes,
    expectations: log.expectations.map(({ report }) => report),
    activities: log.activities,
    load: log.load,
    timeline: timelineOf(log, observed?.recovery_s ?? null),
    broken_by: log.expectations.flatMap(({ miss }) => miss?.evidence[0] ?? []),
    left_out: log.leftOut,
    hung: [...new Set([...hungProbes.map(({ probe }) => probe.name), ...log.hung])],
  };
}

function observedOf(probes: ProbeReport[], { misses, checks, activities }: ScenarioLog): Observed {
  const recoveries = probes.map(({ post }) => post?.recovery_s ?? Infinity);
  const slowestS = Math.max(0, ...recoveries);
  const residuals = probes.flatMap(({ post }) => post?.residual_degradation ?? []);
  const degradation =
    DEGRADATIONS.findLast((level) => probes.some((probe) => degradationOf(probe) === level)) ?? "none";
  const isChecked = checks > 0 || activities.some(({ part }) => part === "integrity");
  // A recovery that failed has left the later checks unmade.
  const isWhole = misses.every(({ kind }) => kind === "broken_expectation");
  return {
    outcome:
      misses.length > 0 || slowestS === Infinity
        ? "deviated"
        : degradation !== "none" || slowestS > FELT_RECOVERY_S
          ? "recovered"
          : "unaffected",
    degradation,
    recovery_s: probes.length > 0 && slowestS < Infinity ? slowestS : null,
    residual_degradation: residuals.length > 0 ? Math.max(...residuals) : null,
    data_integrity: misses.some(({ data }) => data) ? "broken" : isChecked && isWhole ? "intact" : "untested",
  };
}
