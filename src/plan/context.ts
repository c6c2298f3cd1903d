import type { Config, Request } from "../core/config.ts";
import { deletes, type Flow } from "../core/flow.ts";
import type { Profile } from "../core/profile.ts";
import type { Step } from "../core/step.ts";
import { disturbs, linkEnds, namesTarget } from "../core/target.ts";
import { usesUnique } from "../core/template.ts";
import type { Trial } from "../core/trial.ts";
import { awaitHit, manage, send, sendIntoFault } from "./steps.ts";

/** Enough to drain the usual pool of ten, or to open the usual breaker. */
const REPEATS = 12;
const MOST_BYSTANDERS = 3;
/** How long work that a request set off may take to reach a link, unless it was seen to take longer. */
export const ASYNC_WAIT_S = 2;
const LAG_MARGIN = 1.5;

/** A trial before it has its place. A lower rank is likelier to find a bug. */
export type Draft = Omit<Trial, "id"> & { detail?: string; rank: number };

/** What the config allows and what was seen, as the questions that every tier asks. */
export class PlanContext {
  readonly config: Config;
  readonly flow: Flow;
  readonly profile: Profile;
  /** Those that may be killed, restarted or paused. */
  readonly services: string[];
  readonly links: string[];
  readonly #allowed: string[];
  readonly #users = new Map<string, Set<Request>>();
  /** Services that we or another service call, and links that some request always uses. */
  readonly #called = new Set<string>();
  readonly #inRequests = new Set<string>();
  readonly #aims = new Map<string, Request[]>();

  /** `available` are the faults that the stack can make. */
  constructor(config: Config, flow: Flow, profile: Profile, available: string[]) {
    this.#allowed = available.filter((fault) => config.faults.includes(fault));
    this.config = config;
    this.flow = flow;
    this.profile = profile;
    const isIncluded = (target: string): boolean => !config.exclude.some((pattern) => namesTarget(pattern, target));
    this.services = profile.services.filter(
      (service) => isIncluded(service) && (config.services?.includes(service) ?? true),
    );
    this.links = profile.links.filter(isIncluded);
    for (const request of flow.round) {
      const { called = [], links = [], exchanges = {} } = profile.requests[request.name] ?? {};
      const used = [...called, ...links.flatMap((link) => [link, linkEnds(link)!.from, linkEnds(link)!.to])];
      for (const target of used) this.#users.set(target, (this.#users.get(target) ?? new Set()).add(request));
      for (const service of called) this.#called.add(service);
      for (const link of Object.keys(exchanges)) this.#inRequests.add(link);
    }
    for (const link of profile.links) this.#called.add(linkEnds(link)!.to);
  }

  get tcpLinks(): string[] {
    return this.links.filter((link) => linkEnds(link)?.protocol === "tcp");
  }

  allows(fault: string): boolean {
    return this.#allowed.includes(fault);
  }

  /** Whether another service calls it. */
  hasCallers(service: string): boolean {
    return this.profile.links.some((link) => linkEnds(link)!.to === service);
  }

  /** The requests that were seen to use the target, in round order. */
  users(target: string): Request[] {
    return [...(this.#users.get(target) ?? [])];
  }

  /** Nothing calls it: it finds its own work. */
  isWorker(service: string): boolean {
    return !this.#called.has(service);
  }

  /** How long to wait for a fault on these targets to meet traffic. */
  hitWaitS(targets: string[]): number {
    const lagS = targets.some((target) => this.#isBehind(target)) ? this.profile.lagS : 0;
    return Math.max(ASYNC_WAIT_S, Math.ceil(LAG_MARGIN * lagS));
  }

  /** It is a link that carries work which goes on behind the requests. */
  #isBehind(target: string): boolean {
    const ends = linkEnds(target);
    return ends !== undefined && (this.isWorker(ends.from) || !this.#inRequests.has(target));
  }

  /** The start of a round, up to its last write before any that deletes: it leaves the stack owing something. */
  writes(targets: string[]): Step[] {
    const sent = upToLast(this.#aimedAt(targets), isWrite);
    // A later write may leave nothing to read back, as a checkout does of a cart. So the round is begun once more.
    const at = sent.findIndex((write) => this.#outdates(write, sent.slice(0, sent.indexOf(write))));
    const again = upToLast(sent.slice(0, Math.max(0, at)), isWrite);
    const isNewEachTime = again.every((write) => usesUnique(write) || this.flow.undoers(write).length === 0);
    return [...sent, ...(isNewEachTime ? again : [])].map((request) => send(request));
  }

  /** It outdates a read of what one of these writes made. */
  #outdates(write: Request, earlier: Request[]): boolean {
    return earlier.some((producer) =>
      this.flow.producedBy(producer).some(({ name }) => this.profile.invalidatedBy[name]?.includes(write.name)),
    );
  }

  /** The same for a link, and then the reads that wait for the work which those writes send over it. */
  finishedWrites(link: string): Step[] {
    const isNeeded = (request: Request): boolean =>
      isWrite(request) || (request.eventually > 0 && this.#isBehind(link));
    return upToLast(this.#aimedAt([link]), isNeeded).map((request) => send(request));
  }

  /** Writes that never wait for a worker, so that they can be sent while one is held. */
  backlog(): Request[] {
    const firstWait = this.flow.round.findIndex(({ eventually }) => eventually > 0);
    return upToLast(this.flow.round, isWrite).slice(0, firstWait < 0 ? undefined : firstWait);
  }

  /** Holds the worker, and sends the backlog. A write that waits for the worker itself cannot be expected to hold meanwhile. */
  queueUp(worker: string): Step[] {
    return [
      manage("hold_worker", worker),
      ...this.backlog().map((request) => (request.faultable ? sendIntoFault(request) : send(request))),
    ];
  }

  /** The requests that use the targets, with those that they need before them, and the writes that let them be read back. */
  #aimedAt(targets: string[]): Request[] {
    const key = targets.join();
    const { flow, profile } = this;
    if (!this.#aims.has(key)) {
      const users = targets.flatMap((target) => this.users(target));
      // Work that goes on behind the requests may come from any of them.
      const isBroad =
        users.length === 0 ||
        targets.some((target) => !linkEnds(target) && this.isWorker(target)) ||
        profile.links.some((link) => targets.some((target) => disturbs(target, link)) && this.#isBehind(link));
      const producers = users
        .flatMap((user) => [user, ...flow.producedBy(user)])
        .flatMap((reader) => flow.producers(reader));
      const aimed = new Set([...users, ...producers].flatMap((request) => [...flow.lead(request), request]));
      this.#aims.set(key, isBroad ? flow.round : flow.round.filter((request) => aimed.has(request)));
    }
    return this.#aims.get(key)!;
  }

  /** The requests to send while the targets are faulted, and then a wait of at least `holdS` for the fault to hit. */
  window(
    targets: string[],
    holdS: number,
    { keepsExpectedReads = false }: { keepsExpectedReads?: boolean } = {},
  ): Step[] {
    const usesAny = (request: Request): boolean => targets.some((target) => this.#users.get(target)?.has(request));
    // After an unanswered update or delete, we could not say what the stack should have kept.
    const isUpdate = (write: Request): boolean => !deletes(write) && this.#outdates(write, this.flow.round);
    // A delete stays in if nothing else would meet the fault.
    const isMetAnyway = this.flow.round.some(
      (other) => other.faultable && usesAny(other) && !deletes(other) && !isUpdate(other),
    );
    const makesUnknown = (write: Request): boolean =>
      isUpdate(write) || (deletes(write) && (isMetAnyway || !usesAny(write)));
    const faultable = this.flow.round.filter(
      (request) => request.faultable && !(keepsExpectedReads && makesUnknown(request)),
    );
    // A service that is reached past the hub, as over a Unix socket, may be used by any request.
    const isInSight = targets.every(
      (target) =>
        linkEnds(target) ||
        this.profile.links.some((link) => linkEnds(link)!.to === target && this.#inRequests.has(link)),
    );
    const isBystander = (request: Request): boolean =>
      isInSight &&
      !usesAny(request) &&
      // It is there to tell of every dependency, and may learn of them in the background.
      request.path !== this.config.health_path &&
      request.eventually === 0 &&
      this.flow.writtenValues(request).length === 0;
    const bystanders = faultable
      .filter((request) => request.repeatable && isBystander(request))
      .slice(0, MOST_BYSTANDERS);
    const chosen = new Set([...this.#aimedAt(targets), ...bystanders]);
    const requests = faultable
      .filter((request) => chosen.has(request))
      .map((request) => {
        // A service that we have stopped ourselves cannot answer, so there is nothing to wait for.
        const isDirect = targets.some((target) => this.profile.requests[request.name]?.called.includes(target));
        if (isDirect) return sendIntoFault(request, { wait_s: Math.min(0.5, request.timeout / 2) });
        return sendIntoFault(
          request,
          isBystander(request) ? { bystander: true } : { repeat: REPEATS, wait_s: 2 * request.timeout },
        );
      });
    return [...requests, awaitHit(holdS, this.hitWaitS(targets))];
  }
}

function isWrite({ repeatable }: Request): boolean {
  return !repeatable;
}

function upToLast(round: Request[], isNeeded: (request: Request) => boolean): Request[] {
  const firstDelete = round.findIndex(deletes);
  const kept = firstDelete < 0 ? round : round.slice(0, firstDelete);
  return kept.slice(0, kept.findLastIndex(isNeeded) + 1);
}
