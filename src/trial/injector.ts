import { setTimeout as sleep } from "node:timers/promises";
import type { FaultAction } from "../model/action.ts";
import { StackError } from "../model/errors.ts";
import { serviceDowned } from "../model/fault-action.ts";
import type { ServiceFault, TimedFault } from "../model/fault.ts";
import type { TrapEnd } from "../model/hub.ts";
import type { Direction, LinkFault } from "../model/link-fault.ts";
import type { ActionResult, Hit } from "../model/trace.ts";
import type { HubClient } from "../stack/hub-client.ts";
import type { Stack } from "../stack/stack.ts";

const HIT_POLL_MS = 20;

/** What each timed fault holds, and how it lets go. With no `end`, it holds on until the heal. */
const TRAPS: Record<TimedFault, { flow: Direction; end?: TrapEnd }> = {
  "lose-request": { flow: "to-upstream", end: "reset" },
  "lose-reply": { flow: "to-client", end: "reset" },
  "cut-reply": { flow: "to-client", end: "cut" },
  "late-reply": { flow: "to-client" },
  "kill-caller": { flow: "to-client", end: "reset" },
  "kill-callee": { flow: "to-client", end: "reset" },
  "pause-caller": { flow: "to-client", end: "release" },
};

type InPlace = {
  result: ActionResult;
  hasHit(): Promise<boolean>;
  heal(): Promise<unknown>;
  killed?: string;
  isOnEdge?: boolean;
};

/** A fault on our own copy of the next response. */
export type ClientFault = Extract<FaultAction, { name: "delay_response" | "corrupt_response" }>;

/** Puts faults on one stack, and takes them off again. */
export class Injector {
  /** How long the last partition lasted. The kernel backs off for as long again, which is not the app's doing. */
  partitionS = 0;
  readonly #stack: Stack;
  readonly #nowS: () => number;
  #inPlace: InPlace[] = [];
  #sinceMs = 0;
  #clientFault: ClientFault | undefined;

  constructor(stack: Stack, nowS: () => number) {
    this.#stack = stack;
    this.#nowS = nowS;
  }

  /** One on the edge holds up only our own client. */
  get hasFaultsInside(): boolean {
    return this.#inPlace.some(({ isOnEdge }) => !isOnEdge);
  }

  /** `result` is filled in as the fault takes effect, which for a link is known only at the heal. */
  async inject(fault: FaultAction, result: ActionResult): Promise<void> {
    if (this.#inPlace.length === 0) this.#sinceMs = performance.now();
    if (fault.name === "delay_response" || fault.name === "corrupt_response") this.#clientFault = fault;
    else if (fault.name === "link" && fault.params.edge) this.#onEdge(fault.params.link, fault.params.fault, result);
    else if (fault.name === "link") await this.#onLink(fault.params.link, fault.params.fault, result);
    else if ("exchange" in fault.params) await this.#atExchange(fault, fault.params, result);
    else if ("service" in fault.params) {
      this.#noteStart(result);
      result.injected = await this.#onService(fault.name as ServiceFault, fault.params.service, result);
      // A restart is over as soon as it is done.
      if (this.#inPlace.at(-1)?.result !== result) this.#noteEnd(result);
    }
  }

  takeClientFault(): ClientFault | undefined {
    const fault = this.#clientFault;
    this.#clientFault = undefined;
    return fault;
  }

  /** Keeps the faults in place until each has hit, up to `mostSeconds` from now, and for `seconds` in all, or after a late hit. */
  async awaitHit(seconds: number, mostSeconds: number, signal: AbortSignal): Promise<void> {
    const deadlineMs = performance.now() + mostSeconds * 1000;
    const hits = async (): Promise<boolean[]> => Promise.all(this.#inPlace.map((fault) => fault.hasHit()));
    let fromMs = this.#sinceMs;
    for (let now = await hits(); now.includes(false) && performance.now() < deadlineMs; now = await hits()) {
      // A caller that comes by seldom would otherwise meet the fault only as it is healed.
      if (!now.includes(true)) fromMs = performance.now();
      await sleep(HIT_POLL_MS, undefined, { signal });
    }
    if ((await hits()).includes(true))
      await sleep(Math.max(0, fromMs + seconds * 1000 - performance.now()), undefined, { signal });
  }

  /** In the order of injection, so that a dependency is back before its caller. */
  async heal(): Promise<void> {
    for (const { result } of this.#inPlace) await this.lift(result);
    await this.#stack.undoOutsideFaults();
    this.#clientFault = undefined;
    const onEdge = this.#stack.edge.ports.reduce((count, { link }) => count + link.faultCount, 0);
    const left = onEdge + ((await this.#stack.hub?.call("faultCount")) ?? 0);
    if (left > 0)
      throw new StackError(`${left} faults were still in place after the heal. This is a bug in chaos-action.`);
  }

  /** Heals only the fault that was injected with this result, if it is still in place. */
  async lift(result: ActionResult): Promise<void> {
    const fault = this.#inPlace.find((candidate) => candidate.result === result);
    this.#inPlace = this.#inPlace.filter((other) => other !== fault);
    await fault?.heal();
    this.#noteEnd(result);
  }

  /** Starts a killed service now, and leaves it to itself from then on. */
  async start(service: string): Promise<void> {
    const kills = this.#inPlace.filter((fault) => fault.killed === service);
    this.#inPlace = this.#inPlace.filter((fault) => !kills.includes(fault));
    await this.#stack.start(service);
    for (const { result } of kills) this.#noteEnd(result);
  }

  #noteStart(result: ActionResult): void {
    result.in_place = { from_s: this.#nowS() };
  }

  #noteEnd({ in_place: inPlace }: ActionResult): void {
    if (inPlace) inPlace.until_s ??= this.#nowS();
  }

  async #onService(fault: ServiceFault, service: string, result: ActionResult): Promise<boolean> {
    const stack = this.#stack;
    // A job that has finished must not run again.
    if (!stack.services.includes(service)) return false;
    if (fault === "kill" || fault === "pause") {
      if (!(await stack[fault](service))) return false;
      const undo =
        fault === "kill"
          ? { heal: () => stack.start(service), killed: service }
          : { heal: () => stack.unpause(service) };
      this.#inPlace.push({ result, hasHit: async () => true, ...undo });
      return true;
    }
    // A clean stop, so that a new address is not blamed for what a kill would lose.
    if (!(await stack.stop(service))) return false;
    if (fault === "address-change") await this.#hub().call("move", service);
    return stack.start(service);
  }

  async #onLink(link: string, fault: LinkFault, result: ActionResult): Promise<void> {
    const hub = this.#hub();
    this.#noteStart(result);
    const id = await hub.call("inject", link, fault);
    const sinceMs = performance.now();
    this.#inPlace.push({
      result,
      hasHit: async () => isHit(await hub.call("hit", id)),
      heal: async () => {
        record(result, await hub.call("lift", id));
        result.elapsed_seconds = Math.round(performance.now() - sinceMs) / 1000;
        if (fault.type === "partition") this.partitionS = result.elapsed_seconds;
      },
    });
  }

  #onEdge(name: string, fault: LinkFault, result: ActionResult): void {
    const door = this.#stack.edge.ports.find(({ link }) => link.name === name);
    if (!door) throw new StackError(`There is no link ${name}: the stack does not publish that port.`);
    this.#noteStart(result);
    const active = door.link.add(fault);
    this.#inPlace.push({
      result,
      isOnEdge: true,
      hasHit: async () => isHit(active.hit),
      heal: async () => {
        active.lift();
        record(result, { ...active.hit });
      },
    });
  }

  async #atExchange(
    fault: FaultAction,
    { link, exchange }: { link: string; exchange: number },
    result: ActionResult,
  ): Promise<void> {
    const [hub, stack] = [this.#hub(), this.#stack];
    const { flow, end } = TRAPS[fault.name as TimedFault];
    const victim = serviceDowned(fault);
    const isStall = fault.name === "pause-caller";
    const id = await hub.call("trap", link, exchange, flow);
    let hasSprung = false;
    let lifting: Promise<void> | undefined;
    const lift = (how: TrapEnd): Promise<void> =>
      (lifting ??= hub.call("lift", id, how).then((hit) => record(result, hit)));
    const striking = hub.call("sprung", id).then(async (sprang) => {
      hasSprung = sprang && !lifting;
      if (hasSprung) this.#noteStart(result);
      if (!hasSprung || !end) return;
      if (victim && !isStall) await stack.kill(victim);
      await lift(end);
      if (!victim) this.#noteEnd(result);
      // The reply goes first, or the caller would wake to a time-out and drop the job.
      if (victim && isStall) await stack.pause(victim);
    });
    // The heal awaits it, and so hears of any error.
    striking.catch(() => undefined);
    this.#inPlace.push({
      result,
      hasHit: async () => hasSprung,
      heal: async () => {
        if (!hasSprung || !end) await lift("release");
        await striking;
        if (victim && hasSprung) await stack[isStall ? "unpause" : "start"](victim);
      },
    });
  }

  #hub(): HubClient {
    if (this.#stack.hub) return this.#stack.hub;
    throw new StackError(
      "This fault needs the hub, which an attached stack does not have. Remove attach from the config.",
    );
  }
}

function isHit({ connections, bytes }: Hit): boolean {
  return connections + bytes > 0;
}

function record(result: ActionResult, hit: Hit): void {
  result.hit = hit;
  result.injected = isHit(hit);
}
