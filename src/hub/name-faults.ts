import { setMaxListeners } from "node:events";
import type { HubNetwork } from "../core/hub.ts";
import type { LinkFaultOf } from "../core/link-fault.ts";
import { type Random, randomStream } from "../core/random.ts";
import { addressText, parseSubnet } from "../core/subnet.ts";
import { type LinkEnds, linkName } from "../core/target.ts";
import type { Hit } from "../core/trace.ts";
import { sleepUntil } from "../relay/alarm.ts";
import { queryFate, readQuery } from "../relay/faults/dns.ts";
import type { Directory } from "./directory.ts";
import type { Answerer } from "./dns-server.ts";
import type { Placed } from "./placed.ts";

type NameFault = { ends: LinkEnds; fault: LinkFaultOf<"dns">; random: Random; hit: Hit; lifted: AbortSignal };

/** A subnet that is nearly full may have no free address. */
const MOST_DRAWS = 1000;

/** The `dns` faults in place. Each hits one caller's look-ups of one callee, under any of its names. */
export class NameFaults {
  readonly #directory: Directory;
  readonly #seed: number;
  readonly #inPlace = new Set<NameFault>();
  #placedEver = 0;

  constructor(directory: Directory, seed: number) {
    this.#directory = directory;
    this.#seed = seed;
  }

  get count(): number {
    return this.#inPlace.size;
  }

  place(ends: LinkEnds, fault: LinkFaultOf<"dns">): Placed {
    const lifter = new AbortController();
    // Every delayed query listens, and past ten Node would warn of a leak.
    setMaxListeners(0, lifter.signal);
    const random = randomStream(this.#seed, linkName(ends), "dns", this.#placedEver++);
    const placed = { ends, fault, random, hit: { connections: 0, bytes: 0 }, lifted: lifter.signal };
    this.#inPlace.add(placed);
    return {
      hit: () => placed.hit,
      lift: () => {
        this.#inPlace.delete(placed);
        lifter.abort();
        return placed.hit;
      },
    };
  }

  /** Puts the faults in front of the true answers. */
  before(answer: Answerer): Answerer {
    return async (bytes, from, protocol) => {
      const query = this.#inPlace.size > 0 ? readQuery(bytes) : undefined;
      if (!query) return answer(bytes, from, protocol);
      const caller = this.#directory.caller(from);
      const places = this.#directory.find(caller, query.question.name.toLowerCase()) ?? [];
      for (const { ends, fault, random, hit, lifted } of this.#inPlace) {
        const callee = places.find(({ peer }) => peer.service === ends.to);
        const network = caller.networks.find(({ name }) => name === callee?.endpoint.network);
        // A truncated answer means "ask again over TCP", where there is room for the true one.
        if (caller.peer?.service !== ends.from || !network || (fault.case === "truncated" && protocol === "tcp"))
          continue;
        const fate = queryFate(fault, query, () => this.#freeAddress(network, random));
        if (!fate) continue;
        hit.connections += 1;
        hit.bytes += bytes.length;
        if (fate.delayMs) await sleepUntil(performance.now() + fate.delayMs, lifted);
        return fate.drop ? undefined : (fate.answer ?? answer(bytes, from, protocol));
      }
      return answer(bytes, from, protocol);
    };
  }

  /** Inside the subnet and held by no one, so that a wrong answer sends the app's traffic nowhere. */
  #freeAddress({ subnet, hubAddress, exits }: HubNetwork, random: Random): string {
    const { first, last } = parseSubnet(subnet);
    for (let draws = 0; draws < MOST_DRAWS; draws += 1) {
      const address = addressText(first + 2n + BigInt(random.below(Number(last - first) - 2)));
      const isMachine = exits.some(({ router, gateway }) => address === router || address === gateway);
      if (!isMachine && !this.#directory.holds(address)) return address;
    }
    return hubAddress;
  }
}
