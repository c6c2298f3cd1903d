import { z } from "zod";
import type { MarkName, Order } from "./history.ts";
import { linkFaultSchema } from "./link-fault.ts";
import { LINK_NAME } from "./target.ts";

const seconds = z.number().min(0).max(86_400);
const service = z.string();

function step<K extends string, N extends z.ZodType, P extends z.ZodType>(kind: K, name: N, params: P) {
  return z.object({
    kind: z.literal(kind),
    name,
    params,
    trial: z.string().optional(),
    /** Of a scenario's fault: the step of its method that puts it in place. Until then it is only declared. */
    phase: z.int().min(0).optional(),
  });
}

const lifecycleSchema = z.discriminatedUnion("name", [
  step("lifecycle", z.enum(["up", "down", "leave_running", "heal", "select", "calibrate"]), z.object({})),
  step("lifecycle", z.literal("wait_ready"), z.object({ before_setup: z.boolean().optional() })),
  // `await_boot` waits until it listens again or gives up, without judging which.
  // `hold_worker` pauses it while work queues up for it. That is no fault, so the control does it too.
  step("lifecycle", z.enum(["start_service", "await_boot", "hold_worker", "release_worker"]), z.object({ service })),
  step("lifecycle", z.literal("wait"), z.object({ seconds })),
  // Keeps the faults in place until they have hit traffic, and for at least `seconds`.
  step("lifecycle", z.literal("await_hit"), z.object({ seconds, most_seconds: seconds })),
]);

/** The rest of a fault's `params` are for its package to check. One that the relay makes is named `link`, and has `fault`. */
const faultSchema = step(
  "fault",
  z.string(),
  z.looseObject({
    service: service.optional(),
    link: z.string().regex(LINK_NAME, "expected a link such as api -> db:5432.").optional(),
    fault: linkFaultSchema.optional(),
  }),
);

const requestSchema = step(
  "request",
  z.string(),
  z.object({
    /** False in a fault window, where an error is expected evidence. */
    validate: z.boolean(),
    /** Send it again while it fails quickly, up to this many times in all. */
    repeat: z.int().min(1).max(1000).optional(),
    /** How long to wait for an answer, if not the request's time-out. */
    wait_s: seconds.optional(),
    /** It was never seen to use the target, so the fault should not touch it. */
    bystander: z.boolean().optional(),
    /** Count the traffic that it causes on each link. */
    observe: z.boolean().optional(),
  }),
);

/** One step of a trial, as a trace holds it. `trial` is unset on the steps that start and end a stack. */
export const stepSchema = z.discriminatedUnion("kind", [
  lifecycleSchema,
  faultSchema,
  requestSchema,
  z.discriminatedUnion("name", [
    // Everything is healed: wait for the stack, read back what was acknowledged, run the checks, and write again.
    step("round", z.literal("recover"), z.object({})),
    step("round", z.literal("burst"), z.object({ clients: z.int().min(1).max(1000) })),
  ]),
  // The scenario of that name, with the faults that were declared before it, up to and with its recovery.
  step("scenario", z.string(), z.object({})),
]);

export type Step = z.infer<typeof stepSchema>;
export type LifecycleStep = z.infer<typeof lifecycleSchema>;
export type FaultStep = z.infer<typeof faultSchema>;
export type RequestStep = z.infer<typeof requestSchema>;

/** `isOwnUsers` gives each branch a user of its own. With `endsWithFirst`, the others' `repeat` steps end when the first branch does. */
export type ParallelStep = { kind: "parallel"; branches: InnerStep[][]; isOwnUsers?: boolean; endsWithFirst?: boolean };

/** Sends it once, or for its `eventually`. If it fails and has `orAbort`, the trial ends with that as the reason. */
export type CallStep = { kind: "call"; order: Order; orAbort?: string };

/** Steps that run at their `release`, or else as the trial ends, the last deferred first. */
export type DeferStep = {
  kind: "defer";
  steps: InnerStep[];
  when: "always" | "failed" | "not-aborted";
  /** They undo something, so they run after a cancel too. */
  outlivesCancel?: boolean;
};

/** What a burst or a scenario stands for. A trace holds only the step that they came from. */
export type InnerStep =
  | Step
  | ParallelStep
  | CallStep
  | DeferStep
  | { kind: "release"; deferred: DeferStep }
  | { kind: "repeat"; order: Order }
  | { kind: "lift"; fault: FaultStep }
  | { kind: "mark"; name: MarkName }
  | { kind: "start-load" | "stop-load" | "check-baseline" | "await-probes" | "check-integrity" };
