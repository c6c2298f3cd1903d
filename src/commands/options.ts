import { DURATION_HINT, parseDuration } from "../core/duration.ts";
import { UsageError } from "../core/errors.ts";
import type { Emit } from "../core/events.ts";
import { FAIL_ON, type FailOn } from "../core/fail-on.ts";
import { MOST_SHARDS, type Shard } from "../core/shard.ts";
import { suggest } from "../core/suggest.ts";

/** Where a shell runs the core. */
export type Invocation = {
  cwd: string;
  /** All that Compose, `${NAME}` and the user's commands may see. */
  env: NodeJS.ProcessEnv;
  /** Labels everything that we make: lower-case letters and digits, from `newRunId`. */
  runId: string;
  /** Ends the work early. What was learnt is still written, and the stacks are still removed. */
  signal: AbortSignal;
  emit: Emit;
  /** How the user calls the command, if not as `chaos-action`. */
  command?: string[];
};

/** Where the config and the stack come from. Paths are relative to `cwd`. */
export type SourceOptions = {
  config?: string;
  /** Replaces the config's `file`. */
  composeFiles?: string[];
};

/** How a result is compared and gated, and where it goes. Paths are relative to `cwd`. */
export type VerdictOptions = {
  minScore?: number;
  failOn?: FailOn;
  /** A folder with earlier `result.json` files at any depth. */
  history?: string;
  /** A sentence to show if no earlier result is found, in place of ours. It asks for a comparison too. */
  whyNoHistory?: string;
  /** The results in `history` are known to be of earlier runs, whenever their tests began. */
  isHistoryEarlier?: boolean;
  out?: string;
};

export type RunOptions = SourceOptions &
  VerdictOptions & {
    seed?: number;
    maxTimeS?: number;
    shard?: Shard;
    /** Runs only the scenarios of these names, and explores nothing. */
    scenario?: string[];
  };

/** `minScore` and `failOn` default to what the results were run with. */
export type ReportOptions = VerdictOptions & {
  /** Output folders, or folders that hold them at any depth: a run's shards, or one whole run. */
  dirs: string[];
};

export const DEFAULT_OUT = ".chaos";

export function newRunId(): string {
  return crypto.randomUUID().slice(0, 8);
}

// Both shells get their options as text. `name` is the option or input as the user wrote it.

export function parseWholeNumber(name: string, text: string, least: number): number {
  const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new UsageError(`${name}: expected a whole number, ${least} or more, found "${text}".`);
}

export function parseMaxTime(name: string, text: string): number {
  const seconds = parseDuration(text);
  if (seconds) return seconds;
  throw new UsageError(`${name}: expected ${DURATION_HINT}, found "${text}".`);
}

export function parseMinScore(name: string, text: string): number {
  const score = Number(/^\s*(\d+(?:\.\d+)?)\s*(?:\/\s*5\s*)?$/.exec(text)?.[1]);
  if (score <= 5) return score;
  throw new UsageError(`${name}: expected a score from 0 to 5, such as 4.5, found "${text}".`);
}

export function parseShard(name: string, text: string): Shard {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new UsageError(
    `${name}: expected I/N, such as 1/4, with I from 1 to N and N up to ${MOST_SHARDS}, found "${text}".`,
  );
}

/** With no threshold, `fail-on: score` would pass every run. */
export function checkGate(failOn: FailOn | undefined, minScore: number | null | undefined): void {
  if (failOn === "score" && typeof minScore !== "number")
    throw new UsageError(
      "fail-on is score, and no min-score is set. Set min-score, or fail on finding or new-finding.",
    );
}

export function parseFailOn(name: string, text: string): FailOn {
  const choice = FAIL_ON.find((known) => known === text.trim().toLowerCase());
  if (choice) return choice;
  throw new UsageError(`${name}: "${text}" is not allowed. ${suggest(text, FAIL_ON, "Choices")}`);
}
