import { z } from "zod";
import { SERVICE_FAULTS, TIMED_FAULTS } from "./fault.ts";
import { linkFaultSchema } from "./link-fault.ts";
import { LINK_NAME } from "./target.ts";

const seconds = z.number().min(0).max(86_400);
const service = z.string();
const link = z.string().regex(LINK_NAME, "expected a link such as api -> db:5432.");

function action<K extends string, N extends z.ZodType, P extends z.ZodRawShape>(kind: K, name: N, params: P) {
  return z.object({
    kind: z.literal(kind),
    name,
    params: z.object(params),
    trial: z.string().optional(),
    /** Of a scenario's fault: the step of its method that puts it in place. Until then it is only declared. */
    phase: z.int().min(0).optional(),
  });
}

const lifecycleSchema = z.discriminatedUnion("name", [
  action("lifecycle", z.enum(["up", "down", "leave_running", "heal", "select", "calibrate"]), {}),
  action("lifecycle", z.literal("wait_ready"), { before_setup: z.boolean().optional() }),
  action("lifecycle", z.literal("start_service"), { service }),
  // Waits until it listens again or gives up, without judging which.
  action("lifecycle", z.literal("await_boot"), { service }),
  // Stands a worker still while work queues up for it. It sets the scene and is no fault, so the control does it too.
  action("lifecycle", z.enum(["hold_worker", "release_worker"]), { service }),
  action("lifecycle", z.literal("wait"), { seconds }),
  // Keeps the faults in place until they have hit traffic, and for at least `seconds`.
  action("lifecycle", z.literal("await_hit"), { seconds, most_seconds: seconds }),
]);

const faultSchema = z.discriminatedUnion("name", [
  action("fault", z.enum(SERVICE_FAULTS), { service }),
  action("fault", z.literal("link"), { link, fault: linkFaultSchema, edge: z.literal(true).optional() }),
  action("fault", z.enum(TIMED_FAULTS), { link, exchange: z.int().min(1) }),
  action("fault", z.literal("delay_response"), { seconds }),
  action("fault", z.literal("corrupt_response"), {}),
]);

const requestSchema = action("request", z.string(), {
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
});

const roundSchema = z.discriminatedUnion("name", [
  // Everything is healed: wait for the stack, read back what was acknowledged, run the checks, and write again.
  action("round", z.literal("recover"), {}),
  action("round", z.literal("burst"), { clients: z.int().min(1).max(1000) }),
]);

/** Runs the scenario of that name, with the faults that were declared before it, up to and with its recovery. */
const scenarioSchema = action("scenario", z.string(), {});

/** One step of a trial. `trial` is unset on the steps that start and end a stack. */
export const actionSchema = z.discriminatedUnion("kind", [
  lifecycleSchema,
  faultSchema,
  requestSchema,
  roundSchema,
  scenarioSchema,
]);

export type Action = z.infer<typeof actionSchema>;
export type LifecycleAction = z.infer<typeof lifecycleSchema>;
export type FaultAction = z.infer<typeof faultSchema>;
export type RequestAction = z.infer<typeof requestSchema>;
