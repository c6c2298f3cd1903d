import { setTimeout as sleep } from "node:timers/promises";
import type { RequestAction } from "../model/action.ts";
import type { Request } from "../model/config.ts";
import { isDenial, type Miss } from "../model/failure.ts";
import type { ActionResult } from "../model/trace.ts";
import type { Outcome } from "../workload/client.ts";
import { Meter, untilQuiet } from "./meter.ts";
import type { Scene } from "./scene.ts";
import type { Window } from "./window.ts";

/** An app may answer first and talk to its database after. */
const AFTERMATH = { quietMs: 30, mostMs: 300 };
/** A setup command may fail only because its database is a moment behind. */
const SETUP_RETRY_S = 10;
/** An app may turn everyone away while it reconnects to its store of sessions. */
const PASSING_DENIAL_S = 1.5;

/** A request action's record, which the step fills in. */
export type RequestRecord = RequestAction & { result: ActionResult };

/** Sends a request that must hold. Just after a start or a heal, it is given the time to recover. */
export async function sendValidated(scene: Scene, request: Request, record: RequestRecord): Promise<Miss | undefined> {
  const { session, readiness, rules, stack } = scene;
  const { result } = record;
  if (scene.isLoggedOut) return void (result.skipped = "the session was lost, and recovery logs in again");
  let meter: Meter | undefined;
  const sendOnce = async (): Promise<Outcome> => {
    // Only the last send is counted, or a read that polls would seem to take many times its exchanges.
    if (record.params.observe) meter = await Meter.start(stack);
    return session.attempt(request, { isClean: true });
  };
  const attempt = async (): Promise<Miss | undefined> => note(record, await session.eventually(request, sendOnce));
  let deniedAtS: number | undefined;
  const isTurnedAway = (miss: Miss): boolean => scene.isAfterFault && isDenial(miss);
  const limitS = (miss: Miss): number => {
    if (isTurnedAway(miss)) return scene.nowS() - (deniedAtS ??= scene.nowS()) > PASSING_DENIAL_S ? 0 : Infinity;
    if (readiness.hasHadFault) return scene.recoveryS;
    // Nothing calls a worker, so nothing has told us that it has booted.
    const mayBeBooting = result.unavailable || request.eventually > 0;
    if (readiness.isStillStarting() && mayBeBooting) return rules.config.startup_timeout;
    // With no fault yet, a wrong answer is the config's or the app's, and waiting will not mend it.
    return mayBeBooting ? scene.recoveryS : request.run === undefined ? 0 : Math.min(SETUP_RETRY_S, scene.recoveryS);
  };
  const miss = await scene.insist(attempt, { result, limitS });
  // The login may be one of the requests. Recovery sends them all, and fails if it is still turned away.
  scene.isLoggedOut = miss !== undefined && isTurnedAway(miss);
  if (scene.isLoggedOut) return undefined;
  if (!meter) return miss;

  if (!miss) await untilQuiet(stack, rules.watched.background, AFTERMATH.quietMs, AFTERMATH.mostMs);
  result.links = await meter.links();
  result.called = request.service ? [request.service] : meter.called();
  const isAstray =
    request.run !== undefined &&
    result.called.length === 0 &&
    Object.keys(result.links).every((link) => rules.watched.background.includes(link));
  return isAstray && !miss ? noTraffic(request) : miss;
}

/** Sends a request into a fault, where any answer or none is evidence and no failure. */
export async function sendIntoFault(
  scene: Scene,
  request: Request,
  record: RequestRecord,
  window: Window,
): Promise<Miss | undefined> {
  const { repeat = 1, wait_s: waitS, bystander = false } = record.params;
  const { session, rules } = scene;
  const clientFault = scene.injector.takeClientFault();
  if (!clientFault && !window.admits(bystander))
    return void (record.result.skipped = "the fault had been held long enough");
  if (!session.canSend(request)) return void (record.result.skipped = "a value that it requires was not captured");

  for (let attempts = 1; ; attempts += 1) {
    const outcome = await session.attempt(request, {
      isClean: false,
      waitS,
      corrupt: clientFault?.name === "corrupt_response",
      isDiscarded: clientFault !== undefined,
    });
    const miss = note(record, outcome);
    if (miss?.kind === "template_error") return miss;
    Object.assign(record.result, { attempts, expected_fault_window: true, response_fault: clientFault?.name });
    if (outcome.result.hung || (waitS !== undefined && outcome.result.elapsed_seconds! >= waitS - 0.002))
      window.noteHang(bystander);
    if (!outcome.result.unavailable || attempts >= repeat || !window.admitsRepeat()) break;
  }
  if (clientFault?.name === "delay_response")
    await sleep(clientFault.params.seconds * 1000, undefined, { signal: rules.signal });
  return undefined;
}

/** The record shows the last attempt. */
function note(record: RequestRecord, { sent, result, miss }: Outcome): Miss | undefined {
  const { attempts } = record.result;
  for (const key of Object.keys(record.result)) Reflect.deleteProperty(record.result, key);
  Object.assign(record.params, sent);
  Object.assign(record.result, result, { attempts });
  return miss;
}

function noTraffic({ name }: Request): Miss {
  return {
    kind: "no_traffic",
    message: `"${name}" sent no traffic to the stack`,
    evidence: [
      "Point the command at a published port on localhost, at $CHAOS_BASE_URL or $CHAOS_PORT_<SERVICE>_<PORT>; docker compose finds it through $COMPOSE_PROJECT_NAME and $COMPOSE_FILE.",
    ],
    victim: name,
  };
}
