import { formatDuration } from "../core/duration.ts";
import type { Result } from "../core/result.ts";
import type { ScenarioOutcome, ScenarioReport } from "../core/scenario-report.ts";
import type { Requirement } from "../core/scenario.ts";
import { timePhrase } from "./history.ts";
import { bullets, table } from "./markdown/blocks.ts";
import { capitalised, scorePhrase } from "./phrases.ts";
import { quotedCell, quotedCellProse, quotedCode, quotedProse } from "./quote.ts";

const OUTCOMES: Record<ScenarioOutcome, { words: string; isTest: boolean }> = {
  passed: { words: "passed", isTest: true },
  failed: { words: "**failed**", isTest: true },
  accepted: { words: "**failed**, and accepted in the config", isTest: true },
  unconfirmed: { words: "no result: it failed, and replay did not confirm that", isTest: false },
  not_exercised: { words: "no result: its method hit nothing", isTest: false },
  aborted: { words: "no result: aborted", isTest: false },
  not_run: { words: "did not run", isTest: false },
};

const PREFACE =
  "This is a record of what one run tested, and of what came of it. The authors of the scenarios chose which " +
  "requirements each bears on. It is no statement that any requirement is met.";

type Mapping = { requirement: Requirement; scenario: ScenarioReport };

/** Maps requirements to the scenarios that list them. Undefined if none lists any, and for a shard, which is part of a run. */
export function evidenceMarkdown(result: Result): string | undefined {
  const listed = result.scenarios.filter(({ requirements }) => requirements.length > 0);
  if (listed.length === 0 || result.shard) return undefined;
  const mappings = listed.flatMap((scenario) =>
    scenario.requirements.map((requirement) => ({ requirement, scenario })),
  );
  const frameworks = Map.groupBy(mappings, ({ requirement }) => requirement.framework.toLowerCase());
  const blocks = [
    "# Resilience test evidence",
    PREFACE,
    runFacts(result),
    ...[...frameworks.values()].flatMap(frameworkBlocks),
    "## Scenarios",
    ...listed.flatMap(scenarioBlocks),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function runFacts(result: Result): string {
  const { commit, started_at, duration_s, seed, plan_sha256, status, reason } = result;
  return bullets([
    `Commit: ${commit ? `${quotedCode(commit.sha)}${commit.dirty ? ", with uncommitted changes" : ""}` : "not known"}`,
    `Started: ${timePhrase(started_at)}, and took ${formatDuration(duration_s)}`,
    `Seed: ${seed}`,
    ...(plan_sha256 ? [`Plan: SHA-256 ${quotedCode(plan_sha256)}`] : []),
    `Verdict: ${status}. ${quotedProse(reason)}`,
    capitalised(scorePhrase(result)),
  ]);
}

function frameworkBlocks(mappings: Mapping[]): string[] {
  const requirements = [...Map.groupBy(mappings, ({ requirement }) => requirement.id).values()];
  const rows = requirements.flatMap((mapped) => {
    const scenarios = [...new Set(mapped.map(({ scenario }) => scenario))];
    const tested = scenarios.filter(({ outcome }) => OUTCOMES[outcome].isTest).length;
    const description = mapped.find(({ requirement }) => requirement.description)?.requirement.description;
    const about = [
      quotedCell(mapped[0]!.requirement.id) + (description ? ` ${quotedCellProse(description)}` : ""),
      tested === 0 ? "**not tested**" : `by ${tested} of ${scenarios.length}`,
    ];
    return scenarios.map(({ name, outcome, started_at }, index) => [
      ...(index === 0 ? about : ["", ""]),
      quotedCell(name),
      OUTCOMES[outcome].words,
      started_at ? timePhrase(started_at) : "",
    ]);
  });
  return [
    `## ${quotedProse(mappings[0]!.requirement.framework)}`,
    table(["Requirement", "Tested", "Scenario", "Outcome", "Started"], rows),
  ];
}

function scenarioBlocks(scenario: ScenarioReport): string[] {
  const { name, description, outcome, reason, timeline, expectations, activities, observed, trace } = scenario;
  const recoveryS = observed?.recovery_s ?? null;
  return [
    `### ${quotedProse(name)}`,
    ...(description ? [quotedProse(description)] : []),
    bullets([
      `Outcome: ${OUTCOMES[outcome].words}. ${quotedProse(reason)}`,
      ...(timeline?.faults ?? []).map(
        ({ fault, from_s, to_s, hit }) =>
          `Fault: ${quotedProse(fault)}, for ${formatDuration(to_s - from_s)}${hit ? "" : "; it hit nothing"}`,
      ),
      ...expectations.map(
        ({ claim, sent, broken }) => `Expectation: ${quotedProse(claim)}; held in ${sent - broken} of ${sent} calls`,
      ),
      ...activities
        .filter(({ part }) => part !== "control")
        .map(
          (step) =>
            `${capitalised(step.part.replace("-", " "))}: ${quotedProse(step.name)}; ${step.passed ? "passed" : "failed"}`,
        ),
      ...(recoveryS === null ? [] : [`Recovery: ${formatDuration(recoveryS)} after the heal`]),
      ...(observed ? [`Data integrity: ${observed.data_integrity}`] : []),
      ...(trace ? [`Trace: ${quotedCode(trace.path)}, SHA-256 ${quotedCode(trace.sha256)}`] : []),
    ]),
  ];
}
