import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { StackError } from "../model/errors.js";
import type { HubNetwork } from "../model/hub.js";
import { addressNumber, addressText, overlaps, parseSubnet, type Subnet } from "../model/subnet.js";
import { type ComposeModel, type ComposeNetwork, replicasOf } from "./compose-model.js";
import { type Engine, EngineError } from "./engine.js";

/** Private ranges that Docker's default pools leave alone. */
const POOLS = ["172.16.0.0/16", "10.213.0.0/16", "10.214.0.0/15"].map(parseSubnet);
/** A real address and two shadows. */
const ADDRESSES_EACH = 3;
/** Docker counts up from the bottom for containers that we don't start; we count down from the top. */
const ROOM_FOR_OTHERS = 32;
const MOST_TRIES = 20;

export type StackNetwork = HubNetwork & {
  /** As the Compose file calls it. */
  key: string;
  /** A new address each time. */
  take: () => string;
};

function staticAddresses(model: ComposeModel, key: string): string[] {
  return Object.values(model.services).flatMap((service) => service.networks?.[key]?.ipv4_address ?? []);
}

/** Services with static addresses need their own subnet, and only one network can have it. */
export function hasStaticAddresses(model: ComposeModel): boolean {
  return Object.keys(model.networks ?? {}).some((key) => staticAddresses(model, key).length > 0);
}

/** We make the networks ourselves, so that every address is known before any container exists. */
export async function createNetworks(
  engine: Engine,
  model: ComposeModel,
  prefix: string,
  labels: Record<string, string>,
): Promise<StackNetwork[]> {
  const existing = await engine.call<{ IPAM: { Config: { Subnet: string }[] | null } }[]>("GET", "/networks");
  const taken = [...existing.flatMap(({ IPAM }) => IPAM.Config ?? []).map((range) => range.Subnet), ...routedSubnets()]
    .filter(isIpv4)
    .map(parseSubnet);
  const networks: StackNetwork[] = [];
  for (const [key, network] of Object.entries(model.networks ?? {})) {
    const members = Object.values(model.services).reduce(
      (count, service) => count + (key in (service.networks ?? {}) ? replicasOf(service) : 0),
      0,
    );
    if (members === 0) continue;
    const reserved = staticAddresses(model, key);
    const own = network.ipam?.config?.find(({ subnet = "" }) => isIpv4(subnet));
    const name = `${prefix}_${key}`;
    for (let tries = 1; ; tries += 1) {
      const isOwnFree = own?.subnet !== undefined && !taken.some((range) => overlaps(range, parseSubnet(own.subnet!)));
      if (!isOwnFree && reserved.length > 0) {
        throw new StackError(
          `The network ${key} has static addresses, so it needs its own subnet ${own?.subnet ?? ""}, which is in use. Stop the stack that has it, or set attach: true to test that one.`,
        );
      }
      const subnet = isOwnFree ? own.subnet! : freeSubnet(taken, members * ADDRESSES_EACH + ROOM_FOR_OTHERS);
      const range = isOwnFree ? { Subnet: subnet, Gateway: own.gateway, IPRange: own.ip_range } : { Subnet: subnet };
      taken.push(parseSubnet(subnet));
      try {
        await engine.call("POST", "/networks/create", {
          json: {
            Name: name,
            Internal: network.internal,
            Labels: labels,
            Options: bridgeOptions(network),
            IPAM: { Config: [range] },
          },
        });
      } catch (error) {
        // Another run took the range since we looked.
        if (error instanceof EngineError && error.message.includes("overlaps") && tries < MOST_TRIES) continue;
        throw error;
      }
      const take = addressTaker(key, subnet, [...reserved, range.Gateway ?? ""]);
      networks.push({ key, name, subnet, internal: network.internal ?? false, hubAddress: take(), take });
      break;
    }
  }
  return networks;
}

function isIpv4(subnet: string): boolean {
  return /^[\d.]+\/\d+$/.test(subnet);
}

/** A bridge's name is global, so the user's is left out. */
function bridgeOptions({ driver_opts = {} }: ComposeNetwork): Record<string, string> {
  return Object.fromEntries(Object.entries(driver_opts).filter(([option]) => option.endsWith(".mtu")));
}

/** A network of ours must not hide a range that this machine reaches, such as a VPN's. */
function routedSubnets(): string[] {
  const local = Object.values(networkInterfaces()).flatMap((held = []) => held.flatMap(({ cidr }) => cidr ?? []));
  const table = process.platform === "linux" ? readFileSync("/proc/net/route", "latin1") : "";
  const routes = [...table.matchAll(/^\S+\t(\w{8})\t(?:\S+\t){5}(\w{8})\t/gm)].map(([, destination, mask]) => ({
    address: Buffer.from(destination!, "hex").toReversed().join("."),
    bits: parseInt(mask!, 16).toString(2).replaceAll("0", "").length,
  }));
  // Anything wider is a default route, or a VPN's stand-in for one.
  return [...local, ...routes.filter(({ bits }) => bits >= 8).map(({ address, bits }) => `${address}/${bits}`)];
}

function freeSubnet(taken: Subnet[], addresses: number): string {
  const bits = Math.max(8, Math.ceil(Math.log2(addresses)));
  for (const pool of POOLS) {
    for (let first = pool.first; first < pool.last; first += 2 ** bits) {
      if (!taken.some((range) => overlaps(range, { first, last: first + 2 ** bits - 1 })))
        return `${addressText(first)}/${32 - bits}`;
    }
  }
  throw new StackError(
    "No private address range is free for a network. Remove unused ones with `chaos-action clean` or `docker network prune`.",
  );
}

function addressTaker(key: string, subnet: string, reserved: string[]): () => string {
  const { first, last } = parseSubnet(subnet);
  const skipped = new Set(reserved.map(addressNumber));
  let next = last;
  return () => {
    do next -= 1;
    while (skipped.has(next));
    if (next <= first + 1)
      throw new StackError(
        `The subnet ${subnet} of the network ${key} is too small: each container needs ${ADDRESSES_EACH} addresses. Widen it.`,
      );
    return addressText(next);
  };
}
