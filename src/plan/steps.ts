import type { Config, Request } from "../core/config.ts";
import type { LinkFault } from "../core/link-fault.ts";
import type { FaultStep, LifecycleStep, Step } from "../core/step.ts";

/** Long enough for a poller to come by and for a quick reconnect to fail. */
export const FAILURE_HOLD_S = 0.25;
export const SILENCE_HOLD_S = 1.5;

export const UP: Step = { kind: "lifecycle", name: "up", params: {} };
export const WAIT_READY: Step = { kind: "lifecycle", name: "wait_ready", params: {} };
export const HEAL: Step = { kind: "lifecycle", name: "heal", params: {} };
export const RECOVER: Step = { kind: "round", name: "recover", params: {} };

export function send({ name }: Request, params: { observe?: boolean } = {}): Step {
  return { kind: "request", name, params: { validate: true, ...params } };
}

export function sendIntoFault(
  { name }: Request,
  params: { repeat?: number; wait_s?: number; bystander?: boolean } = {},
): Step {
  return { kind: "request", name, params: { validate: false, ...params } };
}

export function onService(name: string, service: string): FaultStep {
  return { kind: "fault", name, params: { service } };
}

export function onLink(link: string, fault: LinkFault): FaultStep {
  return { kind: "fault", name: "link", params: { link, fault } };
}

export function manage(
  name: "start_service" | "await_boot" | "hold_worker" | "release_worker",
  service: string,
): LifecycleStep {
  return { kind: "lifecycle", name, params: { service } };
}

export function wait(seconds: number): Step {
  return { kind: "lifecycle", name: "wait", params: { seconds } };
}

export function awaitHit(seconds: number, mostSeconds: number): Step {
  return { kind: "lifecycle", name: "await_hit", params: { seconds, most_seconds: mostSeconds } };
}

/** The first setup steps, whose whole work is in the stack's data, so that a snapshot can hold it. A session is made afresh. */
export function lastingSetup({ setup }: Config): Request[] {
  const end = setup.findIndex((step) => step.run === undefined || Object.keys(step.capture).length > 0);
  return end < 0 ? setup : setup.slice(0, end);
}

/** From nothing to a stack with its data in place. */
export function bootSteps(config: Config): Step[] {
  const lasting = lastingSetup(config);
  if (lasting.length === 0) return [UP, WAIT_READY];
  return [
    UP,
    { kind: "lifecycle", name: "wait_ready", params: { before_setup: true } },
    ...lasting.map((step) => send(step)),
    WAIT_READY,
  ];
}

export function sessionSteps(config: Config): Step[] {
  return config.setup.slice(lastingSetup(config).length).map((step) => send(step));
}

/** What every stack goes through before its first trial. It is always the same, so an action has one index on every stack. */
export function warmUpSteps(config: Config, round: Request[]): Step[] {
  return [...bootSteps(config), ...sessionSteps(config), ...round.map((request) => send(request))];
}
