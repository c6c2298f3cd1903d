import type { Violation } from "../core/failure.ts";
import { fingerprintOf } from "../core/hashes.ts";
import {
  eventsOf,
  type History,
  lastEvent,
  type Operation,
  operationsFor,
  scenarioOf,
  trialEvents,
} from "../core/history.ts";
import { isFront, isWorker } from "../core/profile.ts";
import { type LinkEnds, linkEnds } from "../core/target.ts";
import { isHit } from "../core/trace.ts";
import { packageOf, serviceDowned } from "../faults/index.ts";
import { faultsIn, type InjectedFault } from "./faults-in.ts";
import { checkerOf } from "./index.ts";
import { lastTries } from "./operations.ts";

/** `dependency` stands in for the operation that the service mishandled, which only a decoded link could name. */
type Suspect = { service: string; dependency?: string };

export type Cause = { fingerprint: string; blame: { service: string; operation: string | null } };

/** One bug has one cause, whichever fault shows it. */
export function causeOf(history: History, seen: Violation): Cause {
  const violation = atRoot(history, seen);
  const { checker, data, victim } = violation;
  const { service, dependency = "" } = suspectOf(history, violation);
  const role = (name: string): string => history.profile.roles[name] ?? name;
  const parts =
    checkerOf(violation).severity === "promise"
      ? [scenarioOf(history)!.name, victim]
      : [role(service), role(dependency), data === "failed_check" ? victim : ""];
  return { fingerprint: fingerprintOf([checker, ...parts]), blame: { service, operation: null } };
}

/** What failed in the round that was sent after we gave up. */
function stillFailing(history: History): Operation[] {
  const events = trialEvents(history);
  const gaveUp = lastEvent(events, "gave-up");
  return gaveUp ? lastTries(events).filter(({ id, outcome }) => id > gaveUp.id && outcome !== "ok") : [];
}

/** Two checkers may see one bug, by which request came first. */
function atRoot(history: History, violation: Violation): Violation {
  const isDown = stillFailing(history).some(({ role, outcome }) => role === "write" && outcome === "unknown");
  // While no write works, a read that finds nothing has probably not reached its store either.
  return violation.data === "lost_write" && isDown
    ? { ...violation, checker: "availability", data: undefined }
    : violation;
}

function suspectOf(history: History, violation: Violation): Suspect {
  const { profile } = history;
  const { kind, data, victim } = violation;
  const fault = likeliestFault(history);
  const called =
    profile.requests[victim]?.called[0] ?? profile.services.find((service) => isFront(service, profile)) ?? "";
  const ends = linkEnds(fault?.step.params.link ?? "");
  const downed = fault && serviceDowned(fault.step);
  const struck = ends?.to ?? downed;

  const stalled = linkEnds(victim);
  if (stalled) return { service: stalled.from, dependency: stalled.to };
  if (
    profile.services.includes(victim) &&
    violation.operation === undefined &&
    kind !== "hang" &&
    kind !== "collateral"
  )
    return { service: victim, dependency: struck === victim || downed === victim ? undefined : struck };
  if (!fault || struck === undefined) return { service: called, dependency: scenarioOf(history)?.name };
  if (fault.step.params.edge) return { service: downed ?? struck };
  // Where sessions are kept is the choice of the service that turns the user away.
  if (kind === "logged_out") return { service: called };

  const repeated = data && repeatedLink(history);
  if (repeated) return { service: repeated.from, dependency: data === "failed_check" ? repeated.to : undefined };
  const { from, to } = downed
    ? (callerToBlame(history, violation, fault, downed) ?? { from: downed, to: undefined })
    : ends!;
  // Data is lost in many ways by one bug, such as a job that is taken off its queue before it is done.
  return { service: from, dependency: data ? undefined : to };
}

/** The first of the faults that were in place together last. A trial that failed before its own was broken by an earlier one. */
function likeliestFault({ events }: History): InjectedFault | undefined {
  const last = events.findLastIndex((event) => event.type === "fault-hit" && (!event.hit || isHit(event.hit)));
  const from = events.findLastIndex(({ type, id }) => id < last && (type === "attempt" || type === "trial-started"));
  return faultsIn(events.slice(Math.max(0, from), last + 1)).find(({ hasHit }) => hasHit);
}

/** The link nearest to us on which a write into the fault was made again. A fault further in may only be what set that off. */
function repeatedLink(history: History): LinkEnds | undefined {
  const links = operationsFor(history, "in-fault").flatMap(({ request, exchanges = {} }) =>
    Object.entries(history.profile.requests[request]?.exchanges ?? {}).flatMap(([link, usual]) =>
      (exchanges[link] ?? 0) >= 2 * usual ? linkEnds(link)! : [],
    ),
  );
  return links.find(({ from }) => !links.some(({ to }) => to === from));
}

/** The link into a service that went down, if its caller is to blame and not the service. */
function callerToBlame(
  history: History,
  violation: Violation,
  { step }: InjectedFault,
  downed: string,
): LinkEnds | undefined {
  const { profile } = history;
  const { links: used = [], waits } = profile.requests[violation.victim] ?? {};
  // What a read waits for in vain is a worker's to do, whichever service answers the read.
  const isOfWorker = (link: string): boolean => isWorker(linkEnds(link)!.from, profile);
  const ofWorkers = [...profile.consumers, ...profile.background.filter(isOfWorker)];
  const likely = [step.params.link, ...(waits && violation.data ? ofWorkers : []), ...used];
  const links = [...likely, ...profile.links].filter((link): link is string => linkEnds(link ?? "")?.to === downed);
  const busy = lastEvent(trialEvents(history), "traffic")?.busy;
  const isFailure = checkerOf(violation).severity === "failure";
  // A periodic job may be asleep.
  const isDue = (link: string): boolean =>
    link in profile.roundExchanges && (!isOfWorker(link) || ofWorkers.includes(link));
  const silent = links.find((link) => isFailure && busy && isDue(link) && !busy.includes(link));
  // If new work stays undone too, whoever does it has stopped.
  const isStuck = waits && stillFailing(history).some(({ request }) => request === violation.victim);
  // A store cannot lose what was acknowledged while it was away, nor anything by a pause.
  const isItsOwn =
    isFailure &&
    !isStuck &&
    packageOf(step).reboots &&
    (violation.data ? !wasAcknowledgedMeanwhile(history, violation, downed) : !profile.stores.includes(downed));
  return linkEnds(silent ?? (isItsOwn ? "" : (links[0] ?? "")));
}

/** Whether the failed read rests on a write that was sent while the store was down or cut off. */
function wasAcknowledgedMeanwhile({ events }: History, { operation = -1 }: Violation, store: string): boolean {
  const read = events[operation] as Operation | undefined;
  const outages = faultsIn(events).filter(
    ({ step }) => (serviceDowned(step) ?? linkEnds(step.params.link ?? "")?.to) === store,
  );
  const heals = eventsOf(events, "fault-healed");
  const isInOutage = (write: number): boolean =>
    outages.some(({ id }) => id < write && !heals.some((heal) => heal.injected === id && heal.id < write));
  return [read?.before ?? -1, ...Object.values(read?.inputs ?? {})].some(
    (source) => (events[source] as Operation | undefined)?.purpose === "in-fault" && isInOutage(source),
  );
}
