import type { TrapEnd } from "../model/hub.js";
import type { Direction, LinkFault } from "../model/link-fault.js";
import type { Hit } from "../model/trace.js";
import type { Links } from "./links.js";

type Placed = { hit: Readonly<Hit>; lift(end: TrapEnd): void; sprung?: Promise<boolean> };

/** The faults and traps that are in place, by the ids that the run knows them by. */
export class Faults {
  readonly #links: Links;
  readonly #placed = new Map<number, Placed>();
  #lastId = 0;

  constructor(links: Links) {
    this.#links = links;
  }

  inject(link: string, fault: LinkFault): number {
    return this.#place(this.#links.named(link).add(fault));
  }

  trap(link: string, exchange: number, flow: Direction): number {
    const trap = this.#links.named(link).trap({ exchange, flow });
    let settle: (sprang: boolean) => void;
    const sprung = new Promise<boolean>((resolve) => (settle = resolve));
    void trap.sprung.then(() => settle(true));
    return this.#place({
      hit: trap.hit,
      sprung,
      lift: (end) => {
        settle(false);
        trap[end]();
      },
    });
  }

  async sprung(id: number): Promise<boolean> {
    return (await this.#placed.get(id)?.sprung) ?? false;
  }

  hit(id: number): Hit {
    return this.#get(id).hit;
  }

  lift(id: number, end: TrapEnd = "release"): Hit {
    const placed = this.#get(id);
    this.#placed.delete(id);
    placed.lift(end);
    return placed.hit;
  }

  #place(placed: Placed): number {
    this.#placed.set(++this.#lastId, placed);
    return this.#lastId;
  }

  #get(id: number): Placed {
    const placed = this.#placed.get(id);
    if (!placed) throw new Error(`fault ${id} is not in place`);
    return placed;
  }
}
