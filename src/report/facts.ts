import type { ServiceLog } from "../core/errors.ts";
import type { Finding, Unconfirmed, Weakness } from "../core/finding.ts";
import type { Result } from "../core/result.ts";
import { capitalised, replayPhrase } from "./phrases.ts";
import { clip, oneLine, pasteable, visibleText } from "./plain.ts";

/** A labelled part of a finding, weakness or error. Only prose may be wrapped: logs and commands keep their lines. */
export type Fact = { label: string; lines: string[]; form: "prose" | "log" | "command" };

const FINDING_LOG_LINES = 12;
// When a stack won't start, its log is the whole explanation.
const ERROR_LOG_LINES = 30;
const MOST_LOG_LINE_CHARS = 300;

export function findingFacts(finding: Finding | Unconfirmed): Fact[] {
  return present([
    blameFact(finding),
    prose("Cause", [finding.cause]),
    alsoOn(finding),
    prose("Observed", finding.evidence),
    prose("Repeats", [capitalised(replayPhrase(finding.replay))]),
    "why" in finding ? prose("Why", [finding.explanation]) : prose("Advice", [finding.advice]),
    ...logFacts(finding.logs, FINDING_LOG_LINES),
    prose("Id", [`fingerprint ${finding.fingerprint}, signature ${finding.signature.slice(0, 12)}`]),
    { label: "Replay", lines: [pasteable(finding.replay_command)], form: "command" },
  ]);
}

export function weaknessFacts(weakness: Weakness): Fact[] {
  return present([
    blameFact(weakness),
    prose("Target", [weakness.target]),
    alsoOn(weakness),
    prose("Observed", weakness.evidence),
    prose("Advice", [weakness.advice]),
    prose("Score", [
      weakness.scored
        ? `Lowers the score, and counts against ${weakness.dimension}`
        : "Not scored: no essential trial showed it",
    ]),
    prose("Id", [`fingerprint ${weakness.fingerprint}`]),
  ]);
}

export function errorFacts(error: NonNullable<Result["error"]>): Fact[] {
  return present([prose("Observed", error.evidence), ...logFacts(error.logs, ERROR_LOG_LINES)]);
}

function prose(label: string, texts: string[]): Fact {
  return { label, lines: texts.flatMap(linesOf), form: "prose" };
}

function blameFact({ blame: { service, operation } }: Pick<Finding, "blame">): Fact {
  return prose("Blame", [operation === null ? service : `${service}, in ${operation}`]);
}

function alsoOn({ target, targets }: Pick<Finding, "target" | "targets">): Fact {
  return prose("Also on", [targets.filter((other) => other !== target).join(", ")]);
}

function logFacts(logs: ServiceLog[], mostLines: number): Fact[] {
  return logs.map(({ service, lines }) => ({
    label: "Log",
    lines: runsOf(lines.flatMap(linesOf))
      .slice(-mostLines)
      .map(
        ({ line, times }) =>
          clip(`${oneLine(service)} | ${line}`, MOST_LOG_LINE_CHARS) + (times > 1 ? ` (${times} times)` : ""),
      ),
    form: "log",
  }));
}

/** A failing app often logs one error over and over. */
function runsOf(lines: string[]): { line: string; times: number }[] {
  const runs: { line: string; times: number }[] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.line === line) run.times++;
    else runs.push({ line, times: 1 });
  }
  return runs;
}

function linesOf(text: string): string[] {
  return visibleText(text)
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line !== "");
}

function present(facts: Fact[]): Fact[] {
  return facts.filter(({ lines }) => lines.some((line) => line !== ""));
}
