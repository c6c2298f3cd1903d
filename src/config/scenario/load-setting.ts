import { statSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import type { Request } from "../../core/config.ts";
import { type Load, LOAD_PHASES, LOAD_TOOLS } from "../../core/load.ts";
import { suggest } from "../../core/suggest.ts";
import type { Problem } from "../problems.ts";
import { duration, list, name, number, text } from "../values.ts";

const DEFAULT_RATE = 10;
const DEFAULT_IN_FLIGHT = 1000;
const DEFAULT_START_S = 30;
const BUILT_IN_KEYS = ["rate", "requests", "max_in_flight"] as const;
const TOOL_KEYS = ["script", "users", "args", "start_timeout"] as const;

/** A bare number is seconds everywhere else, and k6's users would mean milliseconds by it. */
const latency = z
  .union([z.number(), z.string()])
  .refine((value) => Number.isNaN(Number(value)), "give the unit, as in 500ms or 2s.")
  .pipe(duration(0.000_001));

const share = z
  .union([z.number(), z.string()])
  .transform((value) =>
    typeof value === "string" && /\d *% *$/.test(value) ? Number(value.replace("%", "")) / 100 : value,
  )
  .pipe(number(0, 1, false));

const thresholdSchema = z
  .strictObject({
    phase: z.enum(LOAD_PHASES).optional(),
    error_rate: share.optional(),
    min_rate: number(0, 1_000_000, false).optional(),
    p50: latency.optional(),
    p95: latency.optional(),
    p99: latency.optional(),
  })
  .refine(
    (threshold) => Object.keys(threshold).some((key) => key !== "phase"),
    "it limits nothing. Add error_rate, min_rate, p50, p95 or p99.",
  );

export const loadSchema = z
  .strictObject({
    tool: z.enum(["built-in", ...LOAD_TOOLS]).default("built-in"),
    rate: number(0.1, 20_000, false).optional(),
    requests: list(name)
      .refine((names) => names.length > 0, "may not be empty.")
      .optional(),
    max_in_flight: number(1, 10_000, true).optional(),
    script: name.optional(),
    users: number(1, 100_000, true).optional(),
    args: z.array(text).optional(),
    start_timeout: duration(0.001).optional(),
    thresholds: list(thresholdSchema).default([]),
  })
  .superRefine((written, context) => {
    const refuse = (key: string, message: string): void => context.addIssue({ code: "custom", path: [key], message });
    const { tool } = written;
    const advice =
      tool === "built-in"
        ? `this is for a tool. Set \`tool\` to one of ${LOAD_TOOLS.join(", ")}, or remove it.`
        : `this is for the built-in load. With ${tool}, the script decides it.`;
    for (const key of tool === "built-in" ? TOOL_KEYS : BUILT_IN_KEYS) if (key in written) refuse(key, advice);
    if (tool !== "built-in" && written.script === undefined)
      refuse("script", `missing. Name the file that ${tool} runs.`);
  })
  .transform(({ tool, rate, requests, max_in_flight, script, users, args, start_timeout, thresholds }): Load =>
    tool === "built-in"
      ? { tool, rate: rate ?? DEFAULT_RATE, requests, max_in_flight: max_in_flight ?? DEFAULT_IN_FLIGHT, thresholds }
      : { tool, script: script!, users, args: args ?? [], start_timeout: start_timeout ?? DEFAULT_START_S, thresholds },
  );

/** What is wrong with a load, given the config's `requests` and its folder. Paths start inside `load`. */
export function loadProblems(load: Load, requests: Request[], dir: string): Problem[] {
  if (load.tool !== "built-in") {
    return statSync(resolve(dir, load.script), { throwIfNoEntry: false })
      ? []
      : [{ path: ["script"], message: `there is no file "${load.script}". Paths start from the config's folder.` }];
  }
  if (!load.requests) {
    return requests.some(({ run, repeatable }) => run === undefined && repeatable)
      ? []
      : [{ path: [], message: "no HTTP request of the config is repeatable. List those to send under `requests`." }];
  }
  return load.requests.flatMap((named, index) => {
    const message = unfit(named, requests);
    return message ? [{ path: ["requests", index], message }] : [];
  });
}

function unfit(named: string, requests: Request[]): string | undefined {
  const request = requests.find((candidate) => candidate.name === named);
  const names = requests.map((candidate) => candidate.name);
  if (!request) return `there is no request "${named}". ${suggest(named, names, "Requests")}`;
  if (request.run !== undefined) return `"${named}" is a command, and the built-in load sends only HTTP calls.`;
  if (request.consumes.length > 0) return `"${named}" uses up a value, so it cannot be sent over and over.`;
  return undefined;
}
