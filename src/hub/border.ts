import { allowsHost, literalAddresses } from "../core/hosts.ts";
import type { OpenHosts } from "../core/hub.ts";
import type { Peer } from "./directory.ts";
import type { Gate } from "./gate.ts";
import { setLatest } from "./latest.ts";
import { bareNames } from "./outside-calls.ts";

/** Which outside hosts are open just now. It keeps the gate open for their addresses, and for no others. */
export class Border {
  readonly #gate: Pick<Gate, "admit">;
  readonly #fixed: string[];
  readonly #always: string[];
  readonly #learnt = new Map<string, { peer: Peer | undefined; name: string; address: string }>();
  #patterns: string[];
  #admitted = "";
  #admitting: Promise<void> = Promise.resolve();

  /** `fixed` are addresses that stay open whatever the patterns say. */
  constructor(gate: Pick<Gate, "admit">, { always, atBoot }: OpenHosts, fixed: string[]) {
    this.#gate = gate;
    this.#fixed = fixed;
    this.#always = always;
    this.#patterns = [...always, ...atBoot];
  }

  allows(peer: Peer | undefined, name: string): boolean {
    return [name, ...bareNames(peer, name)].some((host) => allowsHost(this.#patterns, host));
  }

  allowsAddress(address: string): boolean {
    return literalAddresses(this.#patterns).includes(address);
  }

  /** Settles once the addresses can be reached, so that the answer which gives them never comes first. */
  learn(peer: Peer | undefined, name: string, addresses: string[]): Promise<void> {
    for (const address of addresses)
      setLatest(this.#learnt, `${peer?.service} ${name} ${address}`, { peer, name, address });
    return this.apply();
  }

  seal(): Promise<void> {
    this.#patterns = this.#always;
    return this.apply();
  }

  apply(): Promise<void> {
    const admit = async (): Promise<void> => {
      const addresses = this.#patterns.includes("*") ? "all" : this.#openAddresses();
      if (String(addresses) === this.#admitted) return;
      await this.#gate.admit(addresses);
      this.#admitted = String(addresses);
    };
    return (this.#admitting = this.#admitting.then(admit, admit));
  }

  #openAddresses(): string[] {
    const named = [...this.#learnt.values()].filter(({ peer, name }) => this.allows(peer, name));
    const all = [...this.#fixed, ...literalAddresses(this.#patterns), ...named.map(({ address }) => address)];
    return [...new Set(all)].toSorted();
  }
}
