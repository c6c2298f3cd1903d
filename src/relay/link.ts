import type { LinkFault } from "../core/link-fault.ts";
import type { Hit } from "../core/trace.ts";
import { AppliedFault } from "./applied-fault.ts";
import type { Connection } from "./connection.ts";
import type { PassageObserver } from "./passage.ts";
import { ExchangeTrap, type Trap, type TrapAim } from "./trap.ts";

export type { Trap, TrapAim };

/** Where a caller's traffic goes, and the link that it counts toward. */
export interface Route {
  link: Link;
  host: string;
  port: number;
  localAddress?: string;
}

export interface Traffic {
  /** TCP connections and UDP sessions, ever. */
  connections: number;
  open: number;
  /** Received from either side. */
  bytes: number;
  /** Turns of the caller: it sends first, or sends after the upstream has. */
  exchanges: number;
}

export interface FaultOnLink {
  /** Live, and final after the lift. A connection counts once the fault has changed something on it. */
  readonly hit: Readonly<Hit>;
  /** Changes the fault, which keeps its place in the chain, the bytes that it holds and its counts. */
  update(fault: LinkFault): void;
  /** Hands on whatever the fault holds, at once. Safe to repeat. */
  lift(): void;
}

/** A TCP connection or a UDP session. */
export interface LinkMember {
  apply(applied: AppliedFault): void;
  lift(applied: AppliedFault): void;
}

/** The traffic between one caller and one upstream, and the ordered chain of faults on it. */
export class Link {
  readonly name: string;
  readonly traffic: Traffic = { connections: 0, open: 0, bytes: 0, exchanges: 0 };
  observer: PassageObserver | undefined;
  readonly #seed: number;
  readonly #members = new Set<LinkMember>();
  readonly #traps = new Set<ExchangeTrap>();
  #chain: readonly AppliedFault[] = [];
  #faultsEver = 0;

  constructor(name: string, seed: number) {
    this.name = name;
    this.#seed = seed;
  }

  get chain(): readonly AppliedFault[] {
    return this.#chain;
  }

  /** Faults and traps that are still in place. */
  get faultCount(): number {
    return this.#chain.length + this.#traps.size;
  }

  /** Puts a fault at the end of the chain, on open connections and new ones alike. */
  add(fault: LinkFault): FaultOnLink {
    const applied = new AppliedFault(fault, this.#seed, this.name, this.#faultsEver++);
    this.#chain = [...this.#chain, applied];
    for (const member of this.#members) member.apply(applied);
    return {
      hit: applied.hit,
      update: (changed) => {
        if (!this.#chain.includes(applied)) return;
        applied.update(changed);
        for (const member of this.#members) member.apply(applied);
      },
      lift: () => {
        this.#chain = this.#chain.filter((other) => other !== applied);
        for (const member of this.#members) member.lift(applied);
      },
    };
  }

  /** Holds the request, or the reply, of one coming TCP exchange. */
  trap(aim: TrapAim): Trap {
    const trap: ExchangeTrap = new ExchangeTrap(aim, () => this.#traps.delete(trap));
    this.#traps.add(trap);
    return trap;
  }

  /** For relays. Returns the member's number, which names its random streams. */
  join(member: LinkMember): number {
    this.#members.add(member);
    this.traffic.open += 1;
    return ++this.traffic.connections;
  }

  /** For relays. */
  leave(member: LinkMember): void {
    if (this.#members.delete(member)) this.traffic.open -= 1;
  }

  /** For relays, before they pass on the exchange's first bytes. */
  beginExchange(connection?: Connection): void {
    this.traffic.exchanges += 1;
    if (connection && this.#traps.size > 0) for (const trap of this.#traps) trap.count(connection);
  }
}
