import { z } from "zod";
import { json } from "../../config/numbers.ts";
import { list, name, number, text } from "../../config/values.ts";

export const HYPOTHESIS = "steady-state-hypothesis";

const MOST_ACTIVITIES = 1000;

// Chaos Toolkit ignores the keys that it does not know, so these objects do too.

const table = z.record(z.string(), json);
/** A number, or a `${name}` that gives one. */
const seconds = z.union([z.number(), z.string()]);

export const providerSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("http"),
    url: name,
    method: z
      .string()
      .regex(/^[A-Za-z]+$/, "expected an HTTP method such as GET or POST.")
      .toUpperCase()
      .default("GET"),
    headers: table.nullish(),
    arguments: json.optional(),
    timeout: z.union([seconds, z.array(seconds)]).nullish(),
    verify_tls: z.boolean().default(true),
  }),
  z.object({ type: z.literal("process"), path: name, arguments: json.optional(), timeout: seconds.nullish() }),
  z.object({ type: z.literal("python"), module: text.default("?"), func: text.optional() }),
]);

const controls = z.array(z.object({ name: text.default("?") })).nullish();

const activitySchema = z.object({
  ref: name.optional(),
  name: name.optional(),
  provider: providerSchema.optional(),
  tolerance: json.optional(),
  background: z.boolean().default(false),
  pauses: z.object({ before: seconds.optional(), after: seconds.optional() }).nullish(),
  controls,
});

const activities = z.array(activitySchema).max(MOST_ACTIVITIES, `more than the limit of ${MOST_ACTIVITIES}.`);

export const experimentSchema = z.object({
  title: name,
  description: text.nullish(),
  tags: list(text).nullish(),
  configuration: table.nullish(),
  secrets: table.nullish(),
  controls,
  [HYPOTHESIS]: z.object({ title: text.optional(), probes: activities.nullish(), controls }).nullish(),
  method: activities.nullable(),
  rollbacks: activities.nullish(),
  runtime: z
    .object({
      hypothesis: z
        .object({
          strategy: z
            .enum(["default", "before-method-only", "after-method-only", "during-method-only", "continuously", "skip"])
            .optional(),
        })
        .optional(),
      rollbacks: z.object({ strategy: z.enum(["default", "always", "never", "deviated"]).optional() }).optional(),
    })
    .nullish(),
});

export const environmentSchema = z.object({
  key: name,
  default: json.optional(),
  env_var_type: z.enum(["str", "string", "bytes", "int", "integer", "float", "number", "bool", "json"]).optional(),
});

const target = z.enum(["status", "headers", "body", "stdout", "stderr"]).optional();
const bound = number(-Number.MAX_VALUE, Number.MAX_VALUE, false);

export const statusesSchema = list(number(0, 599, true));

export const toleranceSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("regex"), pattern: text, target }),
  z.object({ type: z.literal("range"), range: z.tuple([bound, bound], "expected [least, most]."), target }),
  z.object({
    type: z.literal("jsonpath"),
    path: name,
    target,
    expect: json.optional(),
    count: number(0, Number.MAX_SAFE_INTEGER, true).optional(),
  }),
  z.object({ type: z.literal("probe"), name: name.optional(), provider: providerSchema }),
]);

export type WrittenExperiment = z.output<typeof experimentSchema>;
export type ToolkitActivity = z.output<typeof activitySchema>;
export type Provider = z.output<typeof providerSchema>;
