import { faultTarget } from "../core/fault-step.ts";
import {
  type EventOf,
  type History,
  type HistoryEvent,
  lastEvent,
  operationsFor,
  trialEvents,
} from "../core/history.ts";
import { serviceDowned } from "../faults/index.ts";
import { isFront } from "../core/profile.ts";
import type { FaultStep } from "../core/step.ts";
import { disturbs, linkEnds } from "../core/target.ts";
import { type Hit, isHit, type LinkUse } from "../core/trace.ts";

/** A fault as it went. It has no `fromS` if it never started, and no `untilS` if the trial ended first. */
export type InjectedFault = {
  id: number;
  step: FaultStep;
  fromS?: number;
  untilS?: number;
  hasHit: boolean;
  hit?: Hit;
};

export function faultsIn(events: HistoryEvent[]): InjectedFault[] {
  const faults = new Map<number, InjectedFault>();
  for (const event of events) {
    if (event.type === "fault-injected") faults.set(event.id, { id: event.id, step: event.fault, hasHit: false });
    const fault = "injected" in event ? faults.get(event.injected) : undefined;
    if (!fault) continue;
    if (event.type === "fault-hit") Object.assign(fault, { hit: event.hit, hasHit: !event.hit || isHit(event.hit) });
    else if (event.type === "fault-started") fault.fromS = event.at_s;
    else fault.untilS ??= event.at_s;
  }
  return [...faults.values()];
}

/** The faults of the last trial that took effect and met traffic. A service that nothing talked to, and that talked to nothing, was put to no test. */
export function faultsThatHit(history: History): InjectedFault[] {
  const events = trialEvents(history);
  const links = lastEvent(events, "trial-ended")?.links;
  return faultsIn(events).filter(({ step, hasHit }) => {
    const target = faultTarget(step);
    if (!hasHit || target === undefined) return false;
    return (
      !links ||
      linkEnds(target) ||
      isFront(target, history.profile) ||
      Object.keys(links).some((link) => disturbs(target, link))
    );
  });
}

export function servicesDowned(faults: InjectedFault[]): string[] {
  return faults.flatMap(({ step }) => serviceDowned(step) ?? []);
}

/** Nobody can answer for an edge that we have cut, and what an activity hits we cannot know. */
export function isInside(history: History): boolean {
  const faults = faultsThatHit(history);
  return (
    faults.length > 0 &&
    !faults.some(({ step }) => step.params.edge) &&
    !operationsFor(history, "activity").some(({ part }) => part === "method")
  );
}

/** What was sent into the faults, but for calls to a service that we had stopped ourselves. */
export function answerable(history: History): EventOf<"operation">[] {
  const faults = faultsThatHit(history);
  const downed = servicesDowned(faults);
  if (!isInside(history)) return [];
  const isDuring = ({ at_s }: HistoryEvent): boolean =>
    faults.some(({ fromS = Infinity, untilS = Infinity }) => at_s >= fromS && at_s < untilS);
  const frontIsDown = downed.some((service) => isFront(service, history.profile));
  return operationsFor(history, "in-fault", "bystander", "probe").filter(
    (operation) =>
      operation.id > faults[0]!.id &&
      !operation.answer &&
      (operation.purpose !== "probe" || isDuring(operation)) &&
      !(history.profile.requests[operation.request]?.called.some((service) => downed.includes(service)) ?? frontIsDown),
  );
}

/** The links that the faults disturbed, with their traffic over the trial. */
export function disturbedLinks(history: History): [string, LinkUse][] {
  const targets = faultsThatHit(history).map(({ step }) => faultTarget(step)!);
  const links = lastEvent(trialEvents(history), "trial-ended")?.links ?? {};
  return Object.entries(links).filter(([link]) => targets.some((target) => disturbs(target, link)));
}
