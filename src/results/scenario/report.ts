import type { Judgement } from "../../checkers/judge.ts";
import { titleOf } from "../../checkers/words.ts";
import { distinctFaults, faultName, faultTarget } from "../../core/fault-step.ts";
import type { Result } from "../../core/result.ts";
import type { ScenarioReport } from "../../core/scenario-report.ts";
import { type Scenario, scenarioTrialId } from "../../core/scenario.ts";
import type { StepRecord } from "../../core/trace.ts";
import { estimateReport } from "./estimate.ts";

export function unplayedReport(scenario: Scenario, reason: string): ScenarioReport {
  const { name, description = null, tags, requirements, estimate } = scenario;
  return {
    name,
    description,
    tags,
    requirements,
    trial: scenarioTrialId(name),
    outcome: "not_run",
    reason,
    fingerprints: [],
    started_at: null,
    duration_s: 0,
    observed: null,
    estimate: estimate ? estimateReport(estimate, null, false) : null,
    probes: [],
    expectations: [],
    activities: [],
    load: null,
    timeline: null,
    trace: null,
  };
}

/** A failure stays unconfirmed until `settledReports` says what replay made of it. */
export function playedReport(scenario: Scenario, records: StepRecord[], judgement: Judgement): ScenarioReport {
  const { left_out: _leftOut, ...measured } = records.at(-1)!.result.scenario!;
  const { outcome, reason } = outcomeOf(records, judgement);
  // What an idle method left unaffected says nothing of the estimate.
  const observed = outcome === "not_exercised" ? null : measured.observed;
  const compared = outcome === "aborted" ? null : observed;
  return {
    ...unplayedReport(scenario, reason),
    ...measured,
    outcome,
    observed,
    duration_s: measured.timeline.duration_s,
    estimate: scenario.estimate ? estimateReport(scenario.estimate, compared, measured.probes.length > 0) : null,
  };
}

/** Safe to repeat, as when shards are merged. */
export function settledReports(
  reports: ScenarioReport[],
  {
    trial_reports,
    findings,
    unconfirmed,
    accepted,
  }: Pick<Result, "trial_reports" | "findings" | "unconfirmed" | "accepted">,
): ScenarioReport[] {
  const trials = new Map(trial_reports.map((trial) => [trial.id, trial]));
  return reports.map((report): ScenarioReport => {
    const { fingerprints = [] } = trials.get(report.trial) ?? {};
    const settled = { ...report, fingerprints };
    if (!["failed", "unconfirmed", "accepted"].includes(report.outcome)) return settled;
    const isItsOwn = ({ fingerprint }: { fingerprint: string }): boolean => fingerprint === fingerprints[0];
    const [finding, doubt, acceptance] = [findings.find(isItsOwn), unconfirmed.find(isItsOwn), accepted.find(isItsOwn)];
    if (finding) return { ...settled, outcome: "failed", reason: finding.title };
    if (acceptance)
      return { ...settled, outcome: "accepted", reason: `${acceptance.title} Accepted: ${acceptance.reason}` };
    return doubt ? { ...settled, outcome: "unconfirmed", reason: `${doubt.title} ${doubt.explanation}` } : settled;
  });
}

function outcomeOf(
  records: StepRecord[],
  { failure, idle, reached }: Judgement,
): Pick<ScenarioReport, "outcome" | "reason"> {
  if (failure?.kind === "scenario_aborted") {
    const cause = failure.evidence.length > 0 ? `: ${failure.evidence.join("; ")}` : "";
    return { outcome: "aborted", reason: `It was aborted, because ${failure.message}${cause}.` };
  }
  if (failure) return { outcome: "unconfirmed", reason: titleOf(records, failure) };
  if (idle) return { outcome: "not_exercised", reason: idle };
  const { expectations, left_out, activities, observed, probes } = records.at(-1)!.result.scenario!;
  const missed = distinctFaults(records)
    .filter(
      (fault) =>
        !reached.includes(faultTarget(fault)!) ||
        records.some((other) => other === fault && other.result.injected === false),
    )
    .map((fault) => `${faultName(fault)} on ${faultTarget(fault)}`);
  const failed = activities.filter(({ part, passed }) => part === "rollback" && !passed).map(({ name }) => `"${name}"`);
  const sentences = [
    expectations.length > 0 ? "Every expectation held, and the stack works again." : "The stack works again.",
    probes.length > 0 && observed?.recovery_s === null ? "A probe is still slower than in its baseline." : "",
    missed.length > 0 ? `Not exercised: ${missed.join(", ")}.` : "",
    left_out.length > 0 ? `Left out as probes, since they do not last with no fault: ${left_out.join(", ")}.` : "",
    failed.length > 0 ? `Rollbacks that failed: ${failed.join(", ")}.` : "",
  ];
  return { outcome: "passed", reason: sentences.filter(Boolean).join(" ") };
}
