import { type OutsideCall, UNKNOWN_CALLER } from "../core/hub.ts";
import { CallBook } from "./call-book.ts";
import type { ConnectionCount } from "./connection-counts.ts";
import type { Directory, Peer } from "./directory.ts";
import { setLatest } from "./latest.ts";

/** Turns the kernel's counts, which are by address, and the refused look-ups into calls by service and host. */
export class OutsideCalls {
  readonly #directory: Directory;
  /** Undefined if the hub cannot count. */
  readonly #readCounts: (() => ConnectionCount[]) | undefined;
  readonly #book = new CallBook();
  /** The name by which a service last learnt an address. */
  readonly #names = new Map<string, string>();
  /** Whether a service's look-up of a name was answered. */
  readonly #asked = new Map<string, boolean>();
  readonly #counted = new Map<string, number>();
  #isBooting = true;

  constructor(directory: Directory, readCounts: (() => ConnectionCount[]) | undefined) {
    this.#directory = directory;
    this.#readCounts = readCounts;
  }

  noteAnswer({ service }: Peer, name: string, addresses: string[]): void {
    setLatest(this.#asked, `${service} ${name}`, true);
    // Connections so far belong to the name that the address had then.
    if (addresses.some((address) => this.#names.get(`${service} ${address}`) !== name)) this.#collect();
    for (const address of addresses) setLatest(this.#names, `${service} ${address}`, name);
  }

  /** A look-up may be all that a boot needs, as with an upstream of nginx. */
  noteOpenLookUp({ service }: Peer, name: string): void {
    if (this.#isBooting) this.#book.noteNeededToBoot(service, name);
  }

  noteRefusal(peer: Peer | undefined, name: string, type: string): void {
    if (name.endsWith(".arpa")) return;
    const service = peer?.service ?? UNKNOWN_CALLER;
    setLatest(this.#asked, `${service} ${name}`, false);
    this.#book.addRefusedLookUp(service, name, type);
  }

  endBoot(): void {
    this.#collect();
    this.#isBooting = false;
  }

  list(): OutsideCall[] {
    this.#collect();
    return this.#book.calls().filter((call) => call.outcome === "reached" || !this.#isSearchStep(call));
  }

  /** A resolver tries a name with each search domain too, before or after it tries it bare. */
  #isSearchStep({ service, host }: OutsideCall): boolean {
    const peer = this.#directory.peers.find((candidate) => candidate.service === service);
    const isKnown = (bare: string): boolean =>
      this.#asked.has(`${service} ${bare}`) || this.#directory.find({ peer, networks: [] }, bare) !== undefined;
    const wasAnswered = (domain: string): boolean => this.#asked.get(`${service} ${host}.${domain}`) === true;
    return bareNames(peer, host).some(isKnown) || (peer?.searchDomains ?? []).some(wasAnswered);
  }

  #collect(): void {
    const exits = this.#directory.networks.flatMap((network) => network.exits);
    for (const { from, to, outcome, connections } of this.#readCounts?.() ?? []) {
      const key = `${from} ${to} ${outcome}`;
      const fresh = connections - (this.#counted.get(key) ?? 0);
      // A container on a network that the caller is not on is no outside host.
      if (fresh <= 0 || this.#directory.at(to)) continue;
      this.#counted.set(key, connections);
      const service = this.#directory.at(from)?.peer.service ?? UNKNOWN_CALLER;
      // The caller dialled the router's address, and the gate sent it on to the machine's.
      const address = exits.find(({ gateway }) => gateway === to)?.router ?? to;
      const host = this.#names.get(`${service} ${address}`) ?? address;
      this.#book.addConnections({ service, host, outcome }, fresh);
      if (this.#isBooting && outcome === "reached") this.#book.noteNeededToBoot(service, host);
    }
  }
}

/** What the app may have asked for, if its resolver added a search domain. */
export function bareNames(peer: Peer | undefined, name: string): string[] {
  return (peer?.searchDomains ?? []).flatMap((domain) =>
    name.endsWith(`.${domain}`) ? name.slice(0, -domain.length - 1) : [],
  );
}
