import type { RunPoint } from "../../core/run-history.ts";
import type { Result } from "../../core/result.ts";
import { commitPhrase, historyLines, timePhrase } from "../history.ts";
import { type Content, h } from "./element.ts";
import { bullets, fold, percent, type PageSection, table } from "./parts.ts";

const HEIGHT = 150;
const PAD = { top: 18, bottom: 24 };
const TOP_SCORE = 5;

export function historySections(result: Result): PageSection[] {
  const { history, min_score } = result;
  if (!history) return [];
  const rows = history.runs
    .toReversed()
    .map(({ started_at, commit, seed, score, is_whole, findings }) => [
      timePhrase(started_at),
      commit && h("code", commitPhrase(commit)),
      seed,
      score !== null && `${score}${is_whole ? "" : " (not whole)"}`,
      findings,
    ]);
  const body = h(
    "div.panel",
    scoreChart(history.runs, min_score),
    bullets(historyLines(result)),
    rows.length > 1 &&
      fold("The runs as a table", table("Runs", ["Started", "Commit", "Seed", "Score", "Findings"], rows)),
  );
  return [{ title: "History", body }];
}

/** The line joins whole scores only, as the trend does. */
function scoreChart(runs: RunPoint[], minScore: number | null): Content {
  const scored = runs.flatMap((run) => (run.score === null ? [] : [{ ...run, score: run.score }]));
  if (scored.length < 2) return undefined;
  const low = Math.min(TOP_SCORE - 1, Math.floor(Math.min(minScore ?? TOP_SCORE, ...scored.map(({ score }) => score))));
  const yOf = (score: number): number =>
    Math.round(PAD.top + ((TOP_SCORE - score) / (TOP_SCORE - low)) * (HEIGHT - PAD.top - PAD.bottom));
  const dots = scored.map((run, index) => ({
    ...run,
    x: percent(0.02 + (0.94 * index) / (scored.length - 1)),
    y: yOf(run.score),
  }));
  const whole = dots.filter(({ is_whole }) => is_whole);
  const [first, last] = [dots[0]!, dots.at(-1)!];
  const level = (kind: string, score: number): Content =>
    h(`line.${kind}`, { x2: "100%", y1: yOf(score), y2: yOf(score) });
  const picture = h(
    "svg",
    { height: HEIGHT, role: "img", "aria-label": "The score of each run, oldest first" },
    Array.from({ length: TOP_SCORE - low + 1 }, (_, step) => [
      level("grid", low + step),
      h("text.tick", { x: -8, y: yOf(low + step) + 3 }, low + step),
    ]),
    minScore !== null && level("threshold", minScore),
    whole
      .slice(1)
      .map(({ x, y }, index) => h("line.course", { x1: whole[index]!.x, y1: whole[index]!.y, x2: x, y2: y })),
    dots.map(({ x, y, is_whole, started_at, score }) =>
      h(
        is_whole ? "circle" : "circle.hollow",
        { cx: x, cy: y, r: 4 },
        h("title", `${timePhrase(started_at)}: ${score}`),
      ),
    ),
    h("text.last", { x: last.x, y: last.y - 9 }, last.score),
    h("text", { y: HEIGHT - 4 }, first.started_at.slice(0, 10)),
    h("text.tick", { x: "100%", y: HEIGHT - 4 }, last.started_at.slice(0, 10)),
  );
  const notes = [
    "The score of each run, oldest first.",
    ...(whole.length < dots.length ? ["A hollow dot is not a whole score."] : []),
    ...(minScore === null ? [] : [`The dashed line is min-score, ${minScore}.`]),
  ];
  return h("figure.trend", picture, h("figcaption.note", notes.join(" ")));
}
