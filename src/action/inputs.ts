import { statSync } from "node:fs";
import path from "node:path";
import { distance } from "fastest-levenshtein";
import { messageOf, UsageError } from "../core/errors.ts";
import { suggest } from "../core/suggest.ts";
import {
  parseFailOn,
  parseMaxTime,
  parseMinScore,
  parseShard,
  parseWholeNumber,
  type RunOptions,
} from "../commands/options.ts";

/** As in action.yml. */
export const INPUT_NAMES = [
  "config",
  "compose-file",
  "working-directory",
  "seed",
  "max-time",
  "min-score",
  "fail-on",
  "shard",
  "merge",
  "name",
  "out",
  "comment",
  "issue",
  "history",
  "artifact",
  "retention-days",
  "github-token",
] as const;
type InputName = (typeof INPUT_NAMES)[number];

export type Inputs = {
  /** Absolute. */
  cwd: string;
  /** `cwd` from the workspace; empty if they are the same. */
  directory: string;
  run: RunOptions;
  /** May be empty. */
  name: string;
  merge: boolean;
  comment: boolean;
  issue: boolean;
  history: boolean;
  artifact: boolean;
  retentionDays: number | undefined;
  token: string;
};

const PREFIX = "INPUT_";

export function inputVariable(name: InputName): string {
  return PREFIX + name.toUpperCase();
}

/** Throws one `UsageError` that lists every bad input. An empty input is an absent one, as expressions give those. */
export function readInputs(env: NodeJS.ProcessEnv): Inputs {
  const problems = unknownInputs(env);
  const text = (name: InputName): string | undefined => env[inputVariable(name)]?.trim() || undefined;
  const parsed = <Value>(name: InputName, parse: (label: string, text: string) => Value): Value | undefined => {
    const given = text(name);
    try {
      return given === undefined ? undefined : parse(`Input ${name}`, given);
    } catch (error) {
      problems.push(messageOf(error));
      return undefined;
    }
  };

  const workspace = path.resolve(env.GITHUB_WORKSPACE ?? ".");
  const cwd = parsed("working-directory", (label, given) => parseFolder(label, given, workspace)) ?? workspace;
  const directory = path.relative(workspace, cwd);
  const inputs: Inputs = {
    cwd,
    directory,
    run: {
      config: text("config"),
      composeFiles: text("compose-file")?.split(/\s*\n\s*/),
      seed: parsed("seed", (label, given) => parseWholeNumber(label, given, 0)),
      maxTimeS: parsed("max-time", parseMaxTime),
      minScore: parsed("min-score", parseMinScore),
      failOn: parsed("fail-on", parseFailOn),
      shard: parsed("shard", parseShard),
      out: text("out"),
    },
    name: text("name") ?? directory,
    merge: parsed("merge", parseBoolean) ?? false,
    comment: parsed("comment", parseBoolean) ?? true,
    issue: parsed("issue", parseBoolean) ?? false,
    history: parsed("history", parseBoolean) ?? true,
    artifact: parsed("artifact", parseBoolean) ?? true,
    retentionDays: parsed("retention-days", (label, given) => parseWholeNumber(label, given, 1)),
    token: text("github-token") ?? "",
  };
  if (inputs.merge && inputs.run.shard)
    problems.push("Inputs shard and merge: a step does one or the other. Merge in a later job.");
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  return inputs;
}

/**
 * The runner only warns of an unknown input, so `min_score` would switch the gate off and leave the job green.
 * A job may also have variables of its own, such as INPUT_DIR: those have no hyphen and look like none of ours.
 */
function unknownInputs(env: NodeJS.ProcessEnv): string[] {
  const known: readonly string[] = INPUT_NAMES;
  const looksLikeOurs = (name: string): boolean =>
    name.includes("-") || known.some((ours) => distance(name, ours) <= (ours.length > 6 ? 2 : 1));
  return Object.keys(env)
    .filter((variable) => variable.startsWith(PREFIX))
    .map((variable) => variable.slice(PREFIX.length).toLowerCase())
    .filter((name) => !known.includes(name) && looksLikeOurs(name))
    .map((name) => `"${name}" is not an input. ${suggest(name, known, "Inputs")}`);
}

function parseBoolean(label: string, text: string): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  throw new UsageError(`${label}: expected true or false, found "${text}".`);
}

function parseFolder(label: string, text: string, workspace: string): string {
  const folder = path.resolve(workspace, text);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new UsageError(`${label}: there is no folder "${text}" in ${workspace}. Does actions/checkout run first?`);
}
