import type { Direction } from "../core/link-fault.ts";
import type { Random } from "../core/random.ts";
import { Alarm } from "./alarm.ts";
import type { AppliedFault } from "./applied-fault.ts";
import type { Fate } from "./fault.ts";
import type { Link, LinkMember } from "./link.ts";
import type { Passage } from "./passage.ts";

/** UDP has no back-pressure, so past this much delayed traffic on a link we drop, as a full router would. */
const MOST_DELAYED_BYTES = 16 * 1024 * 1024;
const DATAGRAM_OVERHEAD_BYTES = 1024;
const delayedBytes = new WeakMap<Link, number>();

export interface Journey {
  direction: Direction;
  datagram: Buffer;
  passage: Passage;
  arrive(): void;
  drop(): void;
  /** A fault has answered in the upstream's place. */
  answer(reply: Buffer): void;
}

interface Grip {
  random: Record<Direction, Random>;
  counted: boolean;
  /** For each delayed datagram: ends the delay, and sends it on or not. */
  delayed: Set<(goOn: boolean) => void>;
}

/** Takes one caller's datagrams through a link's faults. */
export class DatagramChain implements LinkMember {
  readonly #link: Link;
  readonly #number: number;
  readonly #grips = new Map<AppliedFault, Grip>();

  constructor(link: Link) {
    this.#link = link;
    this.#number = link.join(this);
  }

  get isHolding(): boolean {
    return [...this.#grips.values()].some(({ delayed }) => delayed.size > 0);
  }

  send(journey: Journey): void {
    const faults = this.#link.chain.filter(
      (applied) => applied.behaviour.datagram && applied.directions.includes(journey.direction),
    );
    // A name fault stands in for the upstream, so it comes last wherever it was declared.
    this.#advance(
      journey,
      faults.toSorted((a, b) => Number(a.fault.type === "dns") - Number(b.fault.type === "dns")),
    );
  }

  apply(applied: AppliedFault): void {
    const grip = this.#grips.get(applied);
    if (grip) grip.random = this.#streams(applied);
  }

  lift(applied: AppliedFault): void {
    for (const endDelay of this.#grips.get(applied)?.delayed ?? []) endDelay(true);
    this.#grips.delete(applied);
  }

  destroy(): void {
    for (const { delayed } of this.#grips.values()) for (const endDelay of delayed) endDelay(false);
    this.#link.leave(this);
  }

  #advance(journey: Journey, [applied, ...rest]: AppliedFault[]): void {
    if (!applied) return journey.arrive();
    const fate = this.#link.chain.includes(applied) ? this.#fate(applied, journey) : undefined;
    if (!fate) return this.#advance(journey, rest);
    const meetFate = (): void => {
      if (fate.drop) journey.drop();
      else if (fate.answer) journey.answer(fate.answer);
      // Only the first name fault that hits a query counts.
      else this.#advance(journey, applied.fault.type === "dns" ? [] : rest);
    };
    if (fate.delayMs) this.#delay(applied, journey, fate.delayMs, meetFate);
    else meetFate();
  }

  #fate(applied: AppliedFault, { direction, datagram, passage }: Journey): Fate | undefined {
    const grip = this.#grip(applied);
    const random = grip.random[direction];
    if (!applied.picks(random)) return undefined;
    const fate = applied.behaviour.datagram?.(applied.fault, datagram, { direction, random, effects: passage.effects });
    if (!fate) return undefined;
    if (!grip.counted) applied.hit.connections += 1;
    grip.counted = passage.impacted = true;
    applied.hit.bytes += datagram.length;
    return fate;
  }

  #delay(applied: AppliedFault, journey: Journey, delayMs: number, goOn: () => void): void {
    const charge = (bytes: number): void =>
      void delayedBytes.set(this.#link, (delayedBytes.get(this.#link) ?? 0) + bytes);
    if ((delayedBytes.get(this.#link) ?? 0) > MOST_DELAYED_BYTES) return journey.drop();
    const costBytes = journey.datagram.length + DATAGRAM_OVERHEAD_BYTES;
    const { delayed } = this.#grip(applied);
    const alarm = new Alarm(() => endDelay(true));
    const endDelay = (sendOn: boolean): void => {
      alarm.clear();
      delayed.delete(endDelay);
      charge(-costBytes);
      if (sendOn) goOn();
    };
    charge(costBytes);
    delayed.add(endDelay);
    alarm.set(performance.now() + delayMs);
  }

  #grip(applied: AppliedFault): Grip {
    const grip = this.#grips.get(applied) ?? { random: this.#streams(applied), counted: false, delayed: new Set() };
    this.#grips.set(applied, grip);
    return grip;
  }

  #streams(applied: AppliedFault): Grip["random"] {
    return {
      "to-upstream": applied.random(this.#number, "to-upstream"),
      "to-client": applied.random(this.#number, "to-client"),
    };
  }
}
