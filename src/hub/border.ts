import { allowsHost } from "../model/hosts.ts";
import type { Refusal } from "../model/hub.ts";
import { isIpv6 } from "../model/subnet.ts";
import type { Peer } from "./directory.ts";

const MOST_NAMES_KEPT = 1000;

/** An outside name that resolved for a container during its first boot. */
type LookUp = { peer: Peer; pid: number | null; name: string; addresses: Set<string> };

/** Which outside names a stack may use: any while it boots, and then only those that are allowed. */
export class Border {
  readonly #duringBoot = new Map<string, LookUp>();
  readonly #refusals = new Map<string, Refusal>();
  /** Undefined until the stack is ready. */
  #allowedHosts: string[] | undefined;

  allows(name: string): boolean {
    return !this.#allowedHosts || allowsHost(this.#allowedHosts, name);
  }

  noteAnswer(peer: Peer, name: string, addresses: string[]): void {
    if (this.#allowedHosts || this.#duringBoot.size >= MOST_NAMES_KEPT) return;
    const key = `${peer.id} ${name}`;
    const known = this.#duringBoot.get(key)?.addresses ?? [];
    this.#duringBoot.set(key, { peer, pid: peer.pid, name, addresses: new Set([...known, ...addresses]) });
  }

  noteRefusal(peer: Peer | undefined, name: string): void {
    this.#note({ service: peer?.service ?? "", name, neededToBoot: this.#duringBoot.has(`${peer?.id} ${name}`) });
  }

  /** Gives the addresses that each container may still remember, and must not use. One that has stopped since remembers none. */
  seal(allowedHosts: string[]): Record<string, string[]> {
    const remembered = this.#allowedHosts
      ? []
      : [...this.#duringBoot.values()].filter(({ peer, pid }) => peer.pid !== null && (pid ?? peer.pid) === peer.pid);
    this.#allowedHosts = allowedHosts;
    // Two names may share an address, and the allowed one must go on working.
    const needed = new Set(remembered.flatMap(({ name, addresses }) => (this.allows(name) ? [...addresses] : [])));
    const barred: Record<string, string[]> = {};
    for (const { peer, name, addresses } of remembered) {
      // With no IPv6 address it has no such route to lose, and its kernel may have no IPv6 at all.
      const hasIpv6 = peer.endpoints.some(({ address }) => isIpv6(address));
      const unwanted = [...addresses].filter((address) => !needed.has(address) && (hasIpv6 || !isIpv6(address)));
      if (unwanted.length === 0) continue;
      (barred[peer.id] ??= []).push(...unwanted);
      // Its boot is over, so this refusal cannot be what fails a later one.
      this.#note({ service: peer.service, name, neededToBoot: false });
    }
    return barred;
  }

  takeRefusals(): Refusal[] {
    const refusals = [...this.#refusals.values()];
    this.#refusals.clear();
    return refusals;
  }

  #note(refusal: Refusal): void {
    if (!refusal.name.endsWith(".arpa") && this.#refusals.size < MOST_NAMES_KEPT)
      this.#refusals.set(`${refusal.service} ${refusal.name}`, refusal);
  }
}
