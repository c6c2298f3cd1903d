import { formatDuration } from "../../core/duration.ts";
import type { LoadReport } from "../../core/load.ts";
import type { Result } from "../../core/result.ts";
import type { Figures, ProbeReport, ScenarioReport } from "../../core/scenario-report.ts";
import { findingFacts } from "../facts.ts";
import { capitalised } from "../phrases.ts";
import { estimateTally, recoveryPhrase, SCENARIO_MARKS, scenarioTally, scenarioWord } from "../scenario-marks.ts";
import type { Anchors } from "./anchors.ts";
import { chart } from "./chart.ts";
import { type Content, h, type Html } from "./element.ts";
import { badge, card, definitions, fileLink, type PageSection, sign, table } from "./parts.ts";
import { formatMs, formatSeconds, scenarioTimeline } from "./timeline.ts";

export function scenarioSections(result: Result, anchors: Anchors): PageSection[] {
  const { scenarios } = result;
  if (scenarios.length === 0) return [];
  const body = scenarios.map((scenario, index) => scenarioCard(result, scenario, anchors, index === 0));
  return [{ title: "Scenarios", count: scenarios.length, about: `${scenarioTally(scenarios)}.`, body }];
}

function scenarioCard(result: Result, scenario: ScenarioReport, anchors: Anchors, isOpen: boolean): Html {
  const { name, description, outcome, reason, observed, estimate, expectations, activities, load, trace } = scenario;
  const timeline = scenarioTimeline(scenario);
  const logs = [...result.findings, ...result.unconfirmed]
    .filter(({ fingerprint }) => scenario.fingerprints.includes(fingerprint))
    .flatMap(findingFacts)
    .filter(({ form }) => form === "log");
  const requirements = scenario.requirements.map(({ framework, id }) => `${framework} ${id}`);
  return card(
    { badges: badge(SCENARIO_MARKS[outcome], scenarioWord(outcome)), title: name, note: reason, isOpen },
    description && h("p", description),
    timeline && chart(timeline),
    definitions({
      Showed: anchors.cards(scenario.fingerprints).map(({ href, title }) => h("p", h("a", { href }, title))),
      Observed:
        observed &&
        `${scenario.probes.length > 0 ? `${capitalised(observed.outcome)}; degradation ${observed.degradation}` : "No probe"}; data ${observed.data_integrity}`,
      Recovery: recoveryPhrase(scenario),
      Estimate: estimateTally(scenario),
      Tags: scenario.tags.join(", "),
      "Bears on": requirements.join(", "),
      Log: logs.map(({ lines }) => h("pre", lines.join("\n"))),
      Files: trace && fileLink(trace.path),
    }),
    table(
      "Expectations",
      ["Expectation", "Phase", "Held", "Slowest"],
      expectations.map(({ claim, phase, sent, broken, slowest_s }) => [
        claim,
        phase,
        sent === 0 ? "never sent" : verdict(broken === 0, `${sent - broken} of ${sent}`),
        sent > 0 && formatSeconds(slowest_s),
      ]),
    ),
    table("Probes", ["Probe", "Baseline", "During", "After", "Verdict"], scenario.probes.map(probeRow)),
    table(
      "Estimate",
      ["Estimate", "Expected", "Observed", "Verdict"],
      (estimate?.parts ?? []).map(({ what, expected, observed: seen, met }) => [
        what.replace("_", " "),
        expected,
        seen,
        verdict(met, met ? "right" : "wrong"),
      ]),
    ),
    table(
      "Steps",
      ["Step", "Part", "Took", "Verdict"],
      activities.map((step) => [
        step.name,
        step.part,
        formatSeconds(step.duration_s),
        verdict(step.passed, step.error ?? (step.passed ? "passed" : "failed")),
      ]),
    ),
    load && loadTables(load),
  );
}

function probeRow({ name, baseline, during, post }: ProbeReport): Content[] {
  const said = during.deviated ? `deviated: ${during.breaches} of ${during.samples} breached` : "no deviation";
  return [
    name,
    [figures(baseline), baseline.problem && h("small", baseline.problem)],
    figures(during),
    post && figures(post),
    said,
  ];
}

function figures({ samples, errors, p50_ms, p95_ms }: Figures): Content {
  return [
    p50_ms !== null && p95_ms !== null && `p50 ${formatMs(p50_ms)}, p95 ${formatMs(p95_ms)}`,
    h("small", `${errors} of ${samples} failed`),
  ];
}

function loadTables({ tool, whole, phases, thresholds, problem }: LoadReport): Content {
  const rows = [...phases, { ...whole, phase: "whole" }].map((part) => [
    part.phase,
    formatDuration(part.duration_s),
    part.requests,
    Number(part.rate.toFixed(1)),
    part.errors,
    part.dropped,
    ...[part.p50_ms, part.p95_ms, part.p99_ms].map((ms) => ms !== null && formatMs(ms)),
  ]);
  return [
    table("Load", [`Load (${tool})`, "For", "Requests", "A second", "Errors", "Dropped", "p50", "p95", "p99"], rows),
    problem && h("p.note", problem),
    table(
      "Thresholds",
      ["Threshold", "Found", "Verdict"],
      thresholds.map(({ rule, found, met }) => [rule, found, verdict(met, met ? "met" : "missed")]),
    ),
  ];
}

function verdict(isGood: boolean, words: string): Content {
  return [sign(isGood ? "passed" : "finding"), " ", words];
}
