import { checksRun } from "../../checkers/checks.ts";
import { writesReadBack } from "../../checkers/durability.ts";
import { firstTry, heldIn } from "../../checkers/expectations.ts";
import { judge, standingFailure } from "../../checkers/judge.ts";
import { lastTries } from "../../checkers/operations.ts";
import { marksOf, probeLogs } from "../../checkers/probes.ts";
import { type History, lastEvent, operationsFor, scenarioOf, trialEvents } from "../../core/history.ts";
import type { Workload } from "../../core/config.ts";
import type { ActivityReport, Measurements, Observed, ProbeReport } from "../../core/scenario-report.ts";
import { DEGRADATIONS } from "../../core/scenario.ts";
import { degradationOf, probeReport } from "../../checkers/probe-recovery.ts";
import { timelineOf } from "./timeline.ts";

/** One slow sample just after the heal gives a recovery time too, and is no sign that the fault was felt. */
const FELT_RECOVERY_S = 0.5;

/** Sums up the run of a scenario that a history ends with. */
export function measurementsOf(history: History, workload: Workload): Measurements {
  const scenario = scenarioOf(history)!;
  const [marks, logs, events] = [marksOf(history), probeLogs(history), trialEvents(history)];
  const probes = logs.map((log) => probeReport(log, scenario, marks, logs.length, workload));
  const observed = marks.heal === undefined ? null : observedOf(probes, history);
  return {
    started_at: lastEvent(events, "trial-started")!.started_at,
    observed,
    probes,
    expectations: heldIn(history, scenario).map(({ report }) => report),
    activities: activitiesOf(history),
    load: lastEvent(events, "load-ended")?.report ?? null,
    timeline: timelineOf(history, observed?.recovery_s ?? null),
    left_out: scenario.probes
      .filter((probe) => probe.optional && !logs.some((log) => log.probe === probe))
      .map(({ name }) => name),
  };
}

/** Of an integrity check that was tried until it held, the last try stands. */
function activitiesOf(history: History): ActivityReport[] {
  const all = lastTries(operationsFor(history, "activity", "integrity"));
  return all
    .filter(({ purpose, call }, index) => purpose !== "integrity" || all[index + 1]?.call !== call)
    .map((operation) => ({
      name: operation.request,
      part: operation.part ?? "integrity",
      passed: !operation.mismatch,
      duration_s: Number((operation.at_s + operation.elapsed_s - firstTry(history, operation).at_s).toFixed(3)),
      error: operation.mismatch ? [operation.mismatch.message, ...operation.mismatch.evidence].join(". ") : null,
    }));
}

function observedOf(probes: ProbeReport[], history: History): Observed {
  const [{ failure }, standing] = [judge(history), standingFailure(history)];
  const recoveries = probes.map(({ post }) => post?.recovery_s ?? Infinity);
  const slowestS = Math.max(0, ...recoveries);
  const residuals = probes.flatMap(({ post }) => post?.residual_degradation ?? []);
  const degradation =
    DEGRADATIONS.findLast((level) => probes.some((probe) => degradationOf(probe) === level)) ?? "none";
  const isChecked = writesReadBack(history) + checksRun(history) > 0;
  return {
    outcome:
      failure || slowestS === Infinity
        ? "deviated"
        : degradation !== "none" || slowestS > FELT_RECOVERY_S
          ? "recovered"
          : "unaffected",
    degradation,
    recovery_s: probes.length > 0 && slowestS < Infinity ? slowestS : null,
    residual_degradation: residuals.length > 0 ? Math.max(...residuals) : null,
    // A recovery that failed has left the later checks unmade.
    data_integrity: standing?.data ? "broken" : isChecked && !standing ? "intact" : "untested",
  };
}
