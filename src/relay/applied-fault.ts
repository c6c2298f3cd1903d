import type { Direction, LinkFault } from "../core/link-fault.ts";
import { type Random, randomStream } from "../core/random.ts";
import type { Hit } from "../core/trace.ts";
import type { Behaviour } from "./fault.ts";
import { behaviourOf } from "./faults/index.ts";

/** A fault in a link's chain. */
export class AppliedFault {
  readonly hit: Hit = { connections: 0, bytes: 0 };
  fault: LinkFault;
  readonly #seed: number;
  readonly #purpose: (string | number)[];
  #revision = 0;

  constructor(fault: LinkFault, seed: number, ...purpose: (string | number)[]) {
    this.fault = fault;
    this.#seed = seed;
    this.#purpose = purpose;
  }

  get behaviour(): Behaviour<LinkFault> {
    return behaviourOf(this.fault);
  }

  get directions(): Direction[] {
    const flow = ("flow" in this.fault ? this.fault.flow : undefined) ?? this.behaviour.flow;
    return flow === "both" ? ["to-upstream", "to-client"] : [flow];
  }

  update(fault: LinkFault): void {
    this.fault = fault;
    this.#revision += 1;
  }

  /** Draws for one connection, which no other connection's traffic can shift. */
  random(connectionNumber: number, use: Direction | "roll"): Random {
    let stream: Random | undefined;
    // Most faults never draw, and a new stream costs a hash.
    const opened = (): Random =>
      (stream ??= randomStream(this.#seed, ...this.#purpose, this.#revision, connectionNumber, use));
    return { float: () => opened().float(), below: (n) => opened().below(n) };
  }

  /** Whether the fault's `probability` picks this connection or datagram. */
  picks(random: Random): boolean {
    const probability = "probability" in this.fault ? this.fault.probability : undefined;
    if (probability === undefined || this.behaviour.rollsEachChunk) return true;
    return random.float() < probability;
  }
}
