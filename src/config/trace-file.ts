import { resolve } from "node:path";
import { z } from "zod";
import { type Step, stepSchema } from "../model/action.ts";
import type { Config } from "../model/config.ts";
import { parseExact } from "../model/exact-number.ts";
import type { Scenario } from "../model/scenario.ts";
import type { Trace } from "../model/trace.ts";
import { checkNesting, type Document, parseAs, parseJson, readText } from "./document.ts";
import { withDigitsUnder } from "./numbers.ts";
import { completeWorkload } from "./requests.ts";
import { CallReader } from "./scenario/calls.ts";
import { completeScenario } from "./scenario/defaults.ts";
import { scenarioSchema } from "./scenario/schema.ts";
import { configSchema } from "./schema.ts";
import { DATA_KEYS } from "./tidy.ts";

const MOST_BYTES = 256 * 2 ** 20;

const traceSchema = z.object({
  runner: z.literal("compose"),
  schema_version: z.literal(1),
  seed: z.number(),
  config_file: z.string().nullable(),
  compose: z.looseObject({ scenarios: z.array(z.looseObject({ name: z.string() })).default([]) }),
  watched: z.object({ background: z.array(z.string()), breakers: z.record(z.string(), z.array(z.string())) }),
  actions: z.array(stepSchema),
  failure: z.object({ message: z.string(), action_index: z.int() }).nullable().default(null),
  failure_signature: z.string().nullable(),
});

/** The part of a trace that a replay needs. */
export type StoredTrace = Pick<Trace, "seed" | "config_file" | "watched" | "failure_signature"> & {
  compose: Config;
  failure: { message: string; action_index: number } | null;
  actions: Step[];
  /** As stored, and so not yet known to be sound. `compose` has none. */
  scenarios: { name: string }[];
};

export function readTraceJson(cwd: string, file: string): unknown {
  return parseJson(readText(resolve(cwd, file), file, MOST_BYTES), `${file} (trace_format)`, "trace");
}

export function readTrace(cwd: string, file: string): StoredTrace {
  const text = readText(resolve(cwd, file), file, MOST_BYTES);
  const value = parseJson(text, `${file} (trace_format)`, "trace");
  const document: Document = { value, locate: () => `${file} (trace_format)` };
  const trace = parseAs(document, traceSchema);
  checkNesting(trace.compose, `${file} (trace_format)`);
  const spelt = parseJson(text, `${file} (trace_format)`, "trace", (whole) => parseExact(whole, String));
  trace.compose = withDigitsUnder(
    DATA_KEYS,
    trace.compose,
    (spelt as { compose: unknown }).compose,
  ) as typeof trace.compose;
  // A stored request has every default spelt out, so it is valid as a written one.
  const written = parseAs(document, configSchema, { ...trace.compose, scenarios: [] }, ["compose"]);
  const compose = { ...written, ...completeWorkload(written, true), scenarios: [] };
  return { ...trace, compose, scenarios: trace.compose.scenarios };
}

/** A stored scenario is valid as a written one too, unless it has a load. */
export function readStoredScenario(file: string, stored: { name: string }, config: Config): Scenario {
  const written = parseAs({ value: stored, locate: () => `${file} (trace_format)` }, scenarioSchema);
  return completeScenario(written, stored.name, config, new CallReader([...config.requests, ...config.checks]));
}
