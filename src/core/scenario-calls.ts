import type { Config, Request, Workload } from "./config.ts";
import { type Activity, type Call, isPhase, type Scenario } from "./scenario.ts";
import { templatesOf } from "./template.ts";

export function methodActivities({ method }: Scenario): Activity[] {
  return method.filter((step): step is Activity => !isPhase(step));
}

export function callsOf(scenario: Scenario): Call[] {
  const { setup, hypothesis, probes, method, during, post, rollbacks, controls } = scenario;
  return [
    ...setup,
    ...(hypothesis?.probes ?? []),
    ...probes,
    ...method.flatMap((step): Call[] => (isPhase(step) ? step.during : [step])),
    ...during,
    ...post.integrity,
    ...rollbacks,
    ...controls,
  ];
}

/** The requests that the scenario spells out itself. */
export function ownRequests(scenario: Scenario): Request[] {
  return callsOf(scenario)
    .flatMap((call) => ("request" in call && typeof call.request !== "string" ? call.request : []))
    .flatMap((request) => (request.tolerance?.type === "probe" ? [request, request.tolerance.request] : request));
}

/** Undefined for a TCP call, and for a name that the workload does not have. */
export function requestOf(call: Call, { requests, checks }: Workload): Request | undefined {
  if (!("request" in call)) return undefined;
  const { request } = call;
  return typeof request === "string" ? [...requests, ...checks].find(({ name }) => name === request) : request;
}

/** The templates that the call spells out itself. */
export function textsOf(call: Call): unknown {
  if ("tcp" in call) return [call.send, call.expect];
  return typeof call.request === "string" ? [] : templatesOf(call.request);
}

export function timeoutOf(call: Call, config: Config): number {
  return call.timeout ?? requestOf(call, config)?.timeout ?? config.request_timeout;
}
