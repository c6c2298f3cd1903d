import type { Result, Status } from "../core/result.ts";
import { type Aside, asides, unmatchedAsides } from "./asides.ts";
import { coverageTables } from "./coverage.ts";
import { changePhrase, historyLines } from "./history.ts";
import { linkMap } from "./link-map.ts";
import { bullets, fitted, fold, page, type Room } from "./markdown/blocks.ts";
import { errorBlocks, findingBlocks, lesserBlocks, OPEN_FINDINGS, textBlock } from "./markdown/findings.ts";
import type { MarkdownOptions } from "./markdown/options.ts";
import {
  coverageBlocks,
  dimensionPart,
  historyPart,
  mapPart,
  type MarkdownPart,
  scenarioPart,
} from "./markdown/tables.ts";
import { capitalised, effortPhrase, reachPhrase, scoreFigure } from "./phrases.ts";
import { quotedCode, quotedProse } from "./quote.ts";

const MOST_COMMENT_CHARS = 65_536;
// A job summary may have 1 MiB, and a character takes up to three bytes.
const MOST_SUMMARY_CHARS = 340_000;
const STATUS_ICONS: Record<Status, string> = { passed: "✅", failed: "❌", inconclusive: "⚠️" };

/** For a pull request or an issue: the verdict and what is new, with the rest folded away. */
export function commentMarkdown(result: Result, options: MarkdownOptions = {}): string {
  const folded = ({ title, blocks }: MarkdownPart): string[] => fold(title, blocks);
  return report(result, { ...options, mostChars: options.mostChars ?? MOST_COMMENT_CHARS }, (room) => [
    ...lesserBlocks(result, room),
    ...[scenarioPart(result, room), dimensionPart(result), historyPart(result, room)].flatMap(folded),
  ]);
}

/** For summary.md and the job summary: the comment with its tables in the open, the map and the coverage. */
export function resultMarkdown(result: Result, options: MarkdownOptions = {}): string {
  const [map, tables] = [linkMap(result), coverageTables(result.trial_reports)];
  const open = ({ title, blocks }: MarkdownPart): string[] => (blocks.length === 0 ? [] : [`### ${title}`, ...blocks]);
  return report(result, { ...options, mostChars: options.mostChars ?? MOST_SUMMARY_CHARS }, (room) => [
    ...lesserBlocks(result, room),
    ...[scenarioPart(result, room), dimensionPart(result), historyPart(result, room), mapPart(map, room)].flatMap(open),
    ...coverageBlocks(tables, room),
  ]);
}

/** Stands in for the report when a run gave no result. */
export function unfinishedMarkdown({ name, problem }: { name?: string; problem?: string }): string {
  const why = problem === undefined ? "The job's log says why." : textBlock(problem);
  return page([heading(STATUS_ICONS.failed, "could not run", name), why]);
}

/** To fit, it drops evidence and then whole items, and says so. */
function report(
  result: Result,
  options: MarkdownOptions & { mostChars: number },
  middle: (room: Room) => string[],
): string {
  const { mostChars } = options;
  let blocks: string[] = [];
  for (const room of shrinkingRoom()) {
    blocks = [
      ...head(result, options),
      ...errorBlocks(result, room),
      ...findingBlocks(result, room, options),
      ...unmatchedAsides(result).flatMap((aside) => [`#### ${aside.title}`, ...asideBlocks(aside, room)]),
      ...middle(room),
      ...asides(result).flatMap((aside) => fold(aside.title, asideBlocks(aside, room))),
      foot(result, options, room),
    ];
    if (page(blocks).length <= mostChars) break;
  }
  while (blocks.length > 0 && page(blocks).length > mostChars) blocks.pop();
  return page(blocks);
}

function* shrinkingRoom(): Generator<Room> {
  yield { items: Infinity, detailed: Infinity };
  for (let items = 1000; items > OPEN_FINDINGS; items = Math.floor(items * 0.7))
    yield { items, detailed: OPEN_FINDINGS };
  for (let items = OPEN_FINDINGS; items >= 0; items--) yield { items, detailed: 0 };
}

function heading(icon: string, verdict: string, name: string | undefined): string {
  return `## ${icon} Chaos test ${verdict}${name ? `: ${quotedCode(name)}` : ""}`;
}

function head(result: Result, { name }: MarkdownOptions): string[] {
  const change = changePhrase(result);
  // Without a base, the first line says why every finding is new.
  const noBase = result.history?.base ? [] : historyLines(result).slice(0, 1);
  return [
    heading(STATUS_ICONS[result.status], result.status, name),
    `**${capitalised(scoreFigure(result))}${change ? `, ${change}` : ""}**; ${reachPhrase(result)}`,
    [result.reason, ...noBase].map(quotedProse).join(" "),
  ];
}

function asideBlocks({ items, advice }: Aside, room: Room): string[] {
  const line = ({ name, text }: { name?: string; text?: string }): string =>
    [...(name === undefined ? [] : [quotedCode(name)]), ...(text === undefined ? [] : [quotedProse(text)])].join(" ");
  return [...fitted(items, room, (shown) => bullets(shown.map(line))), ...(advice ? [advice] : [])];
}

function foot(result: Result, { artifactUrl, download }: MarkdownOptions, room: Room): string {
  const sentences = [`${capitalised(effortPhrase(result))}.`];
  if (room.items !== Infinity) sentences.push("This report is shortened to fit; `result.json` has all of it.");
  if (artifactUrl) {
    const needsUnzipping = result.findings.length > 0 && download === undefined;
    const replay = needsUnzipping ? "; unzip them into the output folder (`.chaos` by default) to replay" : "";
    sentences.push(`[Download report.html, the traces and the logs](<${encodeURI(artifactUrl)}>)${replay}.`);
  }
  return sentences.join(" ");
}
