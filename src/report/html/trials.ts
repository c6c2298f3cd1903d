import { formatDuration } from "../../core/duration.ts";
import { type Result, TRIAL_OUTCOMES, type TrialOutcome, type TrialReport } from "../../core/result.ts";
import { COVERAGE_KEY, type CoverageCell, type CoverageTable, coverageTables, rowName } from "../coverage.ts";
import { MARK_OF_OUTCOME, MARKS } from "../marks.ts";
import { OUTCOME_WORDS } from "../phrases.ts";
import type { Anchors } from "./anchors.ts";
import { type Content, h, type Html } from "./element.ts";
import { scroller, type PageSection, sign, table } from "./parts.ts";

/** The map shows these alike to their neighbours. A table has room to tell them apart. */
const OWN_SIGNS: Partial<Record<TrialOutcome, string>> = { same_bug: "=", not_run: "·" };

const MOST_NARROW_FAULTS = 8;

export function trialSections({ trial_reports: trials }: Result, anchors: Anchors): PageSection[] {
  if (trials.length === 0) return [];
  // Narrow ones first, so that they share a line.
  const tables = coverageTables(trials).toSorted(
    (a, b) => Number(a.faults.length > MOST_NARROW_FAULTS) - Number(b.faults.length > MOST_NARROW_FAULTS),
  );
  const key = h(
    "ul.legend",
    outcomesAmong(trials).map(([outcome]) => h("li", outcomeSign(outcome), wordOf(outcome))),
  );
  const coverage = {
    title: "Coverage",
    about: COVERAGE_KEY,
    body: h(
      "div.panel",
      key,
      h(
        "div.grids",
        tables.map((one) => grid(one, anchors)),
      ),
    ),
  };
  return [
    ...(tables.length > 0 ? [coverage] : []),
    {
      title: "Trials",
      count: trials.length,
      about: "Every planned trial, by target.",
      body: h(
        "div.panel.targets",
        [...Map.groupBy(trials, rowName)].map(([name, own]) => targetFold(name, own, anchors)),
      ),
    },
  ];
}

function grid({ faults, rows }: CoverageTable, anchors: Anchors): Html {
  const head = h(
    "tr",
    h("td"),
    faults.map((fault) => h("th", { scope: "col" }, h("span", fault))),
  );
  const body = rows.map(({ target, cells }) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("a", { href: anchors.targetHref(target), tabindex: -1 }, target)),
      cells.map((cell) => gridCell(cell, anchors)),
    ),
  );
  return scroller("Coverage", h("table.coverage", h("thead", head), h("tbody", body)));
}

function gridCell(cell: CoverageCell | undefined, anchors: Anchors): Html {
  if (!cell) return h("td");
  const { outcome, text, share, fingerprints } = cell;
  const [card] = anchors.cards(fingerprints);
  const shown = [signOf(outcome), share && h("small", share)];
  const attributes = { "aria-label": text, title: card ? `${text}: ${card.title}` : text };
  return card
    ? h(`td.${MARK_OF_OUTCOME[outcome]}`, h("a", { href: card.href, ...attributes }, shown))
    : h(`td.${MARK_OF_OUTCOME[outcome]}`, attributes, shown);
}

/** A browser lays out nothing inside a closed fold, which is what keeps thousands of trials quick. */
function targetFold(name: string, trials: TrialReport[], anchors: Anchors): Html {
  const tally = outcomesAmong(trials).map(([outcome, count]) =>
    h("span", outcomeSign(outcome), ` ${wordOf(outcome)}: ${count}`),
  );
  const rows = trials.map(({ id, outcome, duration_s, fingerprints }): Content[] => [
    id,
    [outcomeSign(outcome), ` ${wordOf(outcome)}`],
    outcome !== "not_run" && formatDuration(duration_s),
    anchors.cards(fingerprints).map(({ href, title }) => h("p", h("a", { href }, title))),
  ]);
  return h(
    "details.fold",
    { id: anchors.targetId(name) },
    h("summary", h("code", name), h("span.tally", tally)),
    table("Trials", ["Trial", "Outcome", "Took", "Showed"], rows),
  );
}

function outcomesAmong(trials: TrialReport[]): [TrialOutcome, number][] {
  const groups = Map.groupBy(trials, ({ outcome }) => outcome);
  return TRIAL_OUTCOMES.flatMap((outcome) => (groups.has(outcome) ? [[outcome, groups.get(outcome)!.length]] : []));
}

function signOf(outcome: TrialOutcome): string {
  return OWN_SIGNS[outcome] ?? MARKS[MARK_OF_OUTCOME[outcome]].sign;
}

function outcomeSign(outcome: TrialOutcome): Html {
  return sign(MARK_OF_OUTCOME[outcome], signOf(outcome));
}

function wordOf(outcome: TrialOutcome): string {
  return OUTCOME_WORDS[outcome].toLowerCase();
}
