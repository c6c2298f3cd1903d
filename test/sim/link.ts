import type { Clock } from "../../src/core/clock.ts";
import type { LinkTraffic, TrapEnd } from "../../src/core/hub.ts";
import type { LinkFault } from "../../src/core/link-fault.ts";
import type { Hit } from "../../src/core/trace.ts";
import type { PlacedFault, PlacedTrap } from "../../src/stack/stack.ts";

const BREAKING = ["connection-reset", "refuse", "dns", "limit-data", "corrupt", "timeout"];
const SILENT = ["blackhole", "partition"];

type Trap = { left: number; flow: string; hit: Hit; spring(sprung: boolean): void; end: Promise<TrapEnd> };

/** The calls from one service to another, each on a connection of its own, with the faults that are in place. */
export class SimulatedLink {
  readonly traffic: LinkTraffic = { connections: 0, open: 0, bytes: 0, exchanges: 0 };
  readonly #clock: Clock;
  readonly #faults = new Set<{ fault: LinkFault; hit: Hit; lifted: Promise<void> }>();
  readonly #traps = new Set<Trap>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  inject(fault: LinkFault): PlacedFault {
    const { promise, resolve } = Promise.withResolvers<void>();
    const placed = { fault, hit: { connections: 0, bytes: 0 }, lifted: promise };
    this.#faults.add(placed);
    return {
      hit: async () => ({ ...placed.hit }),
      lift: async () => {
        this.#faults.delete(placed);
        resolve();
        return placed.hit;
      },
    };
  }

  trap(exchange: number, flow: string): PlacedTrap {
    const [sprung, end] = [Promise.withResolvers<boolean>(), Promise.withResolvers<TrapEnd>()];
    const trap = { left: exchange, flow, hit: { connections: 0, bytes: 0 }, spring: sprung.resolve, end: end.promise };
    this.#traps.add(trap);
    return {
      sprung: sprung.promise,
      lift: async (how) => {
        this.#traps.delete(trap);
        sprung.resolve(false);
        end.resolve(how);
        return trap.hit;
      },
    };
  }

  get faultCount() {
    return this.#faults.size + this.#traps.size;
  }

  async carry(message: unknown, serve: (message: unknown) => Promise<unknown>) {
    const sent = JSON.stringify(message);
    this.traffic.connections += 1;
    for (const { fault, hit } of this.#faults) {
      hit.connections += 1;
      if (BREAKING.includes(fault.type)) throw new Error("connection reset");
    }
    this.traffic.exchanges += 1;
    this.traffic.bytes += sent.length;
    for (const { fault, lifted } of this.#faults) {
      if (SILENT.includes(fault.type)) await lifted;
      if (fault.type === "latency") await this.#clock.sleep(fault.ms ?? 0);
    }
    const trap = [...this.#traps].filter((each) => (each.left -= 1) === 0).at(0);
    if (trap?.flow === "to-upstream") await hold(trap);
    const reply = JSON.stringify((await serve(JSON.parse(sent))) ?? null);
    this.traffic.bytes += reply.length;
    if (trap?.flow === "to-client" && this.#traps.has(trap)) await hold(trap);
    return JSON.parse(reply);
  }
}

async function hold(trap: Trap) {
  trap.hit.connections += 1;
  trap.spring(true);
  if ((await trap.end) !== "release") throw new Error("connection reset");
}
