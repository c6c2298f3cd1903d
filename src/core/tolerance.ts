import type { Json, Request } from "./config.ts";

/** A part of an answer, by Chaos Toolkit's name for it. */
export type OutputPart = "status" | "headers" | "body" | "stdout" | "stderr";

/** What a Chaos Toolkit probe accepts. It replaces the check of the status or exit code. Its strings are templates. */
export type Tolerance =
  | { type: "status"; among: number[] }
  | { type: "regex"; pattern: string; target: OutputPart }
  | { type: "range"; from: number; to: number; target: OutputPart }
  | { type: "jsonpath"; path: string; target?: OutputPart; expect?: Json[]; count?: number }
  | { type: "probe"; request: Request };

/** The value through which a `probe` tolerance gets the answer that it judges. */
export const JUDGED_OUTPUT = "value";

/** Compiles a pattern that was written for Python's `re`, or throws a `SyntaxError`. */
export function pythonPattern(pattern: string): RegExp {
  const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const spellings: Record<string, string> = {
    "\\A": "(?<![^])",
    "\\Z": "(?![^])",
    "(?P<": "(?<",
    "{,": "{0,",
    // In Python it also matches before a last newline, which nearly every command prints.
    $: flags.includes("m") ? "$" : "(?=\\n?$)",
  };
  const source = pattern
    .slice(prefix.length)
    .replace(/\\.|\[\^?\]?(?:\\.|[^\\\]])*\]|\(\?P<|\(\?P=(\w+)\)|\{,(?=\d+\})|\$/gs, (token, group?: string) =>
      group ? `\\k<${group}>` : (spellings[token] ?? token.replace(/^(\[\^?)\](?=.)/, "$1\\]")),
    );
  return new RegExp(source, flags);
}
