import { DURATION_HINT, parseDuration } from "../model/duration.js";
import { UsageError } from "../model/errors.js";
import type { Emit } from "../model/events.js";
import { FAIL_ON, type FailOn } from "../model/result.js";
import { suggest } from "../model/suggest.js";

/** Where a shell runs the core. */
export type Surroundings = {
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

export type RunOptions = SourceOptions & {
  seed?: number;
  maxTimeS?: number;
  minScore?: number;
  failOn?: FailOn;
  /** Relative to `cwd`. */
  out?: string;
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

export function parseFailOn(name: string, text: string): FailOn {
  const choice = FAIL_ON.find((known) => known === text.trim().toLowerCase());
  if (choice) return choice;
  throw new UsageError(`${name}: "${text}" is not allowed. ${suggest(text, FAIL_ON, "Choices")}`);
}
