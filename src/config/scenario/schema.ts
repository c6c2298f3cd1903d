import { z } from "zod";
import { FAULTS } from "../../faults/index.ts";
import { linkFaultSchema, unionOnType } from "../../core/link-fault.ts";
import {
  BASELINE_METHODS,
  CONFIDENCES,
  CONTROL_SCOPES,
  DEGRADATIONS,
  HYPOTHESIS_TIMES,
  OBSERVED_OUTCOMES,
  ROLLBACK_STRATEGIES,
} from "../../core/scenario.ts";
import { headerName, requestSchema } from "../request-schema.ts";
import { duration, list, name, number, text } from "../values.ts";
import { loadSchema } from "./load-setting.ts";

const MOST_STEPS = 1000;
/** Probes and expectations run side by side, so many more would measure our own process. */
const MOST_AT_ONCE = 20;
const MOST_MS = 86_400_000;

function upTo<T extends z.ZodType>(most: number, item: T): z.ZodType<z.output<T>[], z.input<T> | z.input<T>[]> {
  return list(item).refine((items) => items.length <= most, `more than the limit of ${most}.`);
}

const callKeys = {
  ...requestSchema.shape,
  request: z.union([name, requestSchema]).optional().describe("The name of one of the config's requests or checks"),
  tcp: z
    .string()
    .trim()
    .regex(/^[^\s:]+:\d{1,5}$/, "expected a service and one of its published ports, such as db:5432.")
    .optional(),
  send: text.optional(),
  expect: text.optional(),
};

/** A bare name stands for `{ request: name }`. */
function call<Shape extends z.ZodRawShape>(shape: Shape) {
  const whole = z.strictObject({ ...callKeys, ...shape });
  return z.union([whole, name.transform((request) => whole.parse({ request }))]);
}

const bandKeys = {
  method: z.enum(BASELINE_METHODS).optional(),
  sigma: number(0, 100, false).optional(),
  percentile: z
    .union([z.number(), z.string()])
    .transform((value) => (typeof value === "string" ? value.replace(/^\s*p/i, "") : value))
    .pipe(number(50, 100, false))
    .optional(),
  multiplier: number(0, 1000, false).optional(),
  tolerance_lower: number(0, MOST_MS, false).optional().describe("Milliseconds"),
  tolerance_upper: number(0, MOST_MS, false).optional().describe("Milliseconds"),
  confidence: number(0.5, 0.9999, false).optional(),
  min_deviation_ms: number(0, MOST_MS, false).optional(),
  min_deviation_ratio: number(0, 1000, false).optional(),
};

const expectations = upTo(
  MOST_AT_ONCE,
  call({
    within: duration(0.001).optional(),
    fails_within: duration(0.001).optional(),
    whole_body: z.boolean().optional(),
    echo_headers: list(headerName).optional(),
  }),
);

const activityKeys = {
  background: z.boolean().optional(),
  pause_before: duration(0).optional(),
  pause_after: duration(0).optional(),
  judged: z.boolean().optional(),
};
const activities = upTo(MOST_STEPS, call(activityKeys));

const faultSchema = unionOnType("Faults", [
  ...linkFaultSchema.options,
  // Their target is named beside them.
  ...FAULTS.filter(({ on }) => on === "service" || on === "exchange").map(({ name: type, params }) => {
    const { service: _service, link: _link, ...settings } = (params as unknown as z.ZodObject).shape;
    return z.strictObject({ ...settings, type: z.literal(type) });
  }),
]);

const strikeKeys = {
  link: name.optional().describe("Such as api -> db, api -> db:5432, or edge for our own client's link"),
  service: name.optional(),
  faults: upTo(
    MOST_AT_ONCE,
    z.union([
      faultSchema,
      z
        .string()
        .transform((type) => ({ type }))
        .pipe(faultSchema),
    ]),
  ).optional(),
};

const stepSchema = call({
  ...activityKeys,
  ...strikeKeys,
  targets: upTo(MOST_STEPS, z.strictObject(strikeKeys)).optional(),
  duration: duration(0).optional(),
  during: expectations.optional(),
});

const scopes = list(z.enum(CONTROL_SCOPES)).default([]);

export const scenarioSchema = z.strictObject({
  name: name.optional(),
  description: text.optional(),
  tags: list(name).default([]),
  requirements: upTo(MOST_STEPS, z.strictObject({ framework: name, id: name, description: text.optional() })).default(
    [],
  ),
  estimate: z
    .strictObject({
      expected_outcome: z.enum(OBSERVED_OUTCOMES).optional(),
      expected_recovery_s: duration(0).optional(),
      expected_degradation: z.enum(DEGRADATIONS).optional(),
      expected_data_loss: z.boolean().optional(),
      confidence: z.enum(CONFIDENCES).optional(),
      rationale: text.optional(),
    })
    .optional(),
  setup: activities.default([]),
  hypothesis: z
    .strictObject({
      title: text.optional(),
      when: list(z.enum(HYPOTHESIS_TIMES)).default(["before", "after"]),
      probes: activities,
    })
    .optional(),
  baseline: z
    .strictObject({ duration: duration(0).optional(), warmup: duration(0).optional(), ...bandKeys })
    .optional(),
  interval: duration(0.01).default(0.1),
  probes: upTo(
    MOST_AT_ONCE,
    call({ band: z.strictObject(bandKeys).optional(), optional: z.boolean().optional() }),
  ).optional(),
  method: upTo(MOST_STEPS, stepSchema),
  during: expectations.default([]),
  post: z
    .strictObject({
      duration: duration(0).optional(),
      recovers_within: duration(0.001).optional(),
      integrity: upTo(MOST_STEPS, call({})).optional(),
    })
    .optional(),
  rollbacks: activities.default([]),
  rollback_strategy: z.enum(ROLLBACK_STRATEGIES).default("on-deviation"),
  controls: upTo(MOST_AT_ONCE, call({ before: scopes, after: scopes })).default([]),
  load: loadSchema.optional(),
});

export type WrittenScenario = z.output<typeof scenarioSchema>;
export type WrittenStep = z.output<typeof stepSchema>;
export type WrittenExpectation = WrittenScenario["during"][number];
export type WrittenActivity = WrittenScenario["rollbacks"][number];
export type WrittenCall = z.output<z.ZodObject<typeof callKeys>>;
export type WrittenStrike = z.output<z.ZodObject<typeof strikeKeys>>;
