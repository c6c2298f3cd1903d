import type { Request } from "../core/config.ts";
import type { Order } from "../core/history.ts";
import type { RequestStep } from "../core/step.ts";
import type { StepResult } from "../core/trace.ts";
import { Lane } from "./lane.ts";
import { Meter, untilQuiet } from "./meter.ts";
import type { Sent } from "./sender.ts";
import { type Branch, WINDOW_CLOSED } from "./window.ts";

/** An app may answer first and talk to its database after. */
const AFTERMATH = { quietMs: 30, mostMs: 300 };
/** A setup command may fail only because its database is a moment behind. */
const SETUP_RETRY_S = 10;

/** Sends a request that must hold. Just after a start or a heal, it is given the time to recover. */
export async function sendJudged(
  lane: Lane,
  request: Request,
  step: RequestStep,
  result: StepResult,
): Promise<boolean> {
  const { user, context, stack } = lane;
  let meter: Meter | undefined;
  let isBooting = false;
  let attempts = 0;
  const attempt = async (): Promise<void> => {
    const order: Order = { request: request.name, purpose: "judged" };
    if (step.params.observe) meter = await Meter.start(stack);
    let sent = await user.ask(order);
    // Only one send is counted, or a read that polls would seem to take many times its exchanges.
    if (meter && request.repeatable && sent.operation.outcome === "ok" && sent.operation.retries !== undefined) {
      meter = await Meter.start(stack);
      sent = await user.ask(order);
    }
    show(step, result, sent, ++attempts);
    if (sent.operation.mismatch) isBooting = (await stack.replicas()).some(({ health }) => health === "starting");
  };
  const limitS = (): number => {
    if (lane.hasHadFault) return lane.recoveryS;
    // Nothing calls a worker, so nothing has told us that it has booted.
    if (result.unavailable || request.eventually > 0)
      return isBooting ? context.config.startup_timeout : lane.recoveryS;
    // With no fault yet, a wrong answer is the config's or the app's, and waiting will not mend it.
    return request.run === undefined ? 0 : Math.min(SETUP_RETRY_S, lane.recoveryS);
  };
  if (!(await lane.retryUntil(attempt, limitS))) return false;
  if (!meter) return true;

  await untilQuiet(stack, context, AFTERMATH.quietMs, AFTERMATH.mostMs);
  result.links = await meter.links();
  result.called = request.service ? [request.service] : meter.called();
  if (request.run === undefined || result.called.length > 0) return true;
  if (Object.keys(result.links).some((link) => !context.profile.background.includes(link))) return true;
  lane.recorder.record({
    type: "error",
    kind: "no_traffic",
    message: `"${request.name}" sent no traffic to the stack`,
    evidence: [
      "Point the command at a published port on localhost, at $CHAOS_BASE_URL or $CHAOS_PORT_<SERVICE>_<PORT>; docker compose finds the stack through $COMPOSE_PROJECT_NAME and $COMPOSE_FILE.",
    ],
  });
  return false;
}

/** Sends a request into a fault, where any answer or none is evidence and no failure. */
export async function sendUnjudged(
  lane: Lane,
  { user, window }: Branch,
  request: Request,
  step: RequestStep,
  result: StepResult,
): Promise<void> {
  const { repeat = 1, wait_s: waitS, bystander = false } = step.params;
  const fault = lane.injector.takeResponseFault();
  if (!fault && !window.admits(bystander)) return void (result.skipped = WINDOW_CLOSED);
  if (!user.canSend(request)) return void (result.skipped = "a value that it requires was not captured");
  const { answer, delayS = 0 } = fault?.onResponse ?? {};
  for (let attempts = 1; ; attempts += 1) {
    const sent = await user.act({
      request: request.name,
      purpose: bystander ? "bystander" : "in-fault",
      wait_s: waitS,
      answer,
    });
    show(step, result, sent, attempts);
    Object.assign(result, { expected_fault_window: true, response_fault: fault?.step.name });
    if (result.hung || (waitS !== undefined && sent.operation.elapsed_s >= waitS - 0.002)) window.noteHang(bystander);
    if (!result.unavailable || attempts >= repeat || !window.admitsRepeat()) break;
  }
  if (delayS > 0) await lane.context.clock.sleep(1000 * delayS, lane.context.signal);
}

/** A step's record shows its last attempt. */
function show(step: RequestStep, result: StepResult, sent: Sent, attempts: number): void {
  for (const key of Object.keys(result)) Reflect.deleteProperty(result, key);
  step.params = { ...step.params, ...sent.sent };
  Object.assign(result, sent.result, { attempts });
}
