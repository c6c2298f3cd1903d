import type { TrapEnd, UnavailableFault } from "../core/hub.ts";
import type { Direction, LinkFault } from "../core/link-fault.ts";
import { linkEnds } from "../core/target.ts";
import type { Hit } from "../core/trace.ts";
import { findUnavailableFaults } from "./abilities.ts";
import type { Directory } from "./directory.ts";
import type { Links } from "./links.ts";
import { NameFaults } from "./name-faults.ts";
import { Partitions } from "./partition.ts";
import { pathsOf } from "./paths.ts";
import type { Placed } from "./placed.ts";
import { refuse } from "./refusal.ts";

/** Time for the run to hear of a trap and ask which replica it caught, however busy the others are. */
const CAUGHT_MS = 2000;

/** The faults and traps that are in place, by the ids that the run knows them by. */
export class Faults {
  readonly names: NameFaults;
  readonly #links: Links;
  readonly #directory: Directory;
  readonly #partitions = new Partitions();
  readonly #placed = new Map<number, Placed>();
  #lastId = 0;
  #unavailable: Promise<UnavailableFault[]> | undefined;

  constructor(links: Links, directory: Directory, seed: number) {
    this.#links = links;
    this.#directory = directory;
    this.names = new NameFaults(directory, seed);
  }

  /** Counted where they act and not by id, so that one which failed to lift still shows. */
  get count(): number {
    return this.#links.faultCount() + this.names.count;
  }

  unavailable(): Promise<UnavailableFault[]> {
    return (this.#unavailable ??= findUnavailableFaults());
  }

  async inject(name: string, fault: LinkFault): Promise<number> {
    const ends = linkEnds(name);
    if (!ends) throw new Error(`${name} is not a link`);
    if (fault.type === "refuse" || fault.type === "partition") {
      const lack = (await this.unavailable()).find((unavailable) => unavailable.fault === fault.type);
      if (lack) throw new Error(`${lack.fault} cannot be made here: ${lack.why}`);
    }
    const link = this.#links.named(name);
    if (fault.type === "dns") return this.#place(this.names.place(ends, fault));
    if (fault.type === "refuse") return this.#place(await refuse(link, ends, pathsOf(ends, this.#directory)));
    if (fault.type === "partition")
      return this.#place(await this.#partitions.place(link, ends, pathsOf(ends, this.#directory)));
    const active = link.add(fault);
    return this.#place({
      hit: () => active.hit,
      lift: () => {
        active.lift();
        return active.hit;
      },
    });
  }

  trap(link: string, exchange: number, flow: Direction): number {
    const trap = this.#links.named(link).trap({ exchange, flow });
    let settle: (sprang: boolean) => void;
    const sprung = new Promise<boolean>((resolve) => (settle = resolve));
    void trap.sprung.then(() => {
      this.#directory.noteUse([trap.route?.host, trap.route?.localAddress], CAUGHT_MS);
      settle(true);
    });
    return this.#place({
      hit: () => trap.hit,
      sprung,
      lift: (end) => {
        settle(false);
        trap[end]();
        return trap.hit;
      },
    });
  }

  async sprung(id: number): Promise<boolean> {
    return (await this.#placed.get(id)?.sprung) ?? false;
  }

  async hit(id: number): Promise<Hit> {
    return this.#get(id).hit();
  }

  async lift(id: number, end: TrapEnd = "release"): Promise<Hit> {
    const placed = this.#get(id);
    this.#placed.delete(id);
    return placed.lift(end);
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
