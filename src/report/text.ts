import { styleText } from "node:util";
import { DIMENSIONS } from "../core/finding.ts";
import type { Result, Status, TrialOutcome } from "../core/result.ts";
import type { FormerFinding } from "../core/run-history.ts";
import type { ScenarioOutcome } from "../core/scenario-report.ts";
import { linkName } from "../core/target.ts";
import { itemLine, unmatchedAsides } from "./asides.ts";
import { factLines, hanging, PAGE_COLUMNS } from "./columns.ts";
import { COVERAGE_KEY, type CoverageTable, coverageTables } from "./coverage.ts";
import { errorFacts, type Fact, findingFacts, weaknessFacts } from "./facts.ts";
import { changePhrase, historyLines } from "./history.ts";
import {
  capitalised,
  DIMENSION_MEANINGS,
  dimensionPercent,
  dimensionTally,
  effortPhrase,
  OUTSIDE_HINT,
  outsidePhrase,
  scorePhrase,
} from "./phrases.ts";
import { clip, oneLine, visibleText, withoutCommands } from "./plain.ts";
import { scenarioFacts } from "./scenario-facts.ts";
import { scenarioTally, scenarioWord } from "./scenario-marks.ts";
import { standingFacts } from "./standings.ts";

type Style = "red" | "yellow" | "green" | "dim" | "bold";
type Paint = (style: Style, text: string) => string;

const STATUS_STYLES: Record<Status, Style> = { passed: "green", failed: "red", inconclusive: "yellow" };
const OUTCOME_STYLES: Record<TrialOutcome, Style> = {
  finding: "red",
  same_bug: "red",
  weakness: "yellow",
  unconfirmed: "yellow",
  accepted: "dim",
  passed: "green",
  not_exercised: "dim",
  not_run: "dim",
};
const SCENARIO_STYLES: Record<ScenarioOutcome, Style> = { ...OUTCOME_STYLES, failed: "red", aborted: "yellow" };
const MOST_TARGET_CHARS = 44;
const MOST_FAULT_CHARS = 28;
const GAP = "  ";

/** What the terminal shows at the end of a run. The verdict is last, where the eye lands. */
export function resultText(result: Result, options: { color: boolean }): string {
  // The caller has already decided on colour, so Node must not ask standard output again.
  const paint: Paint = (style, text) => (options.color ? styleText(style, text, { validateStream: false }) : text);
  const block = (style: Style, tag: string, title: string, facts: Fact[]): string[] => [
    ...tagged(paint, style, tag, title),
    ...factLines(facts),
  ];
  const list = (heading: string, items: string[]): string[] =>
    items.length === 0 ? [] : [paint("bold", heading), ...items.flatMap((item) => hanging("  - ", oneLine(item)))];

  const sections = [
    ...result.scenarios
      .filter(({ outcome }) => outcome !== "not_run")
      .map((scenario) =>
        block(
          SCENARIO_STYLES[scenario.outcome],
          "SCENARIO",
          `${oneLine(scenario.name)}: ${scenarioWord(scenario.outcome)}`,
          scenarioFacts(scenario),
        ),
      ),
    ...result.findings.map((finding) =>
      block("red", "FINDING", finding.title, [...standingFacts(result, finding), ...findingFacts(finding)]),
    ),
    ...result.weaknesses.map((weakness) => block("yellow", "WEAKNESS", weakness.title, weaknessFacts(weakness))),
    ...result.unconfirmed.map((failure) => block("yellow", "UNCONFIRMED", failure.title, findingFacts(failure))),
    list(
      "Accepted",
      result.accepted.flatMap(({ fingerprint, title, reason }) =>
        title === null ? [] : `${fingerprint} ${title} (${reason})`,
      ),
    ),
    ...unmatchedAsides(result).map(({ title, items, advice = "" }) => [
      ...list(title, items.map(itemLine)),
      ...hanging(GAP, advice),
    ]),
    list("Fixed since the base", formerly(result.history?.fixed)),
    list(
      "In the base, and not shown to be fixed: their trials did not all run and pass here",
      formerly(result.history?.not_retested),
    ),
    ...coverage(result, paint),
    dimensions(result, paint),
    list("Links not intercepted, so never faulted", result.links.filter((link) => !link.intercepted).map(linkName)),
    list(
      `Outside hosts (${OUTSIDE_HINT})`,
      result.outside_hosts.map((entry) => `${entry.host} ${outsidePhrase(entry)}`),
    ),
    list("History", historyLines(result)),
    list("Notes", result.notes),
    result.error ? block("red", "ERROR", result.error.message, errorFacts(result.error)) : [],
    verdict(result, paint),
  ];
  const text = sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
  // Last of all, because wrapping can bring `::` to the start of a line.
  return `${withoutCommands(text)}\n`;
}

function formerly(findings: FormerFinding[] = []): string[] {
  return findings.map(({ fingerprint, title }) => `${fingerprint} ${title}`);
}

function tagged(paint: Paint, style: Style, tag: string, text: string): string[] {
  const lines = visibleText(text)
    .trim()
    .split("\n")
    .flatMap((line) => hanging(" ".repeat(tag.length) + GAP, line));
  return lines.with(0, paint(style, tag) + lines[0]!.slice(tag.length));
}

function coverage({ trial_reports }: Result, paint: Paint): string[][] {
  const grids = coverageTables(trial_reports).flatMap((table) => coverageGrids(table, paint));
  return grids.map((grid, index) =>
    index === 0 ? [paint("bold", "Coverage") + GAP + paint("dim", COVERAGE_KEY), ...grid] : grid,
  );
}

/** A table too wide for the page goes on below, so that faults keep their names and need no legend. */
function coverageGrids({ faults, rows }: CoverageTable, paint: Paint): string[][] {
  const targetWidth = Math.min(MOST_TARGET_CHARS, Math.max(...rows.map(({ target }) => target.length)));
  const pages: { index: number; heading: string; width: number }[][] = [];
  let room = 0;
  for (const [index, fault] of faults.entries()) {
    const heading = clip(fault, MOST_FAULT_CHARS);
    const width = Math.max(heading.length, ...rows.map(({ cells }) => cells[index]?.text.length ?? 0));
    if (room < GAP.length + width) {
      pages.push([]);
      room = PAGE_COLUMNS - GAP.length - targetWidth;
    }
    pages.at(-1)!.push({ index, heading, width });
    room -= GAP.length + width;
  }

  const line = (target: string, cells: string[]): string =>
    ["", clip(target, MOST_TARGET_CHARS).padEnd(targetWidth), ...cells].join(GAP).trimEnd();
  return pages.map((columns) => [
    line(
      "",
      columns.map(({ heading, width }) => heading.padEnd(width)),
    ),
    ...rows
      .filter(({ cells }) => columns.some(({ index }) => cells[index]))
      .map(({ target, cells }) =>
        line(
          target,
          columns.map(({ index, width }) => {
            const cell = cells[index];
            return cell
              ? paint(OUTCOME_STYLES[cell.outcome], cell.text) + " ".repeat(width - cell.text.length)
              : " ".repeat(width);
          }),
        ),
      ),
  ]);
}

function dimensions(result: Result, paint: Paint): string[] {
  // Five lines of "untested" would only push the reason for it out of sight.
  if (result.trials.run === 0) return [];
  const tallyWidth = Math.max(...DIMENSIONS.map((name) => dimensionTally(result.dimensions[name]).length));
  const rows = DIMENSIONS.map((name) => {
    const dimension = result.dimensions[name];
    const style =
      dimension.score === null ? "dim" : dimension.score === 1 ? "green" : dimension.findings > 0 ? "red" : "yellow";
    const percent = paint(style, dimensionPercent(dimension).padStart(8));
    return [
      "",
      name.padEnd(10),
      percent,
      dimensionTally(dimension).padEnd(tallyWidth),
      paint("dim", DIMENSION_MEANINGS[name]),
    ].join(GAP);
  });
  return [paint("bold", "Dimensions"), ...rows];
}

function verdict(result: Result, paint: Paint): string[] {
  const change = changePhrase(result);
  const lines = [
    oneLine(result.reason),
    ...(result.scenarios.length > 0 ? [scenarioTally(result.scenarios)] : []),
    capitalised(effortPhrase(result)),
    capitalised(scorePhrase(result)) + (change ? `; ${change}` : ""),
  ];
  return tagged(paint, STATUS_STYLES[result.status], result.status.toUpperCase(), lines.join("\n"));
}
