import { DIMENSIONS } from "../../core/finding.ts";
import type { Result } from "../../core/result.ts";
import { COVERAGE_KEY, type CoverageTable } from "../coverage.ts";
import { historyLines, trendPhrase } from "../history.ts";
import { leftOutPhrase, type LinkMap, MAP_KEY } from "../link-map.ts";
import { MARKS, marksAmong } from "../marks.ts";
import { mermaidMap } from "../mermaid.ts";
import { DIMENSION_MEANINGS, dimensionPercent, dimensionTally } from "../phrases.ts";
import { quotedCell, quotedCellProse, quotedProse } from "../quote.ts";
import { estimateTally, recoveryPhrase, SCENARIO_MARKS, scenarioTally, scenarioWord } from "../scenario-marks.ts";
import { bullets, fitted, fold, type Room, table } from "./blocks.ts";

const MOST_SCORES_LISTED = 12;

/** A part that the job summary shows under its title, and the comment folds away. `title` holds no foreign text. */
export type MarkdownPart = { title: string; blocks: string[] };

export function dimensionPart({ dimensions, trials }: Result): MarkdownPart {
  const rows = DIMENSIONS.map((name) => {
    const dimension = dimensions[name];
    const percent = dimensionPercent(dimension);
    return [
      name,
      dimension.score === null ? percent : `**${percent}**`,
      dimensionTally(dimension),
      DIMENSION_MEANINGS[name],
    ];
  });
  return {
    title: "Dimensions",
    blocks: trials.run === 0 ? [] : [table(["Dimension", "Held", "Targets", "Holds when"], rows)],
  };
}

export function scenarioPart({ scenarios }: Result, room: Room): MarkdownPart {
  const blocks = fitted(scenarios, room, (shown) =>
    table(
      ["Scenario", "Outcome", "Recovery", "Estimate", "Why"],
      shown.map((scenario) => {
        const { name, outcome, reason } = scenario;
        const said = `${MARKS[SCENARIO_MARKS[outcome]].sign} ${scenarioWord(outcome)}`;
        return [
          quotedCellProse(name),
          outcome === "passed" ? said : `**${said}**`,
          recoveryPhrase(scenario),
          estimateTally(scenario),
          quotedCellProse(reason),
        ];
      }),
    ),
  );
  return { title: scenarioTally(scenarios), blocks };
}

export function historyPart(result: Result, room: Room): MarkdownPart {
  const { history } = result;
  if (!history) return { title: "", blocks: [] };
  if (!history.base)
    return { title: "History", blocks: fitted(history.notes, room, (shown) => bullets(shown.map(quotedProse))) };
  const scores = history.runs
    .filter(({ is_whole }) => is_whole)
    .slice(-MOST_SCORES_LISTED)
    .map(({ score }) => score);
  return {
    title: history.score_trend.direction ? `History: ${trendPhrase(history.score_trend)}` : "History",
    blocks: [
      ...fitted(historyLines(result), room, (shown) => bullets(shown.map(quotedProse))),
      ...(scores.length > 1 ? [`The last ${scores.length} whole scores: ${scores.join(" → ")}`] : []),
    ],
  };
}

export function mapPart(map: LinkMap, room: Room): MarkdownPart {
  const title = "Links";
  if (map.links.length === 0 || room.detailed === 0) return { title, blocks: [] };
  const key = marksAmong([...map.services, ...map.links]).map((mark) => `${MARKS[mark].sign} ${MARKS[mark].word}`);
  return {
    title,
    blocks: [
      `\`\`\`mermaid\n${mermaidMap(map)}\n\`\`\``,
      `${MAP_KEY} ${key.join(" · ")}`,
      ...(map.leftOut > 0 ? [leftOutPhrase(map)] : []),
    ],
  };
}

export function coverageBlocks(tables: CoverageTable[], room: Room): string[] {
  if (tables.length === 0 || room.detailed === 0) return [];
  const grids = tables.flatMap(({ faults, rows }) =>
    fitted(rows, room, (shown) =>
      table(
        ["Target", ...faults.map(quotedCell)],
        shown.map(({ target, cells }) => [
          quotedCell(target),
          ...cells.map((cell) => (cell?.outcome === "finding" ? `**${cell.text}**` : (cell?.text ?? ""))),
        ]),
      ),
    ),
  );
  return fold("Coverage", [...grids, COVERAGE_KEY]);
}
