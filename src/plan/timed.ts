import type { FaultAction } from "../model/action.ts";
import type { Request } from "../model/config.ts";
import { TIMED_FAULTS, type TimedFault } from "../model/fault.ts";
import { captured, deletes, type Flow } from "../model/flow.ts";
import { linkEnds } from "../model/target.ts";
import { FAILURE_HOLD_S } from "./core.ts";
import { awaitHit, HEAL, manage, RECOVER, send, sendIntoFault } from "./steps.ts";
import type { Draft, Terrain } from "./terrain.ts";

const RANKS: Record<TimedFault, number> = {
  "lose-reply": 0,
  "lose-request": 0,
  "kill-caller": 1,
  "late-reply": 1.5,
  "cut-reply": 1.5,
  "kill-callee": 4,
  "pause-caller": 1,
};
/** A stall differs from a late reply only where another worker can take the job over. */
const WRITE_FAULTS = TIMED_FAULTS.filter((fault) => fault !== "pause-caller");
/** A read changes nothing, so it cannot differ by who died or by which way the loss went. */
const READ_FAULTS: TimedFault[] = ["lose-request", "late-reply", "cut-reply"];
/** An error path that leaks one connection shows only once it has drained the pool. */
const LEAK_REPEATS = 16;
const MOST_EXCHANGES = 12;
/** A poll, and the first steps of the job that it finds. */
const POLLER_EXCHANGES = 4;
const AFTERMATH_S = 0.1;

/** One fault at one exchange on one link. */
export function timedTrials(terrain: Terrain): Draft[] {
  return terrain.tcpLinks.flatMap((link) => {
    const { from } = linkEnds(link)!;
    const users = terrain
      .users(link)
      .filter(({ name, faultable }) => faultable && terrain.seen.requests[name]?.exchanges[link]);
    if (terrain.isWorker(from) || users.length === 0) return behindRequests(terrain, link, from);
    return users.flatMap((request, index) => insideRequest(terrain, link, request, index));
  });
}

function insideRequest(terrain: Terrain, link: string, request: Request, index: number): Draft[] {
  const warmUp = warmUpFor(terrain.flow, request);
  const count = terrain.seen.requests[request.name]!.exchanges[link]!;
  return (request.repeatable ? READ_FAULTS : WRITE_FAULTS).flatMap((fault) =>
    likeliestFirst(count).map((exchange, place): Draft => {
      const strike = [
        arm(fault, link, exchange),
        sendIntoFault(request, { wait_s: 2 * request.timeout }),
        awaitHit(0, AFTERMATH_S),
        HEAL,
      ];
      const again = [...warmUp.map((earlier) => sendIntoFault(earlier)), ...strike];
      const repeats = fault === "lose-request" && warmUp.every(({ faultable }) => faultable) ? LEAK_REPEATS - 1 : 0;
      return {
        tier: "timed",
        target: link,
        fault,
        detail: `${request.name} #${exchange}`,
        rank: RANKS[fault] + place / 2 + index / 8 + Number(request.repeatable),
        actions: [
          ...warmUp.map((earlier) => send(earlier)),
          ...strike,
          ...Array.from({ length: repeats }, () => again).flat(),
          RECOVER,
        ],
      };
    }),
  );
}

/**
 * A request is sent once with no fault first, since a new connection's handshake would shift the count. What a write acted
 * on is then made again, or the fault would meet work that is done already, and could lose nothing.
 */
function warmUpFor(flow: Flow, request: Request): Request[] {
  const lead = flow.lead(request);
  const sent = [...lead, request];
  if (request.repeatable) return sent;
  const [own] = flow.undoers(request);
  if (own && flow.lead(own).at(-1) === request) return [...sent, own, ...lead];
  const maker = lead.findLast(
    (write) => !write.repeatable && captured(write).some((name) => request.requires.includes(name)),
  );
  const later = flow.round.slice(flow.round.indexOf(request) + 1);
  // What is deleted in each round may have a name that must be free before it is made again.
  const undoer = maker && !deletes(request) ? flow.undoers(maker).find((write) => later.includes(write)) : undefined;
  if (undoer) {
    const before = flow.round.slice(0, flow.round.indexOf(undoer)).filter(({ repeatable }) => !repeatable);
    if ([...before, ...flow.lead(undoer)].every((needed) => sent.includes(needed))) return [...sent, undoer, ...lead];
  }
  return flow.worksOnce(request) || (maker && !undoer) ? [...sent, ...lead] : sent;
}

/** For work that goes on after the answer. A worker is held while its work queues up, so that the count starts at the job. */
function behindRequests(terrain: Terrain, link: string, caller: string): Draft[] {
  const backlog = terrain.backlog();
  const isBackground = terrain.seen.background.includes(link);
  const count = isBackground ? POLLER_EXCHANGES : (terrain.seen.roundExchanges[link] ?? 0);
  const canHold = terrain.isWorker(caller) && terrain.services.includes(caller);
  if (backlog.length === 0 || (!canHold && (isBackground || !backlog.every(({ faultable }) => faultable)))) return [];
  const waitS = terrain.hitWaitS([link]);
  const hasRivals = canHold && rivalsOf(terrain, link).length > 0;
  return (hasRivals ? TIMED_FAULTS : WRITE_FAULTS).flatMap((fault) =>
    likeliestFirst(count)
      .toSorted((a, b) => a - b)
      .map((exchange): Draft => {
        const trap = arm(fault, link, exchange);
        const isStall = fault === "late-reply" || fault === "pause-caller";
        // A stall matters if this worker has the job and another can take it over, so the others start only afterwards.
        const rivals = isStall ? rivalsOf(terrain, link) : [];
        const setting = canHold
          ? [
              ...rivals.map((rival) => manage("hold_worker", rival)),
              ...terrain.queueUp(caller),
              trap,
              manage("release_worker", caller),
              ...rivals.flatMap((rival) => [awaitHit(0, waitS), manage("release_worker", rival)]),
            ]
          : [trap, ...backlog.map((request) => sendIntoFault(request))];
        const holdS = isStall ? 2 * terrain.config.request_timeout : FAILURE_HOLD_S;
        // To die or stall with a job in hand is a worker's likeliest bug.
        const rank = RANKS[fault] + (exchange - 1) / 2 - Number(fault === "kill-caller" || isStall);
        return {
          tier: "timed",
          target: link,
          fault,
          detail: `#${exchange}`,
          rank,
          actions: [...setting, awaitHit(holdS, waitS), HEAL, RECOVER],
        };
      }),
  );
}

/** The other workers that call the link's callee. */
function rivalsOf(terrain: Terrain, link: string): string[] {
  const { from, to } = linkEnds(link)!;
  const callers = terrain.seen.links
    .map((other) => linkEnds(other)!)
    .filter((ends) => ends.to === to)
    .map((ends) => ends.from);
  return terrain.services.filter(
    (service) => service !== from && callers.includes(service) && terrain.isWorker(service),
  );
}

function arm(name: TimedFault, link: string, exchange: number): FaultAction {
  return { kind: "fault", name, params: { link, exchange } };
}

/** From the last exchange back, since the commit comes last. Of a long run, only the two ends. */
function likeliestFirst(count: number): number[] {
  const all = Array.from({ length: count }, (_, index) => count - index);
  return count <= MOST_EXCHANGES ? all : [...all.slice(0, MOST_EXCHANGES / 2), ...all.slice(-MOST_EXCHANGES / 2)];
}
