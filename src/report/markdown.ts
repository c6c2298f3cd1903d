import { DIMENSIONS, type Finding, type Result, type Status } from "../model/result.js";
import { linkName } from "../model/target.js";
import { factLines } from "./columns.js";
import { COVERAGE_KEY, coverageTables, type CoverageTable } from "./coverage.js";
import { errorFacts, findingFacts, weaknessFacts, type Fact } from "./facts.js";
import {
  capitalised,
  counted,
  dimensionPercent,
  dimensionTally,
  effortPhrase,
  replayPhrase,
  scorePhrase,
} from "./phrases.js";
import { clip, pasteable } from "./plain.js";
import { quotedBlock, quotedCell, quotedCode, quotedProse } from "./quote.js";

export type MarkdownOptions = {
  /** Tells stacks apart. */
  name?: string;
  artifactUrl?: string;
  mostChars?: number;
};

/** How many items each list may show, and how many of those come with their evidence. */
type Room = { items: number; detailed: number };

// A job summary may have 1 MiB, and a character takes up to three bytes.
const MOST_SUMMARY_CHARS = 340_000;
const MOST_FACTS_CHARS = 8_000;
const OPEN_FINDINGS = 5;
const STATUS_ICONS: Record<Status, string> = { passed: "✅", failed: "❌", inconclusive: "⚠️" };

/** The report for summary.md, the job summary and the comment. To fit, it drops whole items and says so. */
export function resultMarkdown(result: Result, options: MarkdownOptions = {}): string {
  const mostChars = options.mostChars ?? MOST_SUMMARY_CHARS;
  const tables = coverageTables(result.trial_reports);
  let blocks: string[] = [];
  for (const room of shrinkingRoom()) {
    blocks = [
      ...head(result, options),
      ...error(result, room),
      ...findings(result, room),
      ...folds(result, tables, room),
      ...foot(result, options, room),
    ];
    if (page(blocks).length <= mostChars) break;
  }
  // Every block is whole Markdown, so even a limit too small for the verdict leaves nothing open.
  while (blocks.length > 0 && page(blocks).length > mostChars) blocks.pop();
  return page(blocks);
}

/** Stands in for the report when a run gave no result. */
export function unfinishedMarkdown({ name, problem }: { name?: string; problem?: string }): string {
  const why = problem === undefined ? "The job's log says why." : quotedBlock(clip(problem, MOST_FACTS_CHARS), "text");
  return page([heading(STATUS_ICONS.failed, "could not run", name), why]);
}

function* shrinkingRoom(): Generator<Room> {
  yield { items: Infinity, detailed: Infinity };
  for (let items = 1000; items > OPEN_FINDINGS; items = Math.floor(items * 0.7))
    yield { items, detailed: OPEN_FINDINGS };
  for (let items = OPEN_FINDINGS; items >= 0; items--) yield { items, detailed: 0 };
}

function page(blocks: string[]): string {
  return blocks.map((block) => `${block}\n`).join("\n");
}

function heading(icon: string, verdict: string, name: string | undefined): string {
  return `## ${icon} Chaos test ${verdict}${name ? `: ${quotedCode(name)}` : ""}`;
}

function head(result: Result, { name }: MarkdownOptions): string[] {
  const scores = DIMENSIONS.map((dimension) => result.dimensions[dimension]);
  const cells = scores.map((score) =>
    score.score === null ? dimensionPercent(score) : `**${dimensionPercent(score)}**<br>${dimensionTally(score)}`,
  );
  return [
    heading(STATUS_ICONS[result.status], result.status, name),
    quotedProse(result.reason),
    `**${capitalised(scorePhrase(result))}**`,
    ...(result.trials.run === 0 ? [] : [table([...DIMENSIONS], [cells])]),
  ];
}

function error({ error }: Result, room: Room): string[] {
  if (!error) return [];
  const facts: Fact[] = [{ label: "Error", lines: error.message.split("\n"), form: "prose" }, ...errorFacts(error)];
  return ["### The run stopped early", room.detailed > 0 ? factsBlock(facts) : quotedProse(error.message)];
}

function findings({ findings }: Result, room: Room): string[] {
  const shown = findings
    .slice(0, room.items)
    .map((finding, index) => findingBlock(finding, index + 1, index < room.detailed));
  const rest = [...shown.slice(OPEN_FINDINGS), ...leftOut(findings.length - shown.length)];
  const open = shown.slice(0, OPEN_FINDINGS);
  return [...open, ...fold(counted(findings.length - open.length, open.length > 0 ? "more finding" : "finding"), rest)];
}

function findingBlock(finding: Finding, number: number, detailed: boolean): string {
  const hashes = `signature ${quotedCode(finding.signature.slice(0, 12))} · fingerprint ${quotedCode(finding.fingerprint)}`;
  return [
    `#### ${number}. ${quotedProse(finding.title)}`,
    `${capitalised(replayPhrase(finding.replay))} · ${finding.dimension} · ${hashes}`,
    quotedBlock(pasteable(finding.replay_command), "sh"),
    ...(detailed
      ? fold("Cause, evidence and advice", [factsBlock(findingFacts(finding).filter(({ form }) => form !== "command"))])
      : []),
  ].join("\n\n");
}

function folds(result: Result, tables: CoverageTable[], room: Room): string[] {
  const { weaknesses, unconfirmed, accepted, refused_hosts, notes } = result;
  const missed = result.links.filter((link) => !link.intercepted);
  const titled = <Item extends { title: string }>(items: Item[], facts: (item: Item) => Fact[]): string[] => [
    ...items
      .slice(0, room.items)
      .flatMap((item, index) => [
        `#### ${index + 1}. ${quotedProse(item.title)}`,
        ...(index < room.detailed ? [factsBlock(facts(item))] : []),
      ]),
    ...leftOut(items.length - room.items),
  ];
  const bullets = (items: string[]): string[] => {
    const shown = items.slice(0, room.items).map((item) => `- ${item}`);
    return [...(shown.length > 0 ? [shown.join("\n")] : []), ...leftOut(items.length - room.items)];
  };
  const acceptedLines = accepted.map(
    ({ fingerprint, title, reason }) =>
      `${quotedCode(fingerprint)} ${quotedProse(`${title ?? "Not seen in this run"} (${reason})`)}`,
  );
  return [
    ...fold(counted(weaknesses.length, "weakness", "weaknesses"), titled(weaknesses, weaknessFacts)),
    ...fold(counted(unconfirmed.length, "unconfirmed failure"), titled(unconfirmed, findingFacts)),
    ...fold(`${accepted.length} accepted`, bullets(acceptedLines)),
    ...fold("Coverage", coverage(tables, room)),
    ...fold(
      `${counted(missed.length, "link")} not intercepted, so never faulted`,
      bullets(missed.map((link) => quotedCode(linkName(link)))),
    ),
    ...fold(
      `${counted(refused_hosts.length, "outside host")} refused (see <code>allow_hosts</code>)`,
      bullets(refused_hosts.map(quotedCode)),
    ),
    ...fold(counted(notes.length, "note"), bullets(notes.map(quotedProse))),
  ];
}

function coverage(tables: CoverageTable[], room: Room): string[] {
  if (tables.length === 0 || room.detailed === 0) return [];
  const grids = tables.flatMap(({ faults, rows }) => [
    table(
      ["Target", ...faults.map(quotedCell)],
      rows
        .slice(0, room.items)
        .map(({ target, cells }) => [
          quotedCell(target),
          ...cells.map((cell) => (cell?.outcome === "finding" ? `**${cell.text}**` : (cell?.text ?? ""))),
        ]),
    ),
    ...leftOut(rows.length - room.items),
  ]);
  return [...grids, COVERAGE_KEY];
}

function foot(result: Result, { artifactUrl }: MarkdownOptions, room: Room): string[] {
  const sentences = [`${capitalised(effortPhrase(result))}.`];
  if (room.items !== Infinity) sentences.push("This report is shortened to fit; `result.json` has all of it.");
  if (artifactUrl) {
    const replay =
      result.findings.length > 0 ? "; unzip them into the output folder (`.chaos` by default) to replay" : "";
    sentences.push(`[Download the result, traces and logs](<${encodeURI(artifactUrl)}>)${replay}.`);
  }
  return [sentences.join(" ")];
}

function factsBlock(facts: Fact[]): string {
  return quotedBlock(clip(factLines(facts).join("\n"), MOST_FACTS_CHARS), "text");
}

/** `summary` is HTML, so it never holds foreign text. */
function fold(summary: string, blocks: string[]): string[] {
  return blocks.length === 0 ? [] : [[`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n")];
}

function leftOut(count: number): string[] {
  return count > 0 ? [`${count} more in \`result.json\`.`] : [];
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
