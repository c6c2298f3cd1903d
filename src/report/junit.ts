import junit, { type TestCase } from "junit-report-builder";
import type { Result, TrialOutcome, TrialReport } from "../core/result.ts";
import type { ScenarioReport } from "../core/scenario-report.ts";
import { itemLine, unmatchedAsides } from "./asides.ts";
import { factLines } from "./columns.ts";
import { errorFacts, findingFacts, weaknessFacts, type Fact } from "./facts.ts";
import { capitalised, scorePhrase } from "./phrases.ts";
import { oneLine, plainText } from "./plain.ts";
import { scenarioFacts } from "./scenario-facts.ts";
import { standingFacts } from "./standings.ts";

const SKIP_REASONS: Partial<Record<TrialOutcome, string>> = {
  same_bug: "The same bug: it failed like a finding that an earlier trial showed.",
  not_exercised: "Not exercised: the fault hit no traffic.",
  not_run: "Not run: the run ended before this trial.",
  unconfirmed: "Unconfirmed: the failure is no evidence either way.",
  accepted: "Accepted in the config.",
};

/** A suite for each tier and a case for each trial. A run that isn't green always has a red case. */
export function resultJunit(result: Result): string {
  const builder = junit.newBuilder().name("chaos-action");
  const stories = storiesByFingerprint(result);
  const scenarios = new Map(result.scenarios.map((scenario) => [scenario.trial, scenario]));

  for (const tier of new Set(result.trial_reports.map((trial) => trial.tier))) {
    const trials = result.trial_reports.filter((trial) => trial.tier === tier);
    const suite = builder.testSuite().name(tier).timestamp(result.started_at).property("seed", String(result.seed));
    suite.time(seconds(trials.reduce((sum, trial) => sum + trial.duration_s, 0)));
    for (const trial of trials) {
      const story = trial.fingerprints.flatMap((fingerprint) => stories.get(fingerprint) ?? []).join("\n\n");
      describeTrial(suite.testCase(), trial, story, result, scenarios.get(trial.id));
    }
  }

  for (const { title, items, advice } of unmatchedAsides(result)) {
    const test = builder.testSuite().name("accept").timestamp(result.started_at).testCase();
    test
      .className("chaos.accept")
      .name(title)
      .skipped()
      .standardOutput(cdata([...items.map(itemLine), advice].join("\n")));
  }

  // With `fail-on: score` a failed trial need not be why the run is red, but the XML is red either way.
  const shownByTrial = result.status === "failed" && result.trial_reports.some((trial) => trial.outcome === "finding");
  if (result.status !== "passed" && !shownByTrial)
    describeVerdict(builder.testSuite().name("run").timestamp(result.started_at).testCase(), result);
  return `${builder.build()}\n`;
}

function describeTrial(
  test: TestCase,
  trial: TrialReport,
  failures: string,
  { findings, history }: Result,
  scenario?: ScenarioReport,
): void {
  const story = [failures, scenario && tell(`Scenario: ${oneLine(scenario.name)}`, scenarioFacts(scenario))]
    .filter(Boolean)
    .join("\n\n");
  test.className(`chaos.${trial.tier}`).name(oneLine(trial.id)).time(seconds(trial.duration_s));
  if (trial.outcome === "finding" || history?.newly_failing.some((one) => one.trial === trial.id)) {
    const finding = findings.find(({ fingerprint }) => trial.fingerprints.includes(fingerprint));
    test
      .failure(oneLine(finding?.title ?? "This trial showed a finding."), finding && oneLine(finding.kind))
      .stacktrace(cdata(story));
    return;
  }
  if (scenario?.outcome === "aborted")
    return void test.error(oneLine(scenario.reason), "scenario_aborted", cdata(story));
  const skipReason = SKIP_REASONS[trial.outcome];
  // The builder can't give <skipped> a message, so the reason goes where readers show output.
  if (skipReason) test.skipped();
  test.standardOutput(cdata([skipReason, story].filter(Boolean).join("\n\n")));
}

function describeVerdict(test: TestCase, result: Result): void {
  const story = [
    capitalised(scorePhrase(result)),
    ...(result.error ? [tell(result.error.message, errorFacts(result.error))] : []),
    ...result.findings.map((finding) => tell(finding.title, findingFacts(finding))),
  ].join("\n\n");
  test.className("chaos.run").name("verdict").time(seconds(result.duration_s));
  if (result.status === "failed") test.failure(oneLine(result.reason), "gate").stacktrace(cdata(story));
  else test.error(oneLine(result.reason), oneLine(result.error?.kind ?? "inconclusive"), cdata(story));
}

function storiesByFingerprint(result: Result): Map<string, string[]> {
  const { findings, weaknesses, unconfirmed, accepted } = result;
  const stories = new Map<string, string[]>();
  const add = (fingerprint: string, story: string): unknown =>
    stories.set(fingerprint, [...(stories.get(fingerprint) ?? []), story]);
  for (const finding of findings)
    add(finding.fingerprint, tell(finding.title, [...standingFacts(result, finding), ...findingFacts(finding)]));
  for (const failure of unconfirmed) add(failure.fingerprint, tell(failure.title, findingFacts(failure)));
  for (const weakness of weaknesses)
    add(weakness.fingerprint, tell(`Weakness: ${weakness.title}`, weaknessFacts(weakness)));
  for (const { fingerprint, title, reason } of accepted)
    add(fingerprint, `Accepted: ${title ?? fingerprint} (${reason})`);
  return stories;
}

function tell(title: string, facts: Fact[]): string {
  return [title, ...factLines(facts)].join("\n");
}

/** The builder guards only the first `]]>`; a second would end the section and let the rest in as XML. */
function cdata(text: string): string {
  return plainText(text).replaceAll("]]>", "]] >");
}

function seconds(value: number): number {
  return Number(value.toFixed(3));
}
