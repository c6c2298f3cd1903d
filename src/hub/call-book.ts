import type { OutsideCall } from "../core/hub.ts";

const MOST_KEPT = 2000;

type Entry = Pick<OutsideCall, "service" | "host" | "outcome">;

/** Adds up a stack's calls to the outside. Past a limit, hosts that are new go unlisted. */
export class CallBook {
  /** Each entry's counts: of its connections, and of its refused look-ups of each type. */
  readonly #entries = new Map<string, Entry & { connections: number; lookUps: Map<string, number> }>();
  readonly #neededToBoot = new Set<string>();

  addConnections(entry: Entry, count: number): void {
    const kept = this.#entry(entry);
    if (kept) kept.connections += count;
  }

  addRefusedLookUp(service: string, host: string, type: string): void {
    const lookUps = this.#entry({ service, host, outcome: "refused" })?.lookUps;
    lookUps?.set(type, (lookUps.get(type) ?? 0) + 1);
  }

  noteNeededToBoot(service: string, host: string): void {
    if (this.#neededToBoot.size < MOST_KEPT) this.#neededToBoot.add(`${service} ${host}`);
  }

  calls(): OutsideCall[] {
    return [...this.#entries.values()].map(({ lookUps, connections, ...entry }) => ({
      ...entry,
      // One attempt to connect asks for A and AAAA.
      connections: connections + Math.max(0, ...lookUps.values()),
      neededToBoot: this.#neededToBoot.has(`${entry.service} ${entry.host}`),
    }));
  }

  #entry(entry: Entry): { connections: number; lookUps: Map<string, number> } | undefined {
    const key = `${entry.service} ${entry.host} ${entry.outcome}`;
    if (!this.#entries.has(key) && this.#entries.size < MOST_KEPT)
      this.#entries.set(key, { ...entry, connections: 0, lookUps: new Map() });
    return this.#entries.get(key);
  }
}
