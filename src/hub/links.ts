import type { LinkTraffic } from "../core/hub.ts";
import { Link } from "../relay/link.ts";

/** Every link of the stack, made when it is first named. */
export class Links {
  readonly #byName = new Map<string, Link>();
  readonly #seed: number;

  constructor(seed: number) {
    this.#seed = seed;
  }

  named(name: string): Link {
    let link = this.#byName.get(name);
    if (!link) this.#byName.set(name, (link = new Link(name, this.#seed)));
    return link;
  }

  traffic(): Record<string, LinkTraffic> {
    return Object.fromEntries(
      [...this.#byName].filter(([, link]) => link.traffic.connections > 0).map(([name, link]) => [name, link.traffic]),
    );
  }

  faultCount(): number {
    return [...this.#byName.values()].reduce((count, link) => count + link.faultCount, 0);
  }
}
