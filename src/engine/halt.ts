import { causeOf } from "../checkers/cause.ts";
import { faultsIn } from "../checkers/faults-in.ts";
import { faultTarget } from "../core/fault-step.ts";
import { trialEvents } from "../core/history.ts";
import type { ServiceLog } from "../core/errors.ts";
import { isOurFailure } from "../core/failure.ts";
import type { Result } from "../core/result.ts";
import { linkEnds, serviceHit } from "../core/target.ts";
import { Executor } from "./executor.ts";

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

/** For an executor that failed outside any trial, or for reasons of ours. Call it while the stack is still up. */
export async function haltOf(executor: Executor): Promise<Halt> {
  const { kind, evidence, message, victim, operation } = executor.failure!;
  const lead =
    isOurFailure(executor.failure!) || kind === "no_traffic"
      ? ""
      : operation === undefined
        ? "The stack did not start: "
        : `"${victim}" fails with no fault: `;
  return new Halt({
    kind,
    message: `${lead}${message.replace(/\.?$/, ".")}`,
    evidence: [...evidence, ...(await refusalHint(executor))],
    logs: [...executor.errorLogs, ...(await logsOf(executor))],
  });
}

async function refusalHint({ lane, records, failure }: Executor): Promise<string[]> {
  const calls = (await lane?.stack.outsideCalls().catch(() => [])) ?? [];
  const hosts = [
    ...new Set(
      calls.filter(({ outcome }) => outcome === "refused").map(({ host }) => (host.includes(":") ? `"${host}"` : host)),
    ),
  ].join(", ");
  if (!hosts || lane!.hasHadFault) return [];
  const wasReady = records
    .slice(0, failure!.action_index)
    .some((step) => step.kind === "lifecycle" && step.name === "wait_ready" && !step.params.before_setup);
  return [
    `We refused calls to outside hosts. If the stack needs them, and they can do no harm, add this line to the config: ${wasReady ? "allow_hosts" : "boot_hosts"}: [${hosts}]`,
  ];
}

/** The logs likeliest to explain the executor's failure, the most telling first. */
export async function logsOf({ lane, failure, history }: Executor): Promise<ServiceLog[]> {
  if (!lane || !failure) return [];
  const { stack } = lane;
  const replicas = await stack.replicas().catch(() => []);
  const faults = faultsIn(trialEvents(history)).flatMap(({ step }) => faultTarget(step) ?? []);
  const struck = faults.slice(0, 1).map(serviceHit);
  const suspects = [
    failure.victim,
    ...(failure.kind === "service_down"
      ? []
      : [
          ...(faults.length > 0 ? [causeOf(history, failure).blame.service] : []),
          ...replicas
            .filter(({ health, state }) => health === "unhealthy" || state === "restarting")
            .map(({ service }) => service),
          ...history.profile.links
            .map((link) => linkEnds(link)!)
            .flatMap(({ from, to }) => (struck.includes(to) ? from : [])),
          ...struck,
        ]),
  ].filter((name) => replicas.some(({ service }) => service === name));
  // With nothing to go by, it is what we called, and what that called.
  const called = [...stack.calls()].flatMap(([service, count]) => (count > 0 ? service : []));
  const used = Object.keys(await stack.traffic().catch(() => ({})))
    .map(serviceHit)
    .filter((service) => stack.services.includes(service));
  const chosen = suspects.length > 0 ? suspects : called.length > 0 ? [...called, ...used] : stack.services;
  return Promise.all(
    [...new Set(chosen)].slice(0, MOST_SERVICES_LOGGED).map((service) => stack.log(service, LOG_LINES)),
  );
}
