import { resolve } from "node:path";
import { z } from "zod";
import { faultName } from "../core/fault-step.ts";
import { faultNamed, FAULTS } from "../faults/index.ts";
import type { Config } from "../core/config.ts";
import { parseExact } from "../core/exact-number.ts";
import { emptyProfile, type Profile, profileSchema } from "../core/profile.ts";
import { texts } from "../core/result-values.ts";
import type { Scenario } from "../core/scenario.ts";
import { type Step, stepSchema } from "../core/step.ts";
import { suggest } from "../core/suggest.ts";
import type { Trace } from "../core/trace.ts";
import { checkNesting, type Document, parseAs, parseJson, problemsError, readText } from "./document.ts";
import { withDigitsUnder } from "./numbers.ts";
import { explainIssues } from "./problems.ts";
import { completeWorkload } from "./requests.ts";
import { CallReader } from "./scenario/calls.ts";
import { completeScenario } from "./scenario/defaults.ts";
import { scenarioSchema } from "./scenario/schema.ts";
import { configSchema } from "./schema.ts";
import { DATA_KEYS } from "./tidy.ts";

const MOST_BYTES = 256 * 2 ** 20;

/** A fault must be one that we have, with the settings that its package asks for. */
export const checkedStepSchema = stepSchema.superRefine((step, context) => {
  if (step.kind !== "fault") return;
  const [name, known] = [faultName(step), FAULTS.map((fault) => fault.name)];
  const params = faultNamed(name)?.params;
  const issues = params?.safeParse(step.params, { reportInput: true }).error?.issues ?? [];
  for (const problem of params ? explainIssues(issues, params, ["params"]) : [])
    context.addIssue({ code: "custom", ...problem });
  if (!known.includes(name))
    context.addIssue({
      code: "custom",
      path: ["name"],
      message: `${JSON.stringify(name.slice(0, 60))} is not allowed here. ${suggest(name, known, "Faults")}`,
    });
});

const traceSchema = z.object({
  runner: z.literal("compose"),
  schema_version: z.literal([1, 2]),
  seed: z.number(),
  config_file: z.string().nullable(),
  compose: z.looseObject({ scenarios: z.array(z.looseObject({ name: z.string() })).default([]) }),
  // Format 1 has this in place of a history.
  watched: z.object({ background: texts, breakers: z.record(z.string(), texts) }).optional(),
  history: z.object({ profile: profileSchema }).optional(),
  actions: z.array(checkedStepSchema),
  failure: z.object({ message: z.string(), action_index: z.int() }).nullable().default(null),
  failure_signature: z.string().nullable(),
});

/** The part of a trace that a replay needs. */
export type StoredTrace = Pick<Trace, "seed" | "config_file" | "failure_signature"> & {
  compose: Config;
  profile: Profile;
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
  const profileKey = trace.schema_version === 1 ? "watched" : "history";
  if (!trace[profileKey])
    throw problemsError(document, [{ path: [profileKey], message: "missing. Give keys with values." }]);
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
  const { background = [], breakers = {} } = trace.watched ?? {};
  // Format 1 held every background link to what a consumer is held to now.
  const profile = trace.history?.profile ?? {
    ...emptyProfile(),
    background,
    consumers: background,
    invalidatedBy: breakers,
  };
  return { ...trace, profile, compose, scenarios: trace.compose.scenarios };
}

/** A stored scenario is valid as a written one too, unless it has a load. */
export function readStoredScenario(file: string, stored: { name: string }, config: Config): Scenario {
  const written = parseAs({ value: stored, locate: () => `${file} (trace_format)` }, scenarioSchema);
  return completeScenario(written, stored.name, config, new CallReader([...config.requests, ...config.checks]));
}
