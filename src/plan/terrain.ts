import type { Action } from "../model/action.js";
import type { Config, Request } from "../model/config.js";
import { distinctFaults, faultName, serviceDowned } from "../model/fault-action.js";
import type { Flow } from "../model/flow.js";
import type { Seen } from "../model/seen.js";
import { disturbs, linkEnds, namesTarget } from "../model/target.js";
import type { Trial } from "../model/trial.js";
import { awaitHit, send, sendIntoFault } from "./steps.js";

/** Enough to drain the usual pool of ten, or to open the usual breaker. */
const REPEATS = 12;
const MOST_BYSTANDERS = 3;
/** How long work that a request set off may take to reach a link. */
export const ASYNC_WAIT_S = 2;

/** A trial before it has its place. A lower rank is likelier to find a bug. */
export type Draft = Omit<Trial, "id"> & { detail?: string; rank: number };

/** What the config allows and what was seen, as the questions that every tier asks. */
export class Terrain {
  readonly config: Config;
  readonly flow: Flow;
  readonly seen: Seen;
  /** Those that may be killed, restarted or paused. */
  readonly services: string[];
  readonly links: string[];

  constructor(config: Config, flow: Flow, seen: Seen) {
    this.config = config;
    this.flow = flow;
    this.seen = seen;
    const isIncluded = (target: string): boolean => !config.exclude.some((pattern) => namesTarget(pattern, target));
    this.services = seen.services.filter((service) => isIncluded(service) && (config.services?.includes(service) ?? true));
    this.links = seen.links.filter(isIncluded);
  }

  get tcpLinks(): string[] {
    return this.links.filter((link) => linkEnds(link)?.protocol === "tcp");
  }

  allows(fault: string): boolean {
    // A new address is the hub's doing, and an attached stack has no hub.
    return this.config.faults.some((allowed) => allowed === fault) && !(this.config.attach && fault === "address-change");
  }

  /** Whether the config allows every fault in the actions, on the service that it takes down. */
  allowsAll(actions: Action[]): boolean {
    return distinctFaults(actions).every((fault) => {
      const service = serviceDowned(fault);
      return this.allows(faultName(fault)) && (service === undefined || this.services.includes(service));
    });
  }

  uses({ name }: Request, target: string): boolean {
    const { called = [], links = [] } = this.seen.requests[name] ?? {};
    return called.includes(target) || links.some((link) => disturbs(target, link));
  }

  /** Nothing calls it: it finds its own work. */
  isWorker(service: string): boolean {
    const isCalled = Object.values(this.seen.requests).some(({ called }) => called.includes(service));
    return !isCalled && !this.seen.links.some((link) => linkEnds(link)?.to === service);
  }

  /** The start of a round, up to its last write before any that deletes: it leaves the stack owing something. */
  writes(): Action[] {
    const { round } = this.flow;
    const firstDelete = round.findIndex(({ consumes, method }) => consumes.length > 0 || method === "DELETE");
    const kept = firstDelete < 0 ? round : round.slice(0, firstDelete);
    return kept.slice(0, kept.findLastIndex(({ repeatable }) => !repeatable) + 1).map((request) => send(request));
  }

  /** The same, but never waiting for a worker, so that it can run while one is held. */
  backlog(): Action[] {
    const firstWait = this.flow.round.findIndex(({ eventually }) => eventually > 0);
    return this.writes().slice(0, firstWait < 0 ? undefined : firstWait);
  }

  /** The requests to send while the targets are faulted, and then a wait of at least `holdS` for the fault to hit. */
  window(targets: string[], holdS: number, { sparesRegisters = false }: { sparesRegisters?: boolean } = {}): Action[] {
    const usesAny = (request: Request): boolean => targets.some((target) => this.uses(request, target));
    // An unanswered update would leave us unable to say which value the stack should have kept.
    const isRegister = (write: Request): boolean => this.flow.madeBy(write).some(({ name }) => this.seen.breakers[name]?.includes(write.name));
    const faultable = this.flow.round.filter((request) => request.faultable && !(sparesRegisters && isRegister(request)));
    const isBystander = (request: Request): boolean => !usesAny(request) && request.eventually === 0 && this.flow.writtenValues(request).length === 0;
    const spared = faultable.filter((request) => request.repeatable && isBystander(request) && Object.keys(request.capture).length === 0).slice(MOST_BYSTANDERS);
    const requests = faultable
      .filter((request) => !spared.includes(request))
      .map((request) => {
        // A service that we have stopped ourselves cannot answer, so there is nothing to wait for.
        const isDirect = targets.some((target) => this.seen.requests[request.name]?.called.includes(target));
        if (isDirect) return sendIntoFault(request, { wait_s: Math.min(0.5, request.timeout / 2) });
        return sendIntoFault(request, isBystander(request) ? { bystander: true } : { repeat: REPEATS, wait_s: 2 * request.timeout });
      });
    return [...requests, awaitHit(holdS, ASYNC_WAIT_S)];
  }
}
