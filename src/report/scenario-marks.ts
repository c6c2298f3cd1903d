import { formatDuration } from "../core/duration.ts";
import type { ScenarioOutcome, ScenarioReport } from "../core/scenario-report.ts";
import type { Mark } from "./marks.ts";
import { counted } from "./phrases.ts";

export const SCENARIO_MARKS: Record<ScenarioOutcome, Mark> = {
  failed: "finding",
  unconfirmed: "unconfirmed",
  aborted: "unconfirmed",
  accepted: "accepted",
  passed: "passed",
  not_exercised: "untested",
  not_run: "untested",
};

export function scenarioWord(outcome: ScenarioOutcome): string {
  return outcome.replace("_", " ");
}

/** Such as "8 scenarios: 7 passed, 1 failed". */
export function scenarioTally(scenarios: ScenarioReport[]): string {
  const parts = [...Map.groupBy(scenarios, ({ outcome }) => outcome)].map(
    ([outcome, alike]) => `${alike.length} ${scenarioWord(outcome)}`,
  );
  return `${counted(scenarios.length, "scenario")}: ${parts.join(", ")}`;
}

/** Empty if nothing measured it. */
export function recoveryPhrase({ observed, probes }: ScenarioReport): string {
  if (observed && observed.recovery_s !== null) return formatDuration(observed.recovery_s);
  return probes.some(({ post }) => post?.recovery_s === null) ? "never" : "";
}

/** Empty if nothing was estimated. */
export function estimateTally({ estimate }: ScenarioReport): string {
  const parts = estimate?.parts ?? [];
  return parts.length === 0 ? "" : `${parts.filter(({ met }) => met).length} of ${parts.length} right`;
}
