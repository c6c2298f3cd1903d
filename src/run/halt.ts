import type { ServiceLog } from "../model/errors.ts";
import { type Failure, USAGE_KINDS } from "../model/failure.ts";
import { firstHit } from "../model/fault-action.ts";
import type { Result } from "../model/result.ts";
import { linkEnds, serviceHit } from "../model/target.ts";
import type { Executor } from "../trial/executor.ts";

const LOG_LINES = 1000;
const MOST_SERVICES_LOGGED = 6;

/** Ends a run that can test no more. */
export class Halt extends Error {
  readonly detail: NonNullable<Result["error"]>;

  constructor(detail: Halt["detail"]) {
    super(detail.message);
    this.detail = detail;
  }
}

/** It is ours, Docker's or the config's, and says nothing of the app. */
export function isOurFailure({ kind }: Failure): boolean {
  return kind === "compose_command" || kind === "scenario_aborted" || USAGE_KINDS.includes(kind);
}

/** For an executor that failed outside any trial, or for reasons of ours. Call it while the stack is still up. */
export async function haltOf(executor: Executor): Promise<Halt> {
  const failure = executor.failure!;
  const { kind, evidence, action_index: index } = failure;
  const isRequest =
    executor.records[index]?.kind === "request" ||
    failure.action_name === "calibrate" ||
    failure.action_name === "recover";
  const lead = isOurFailure(failure)
    ? ""
    : isRequest && kind !== "service_down"
      ? `"${failure.victim}" fails with no fault: `
      : "The stack did not start: ";
  return new Halt({
    kind,
    message: `${lead}${failure.message.replace(/\.?$/, ".")}`,
    evidence: [...evidence, ...(executor.scene?.stack.startHints ?? [])],
    logs: [...executor.errorLogs, ...(await logsOf(executor))],
  });
}

/** The logs likeliest to explain the executor's failure, the most telling first. */
export async function logsOf({ scene, failure, records }: Executor): Promise<ServiceLog[]> {
  if (!scene || !failure) return [];
  const { stack } = scene;
  const named = [failure.victim, linkEnds(failure.victim)?.from ?? ""].filter(
    (name) => stack.containers.of(name).length > 0,
  );
  if (failure.kind === "service_down") return Promise.all(named.map((service) => stack.log(service, LOG_LINES)));

  const unhealthy = stack.containers.all
    .filter(({ now }) => now.State.Health?.Status === "unhealthy" || now.State.Restarting)
    .map(({ service }) => service);
  const hit = firstHit(
    records.filter(
      ({ kind, trial }) => kind === "fault" && trial !== undefined && trial === records[failure.action_index]?.trial,
    ),
  );
  const links = Object.keys(records[failure.action_index]?.result.links ?? {}).flatMap((link) => linkEnds(link) ?? []);
  const callers = hit
    ? [linkEnds(hit)?.from ?? [], links.filter(({ to }) => to === serviceHit(hit)).map(({ from }) => from)].flat()
    : [];
  const suspects = [...new Set([...named, ...unhealthy, ...callers, ...(hit ? [serviceHit(hit)] : [])])].filter(
    (name) => stack.containers.of(name).length > 0,
  );
  // With nothing to go by, what we called comes first.
  const others = [
    ...new Set(
      [...stack.edge.connections()]
        .filter(([, count]) => count > 0)
        .map(([service]) => service)
        .concat(stack.services),
    ),
  ];
  return Promise.all(
    (suspects.length > 0 ? suspects : others)
      .slice(0, MOST_SERVICES_LOGGED)
      .map((service) => stack.log(service, LOG_LINES)),
  );
}
