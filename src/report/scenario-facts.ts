import { formatDuration } from "../core/duration.ts";
import type { ActivityReport, EstimateReport, ProbeReport, ScenarioReport } from "../core/scenario-report.ts";
import type { Fact } from "./facts.ts";
import { loadLines } from "./load-lines.ts";
import { counted } from "./phrases.ts";
import { oneLine } from "./plain.ts";
import { estimateTally, recoveryPhrase } from "./scenario-marks.ts";

const MOST_LINES = 20;

/** What a scenario measured, in the words that the terminal and JUnit share. */
export function scenarioFacts(scenario: ScenarioReport): Fact[] {
  const { reason, expectations, probes, activities, estimate, load } = scenario;
  const facts: [string, string[]][] = [
    ["Why", [reason]],
    [
      "Expected",
      expectations.map(
        ({ claim, phase, sent, broken, slowest_s }) =>
          `${claim}, in ${phase}: held ${sent - broken} of ${counted(sent, "time")}, slowest ${milliseconds(1000 * slowest_s)}`,
      ),
    ],
    ["Probes", probes.map(probeLine)],
    ["Load", load ? loadLines(load) : []],
    ["Post", postLines(scenario)],
    ["Estimate", estimate && estimate.parts.length > 0 ? [`${estimateTally(scenario)}: ${partsPhrase(estimate)}`] : []],
    ["Failed", activities.filter(({ passed }) => !passed).map(activityLine)],
  ];
  return facts
    .filter(([, lines]) => lines.length > 0)
    .map(([label, lines]) => ({ label, lines: shortened(lines).map(oneLine), form: "prose" }));
}

function probeLine({ name, baseline, during }: ProbeReport): string {
  const usual = baseline.band
    ? `usually ${milliseconds(baseline.p50_ms)} (band up to ${milliseconds(baseline.band.upper_ms)})`
    : `no band, since ${baseline.problem}`;
  if (during.samples === 0) return `${name}: ${usual}`;
  const verdict = during.deviated === null ? "no test could tell" : during.deviated ? "deviated" : "no deviation";
  const median = during.p50_ms === null ? "" : `${milliseconds(during.p50_ms)}, `;
  return `${name}: ${usual}; during, ${median}${counted(during.errors, "error")} in ${counted(during.samples, "sample")}: ${verdict}`;
}

function postLines(scenario: ScenarioReport): string[] {
  const { observed } = scenario;
  if (!observed) return [];
  const { recovery_s: recoveryS, residual_degradation: residual } = observed;
  const parts = [
    recoveryS === null ? recoveryPhrase(scenario) && "never recovered" : `recovered in ${formatDuration(recoveryS)}`,
    residual === null ? "" : `median latency ${residual < 0 ? "" : "+"}${Math.round(100 * residual)}% on the baseline`,
    `data ${observed.data_integrity}`,
  ];
  return [parts.filter(Boolean).join("; ")];
}

function partsPhrase({ parts }: EstimateReport): string {
  return parts
    .map(
      ({ what, expected, observed, met }) => `${what.replace("_", " ")} ${observed}${met ? "" : `, not ${expected}`}`,
    )
    .join("; ");
}

function activityLine({ name, part, error }: ActivityReport): string {
  return `${name} (${part}): ${error}`;
}

function milliseconds(ms: number | null): string {
  return `${Number(ms?.toFixed(ms < 10 ? 1 : 0))} ms`;
}

function shortened(lines: string[]): string[] {
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `and ${lines.length - MOST_LINES} more`] : lines;
}
