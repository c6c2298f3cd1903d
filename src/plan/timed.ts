import type { Request } from "../core/config.ts";
import { captured, deletes, type Flow } from "../core/flow.ts";
import type { FaultStep } from "../core/step.ts";
import { linkEnds } from "../core/target.ts";
import type { Draft, PlanContext } from "./context.ts";
import { awaitHit, FAILURE_HOLD_S, HEAL, manage, RECOVER, send, sendIntoFault } from "./steps.ts";

/** Where and how often a fault on one exchange is tried. */
export type Timing = {
  name: string;
  rank: number;
  /** Its rank on a worker's link, if that differs: to die or stall with a job in hand is a worker's likeliest bug. */
  workerRank?: number;
  /** A read changes nothing, so most faults on it are alike: it cannot differ by who died, or by which way the loss went. */
  isForReads?: boolean;
  times?: number;
  isStall?: boolean;
  needsRivals?: boolean;
};

const MOST_EXCHANGES = 12;
/** A poll, and the first steps of the job that it finds. */
const POLLER_EXCHANGES = 4;
const AFTERMATH_S = 0.1;

/** One fault at one exchange on one link. */
export function timedTrials(context: PlanContext, timing: Timing): Draft[] {
  return context.tcpLinks.flatMap((link) => {
    const { from } = linkEnds(link)!;
    const users = context
      .users(link)
      .filter(({ name, faultable }) => faultable && context.profile.requests[name]?.exchanges[link]);
    if (context.isWorker(from) || users.length === 0) return behindRequests(context, timing, link, from);
    return users.flatMap((request, index) => insideRequest(context, timing, link, request, index));
  });
}

function insideRequest(context: PlanContext, timing: Timing, link: string, request: Request, index: number): Draft[] {
  const { name: fault, times = 1 } = timing;
  if (timing.needsRivals || (request.repeatable && !timing.isForReads)) return [];
  const warmUp = warmUpFor(context.flow, request);
  const count = context.profile.requests[request.name]!.exchanges[link]!;
  return likeliestFirst(count).map((exchange, place): Draft => {
    const strike = [
      arm(fault, link, exchange),
      sendIntoFault(request, { wait_s: 2 * request.timeout }),
      awaitHit(0, AFTERMATH_S),
      HEAL,
    ];
    const again = [...warmUp.map((earlier) => sendIntoFault(earlier)), ...strike];
    const repeats = warmUp.every(({ faultable }) => faultable) ? times - 1 : 0;
    return {
      tier: "timed",
      target: link,
      fault,
      detail: `${request.name} #${exchange}`,
      rank: timing.rank + place / 2 + index / 8 + Number(request.repeatable),
      actions: [
        ...warmUp.map((earlier) => send(earlier)),
        ...strike,
        ...Array.from({ length: repeats }, () => again).flat(),
        RECOVER,
      ],
    };
  });
}

/**
 * A request is sent once with no fault first, since a new connection's handshake would shift the count. What a write acted
 * on is then made again, or the fault would meet work that is done already, and could lose nothing.
 */
function warmUpFor(flow: Flow, request: Request): Request[] {
  const lead = request.repeatable ? flow.lead(request) : withReads(flow, request);
  const sent = [...lead, request];
  if (request.repeatable) return sent;
  const [own] = flow.undoers(request);
  if (own && flow.lead(own).at(-1) === request) return [...sent, own, ...lead];
  const producer = lead.findLast(
    (write) => !write.repeatable && captured(write).some((name) => request.requires.includes(name)),
  );
  const later = flow.round.slice(flow.round.indexOf(request) + 1);
  // What is deleted in each round may have a name that must be free before it is made again.
  const undoer =
    producer && !deletes(request) ? flow.undoers(producer).find((write) => later.includes(write)) : undefined;
  if (undoer) {
    const before = flow.round.slice(0, flow.round.indexOf(undoer)).filter(({ repeatable }) => !repeatable);
    if ([...before, ...flow.lead(undoer)].every((needed) => sent.includes(needed))) return [...sent, undoer, ...lead];
  }
  const isSetUp = lead.some((earlier) => flow.maySetUp(earlier, request));
  return flow.worksOnce(request) || isSetUp || (producer && !undoer) ? [...sent, ...lead] : sent;
}

/** A write's lead, with the earlier reads of what it changes: they fill the caches that it must then clear. */
function withReads(flow: Flow, write: Request): Request[] {
  const lead = flow.lead(write);
  const readsIt = (reader: Request): boolean =>
    reader.repeatable &&
    flow.things(reader).some((name) => write.requires.includes(name)) &&
    [...flow.producers(reader), ...flow.lead(reader)].every((needed) => lead.includes(needed));
  return flow.round.slice(0, flow.round.indexOf(write)).filter((earlier) => lead.includes(earlier) || readsIt(earlier));
}

/** For work that goes on after the answer. A worker is held while its work queues up, so that the count starts at the job. */
function behindRequests(context: PlanContext, timing: Timing, link: string, caller: string): Draft[] {
  const { name: fault, isStall, workerRank = timing.rank } = timing;
  const backlog = context.backlog();
  const isBackground = context.profile.background.includes(link);
  const count = isBackground ? POLLER_EXCHANGES : (context.profile.roundExchanges[link] ?? 0);
  const canHold = context.isWorker(caller) && context.services.includes(caller);
  if (backlog.length === 0 || (!canHold && (isBackground || !backlog.every(({ faultable }) => faultable)))) return [];
  const waitS = context.hitWaitS([link]);
  const hasRivals = canHold && rivalsOf(context, link).length > 0;
  if (timing.needsRivals && !hasRivals) return [];
  return likeliestFirst(count)
    .toSorted((a, b) => a - b)
    .map((exchange): Draft => {
      const trap = arm(fault, link, exchange);
      // A stall matters if this worker has the job and another can take it over, so the others start only afterwards.
      const rivals = isStall ? rivalsOf(context, link) : [];
      const setting = canHold
        ? [
            ...rivals.map((rival) => manage("hold_worker", rival)),
            ...context.queueUp(caller),
            trap,
            manage("release_worker", caller),
            ...rivals.flatMap((rival) => [awaitHit(0, waitS), manage("release_worker", rival)]),
          ]
        : [trap, ...backlog.map((request) => sendIntoFault(request))];
      const holdS = isStall ? 2 * context.config.request_timeout : FAILURE_HOLD_S;
      const rank = workerRank + (exchange - 1) / 2;
      return {
        tier: "timed",
        target: link,
        fault,
        detail: `#${exchange}`,
        rank,
        actions: [...setting, awaitHit(holdS, waitS), HEAL, RECOVER],
      };
    });
}

/** The other workers that call the link's callee. */
function rivalsOf(context: PlanContext, link: string): string[] {
  const { from, to } = linkEnds(link)!;
  const callers = context.profile.links
    .map((other) => linkEnds(other)!)
    .filter((ends) => ends.to === to)
    .map((ends) => ends.from);
  return context.services.filter(
    (service) => service !== from && callers.includes(service) && context.isWorker(service),
  );
}

function arm(name: string, link: string, exchange: number): FaultStep {
  return { kind: "fault", name, params: { link, exchange } };
}

/** From the last exchange back, since the commit comes last. Of a long run, only the two ends. */
function likeliestFirst(count: number): number[] {
  const all = Array.from({ length: count }, (_, index) => count - index);
  return count <= MOST_EXCHANGES ? all : [...all.slice(0, MOST_EXCHANGES / 2), ...all.slice(-MOST_EXCHANGES / 2)];
}
