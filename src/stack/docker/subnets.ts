import { isIP } from "node:net";
import { StackError } from "../../core/errors.ts";
import {
  addressNumber,
  addressText,
  isIpv6,
  overlaps,
  parseSubnet,
  sizeOf,
  type Subnet,
  subnetAround,
  subnetText,
} from "../../core/subnet.ts";
import { type ComposeModel, replicasOf } from "./compose-model.ts";

/** Private ranges, first those that Docker's default pools leave alone. */
const POOLS = {
  ipv4: ["172.16.0.0/16", "10.213.0.0/16", "10.214.0.0/15", "192.168.192.0/18"].map(parseSubnet),
  ipv6: ["fd63:6861::/32"].map(parseSubnet),
};
const USUAL_SIZE = { ipv4: 1n << 8n, ipv6: 1n << 64n };
/** A real address and two shadows. */
const ADDRESSES_EACH = 3;
/** The network's own, its gateway, its broadcast address, two for the hub, and some for containers that we do not start. */
const SPARE_ADDRESSES = 7;
/** The auxiliary address that the engine makes each container's default route. */
const ROUTER_KEY = { ipv4: "DefaultGatewayIPv4", ipv6: "DefaultGatewayIPv6" };

export type Family = keyof typeof POOLS;

/** The user's addresses in `from` are `by` higher in a private stack. */
export type Move = { from: Subnet; by: bigint };

/** The addresses of one family on one network. */
export type Range = {
  family: Family;
  subnet: Subnet;
  /** As the engine takes it. */
  config: { Subnet: string; Gateway: string; IPRange?: string; AuxiliaryAddresses: Record<string, string> };
  /** The address that is the machine's in the user's own stack. Here the hub has it, so an app that dials it is refused. */
  router: string;
  move?: Move;
  /** A new address each time. Docker counts up from the bottom for containers that we don't start, so we count down from the top. */
  take: () => string;
};

export function membersOf(model: ComposeModel, key: string): number {
  return Object.values(model.services).reduce(
    (count, service) => count + (key in (service.networks ?? {}) ? replicasOf(service) : 0),
    0,
  );
}

/** Files that we cannot see may name these networks' addresses, and only one stack at a time can have them. */
export function fixedNetworks(model: ComposeModel): string[] {
  return Object.entries(model.networks ?? {})
    .filter(([key]) => membersOf(model, key) > 0)
    .filter(
      ([key, { ipam }]) =>
        ipam?.config?.some(({ subnet }) => subnet) ||
        staticAddresses(model, key, "ipv4").length + staticAddresses(model, key, "ipv6").length > 0,
    )
    .map(([key]) => key);
}

/** Each range of the network: the user's own if that is free, widened if it has no room for the shadows; or else a free one. */
export function planRanges(model: ComposeModel, key: string, taken: Subnet[]): Range[] {
  const hasIpv6 = model.networks?.[key]?.enable_ipv6 || staticAddresses(model, key, "ipv6").length > 0;
  return (hasIpv6 ? (["ipv4", "ipv6"] as const) : (["ipv4"] as const)).map((family) =>
    planRange(model, key, family, taken),
  );
}

/** The model with every address that it spells out, wherever it does, moved with its subnet. */
export function withMoves(model: ComposeModel, moves: Move[]): ComposeModel {
  if (moves.length === 0) return model;
  const text = JSON.stringify(model).replace(/\d+\.\d+\.\d+\.\d+|\b[\da-f]{1,4}:[\da-f]*:[\da-f:]*/gi, (found) => {
    const move = isIP(found) ? moves.find(({ from }) => overlaps(from, parseSubnet(found))) : undefined;
    return move ? addressText(addressNumber(found) + move.by) : found;
  });
  return JSON.parse(text) as ComposeModel;
}

function planRange(model: ComposeModel, key: string, family: Family, taken: Subnet[]): Range {
  const own = model.networks?.[key]?.ipam?.config?.find(
    ({ subnet }) => subnet && isIpv6(subnet) === (family === "ipv6"),
  );
  const statics = staticAddresses(model, key, family).map(addressNumber);
  // An external network's subnet is not in the file, but its static addresses are.
  const written = own
    ? parseSubnet(own.subnet!)
    : statics[0] === undefined
      ? undefined
      : subnetAround(statics[0], USUAL_SIZE[family]);
  const reserved = [
    ...statics,
    ...[own?.gateway ?? [], Object.values(own?.aux_addresses ?? {})].flat().map(addressNumber),
  ];
  const needed = BigInt(membersOf(model, key) * ADDRESSES_EACH + reserved.length + SPARE_ADDRESSES);

  let wanted = written ?? subnetAround(0n, USUAL_SIZE[family]);
  while (sizeOf(wanted) < needed || statics.some((address) => address < wanted.first || address > wanted.last))
    wanted = subnetAround(wanted.first, sizeOf(wanted) * 2n);
  const subnet =
    written && !taken.some((range) => overlaps(range, wanted))
      ? wanted
      : freeSubnet(key, POOLS[family], sizeOf(wanted), taken);
  const by = written ? subnet.first - wanted.first : 0n;

  const ipRange = own?.ip_range ? parseSubnet(own.ip_range) : undefined;
  const usualGateway = ipRange && ipRange.first !== written?.first ? ipRange.first : (written ?? subnet).first + 1n;
  const router = (own?.gateway ? addressNumber(own.gateway) : usualGateway) + by;
  const skipped = new Set([router, ...reserved.map((address) => address + by)]);
  let next = subnet.last;
  const take = (): string => {
    do next -= 1n;
    while (skipped.has(next));
    return addressText(next);
  };
  return {
    family,
    subnet,
    config: {
      Subnet: subnetText(subnet),
      Gateway: take(),
      IPRange: ipRange && subnetText({ first: ipRange.first + by, last: ipRange.last + by }),
      // An internal network may have no default route, so there the address is only kept free.
      AuxiliaryAddresses: { [model.networks?.[key]?.internal ? "hub" : ROUTER_KEY[family]]: addressText(router) },
    },
    router: addressText(router),
    move: by === 0n ? undefined : { from: wanted, by },
    take,
  };
}

function staticAddresses(model: ComposeModel, key: string, family: Family): string[] {
  return Object.values(model.services).flatMap((service) => service.networks?.[key]?.[`${family}_address`] || []);
}

function freeSubnet(key: string, pools: Subnet[], size: bigint, taken: Subnet[]): Subnet {
  for (const pool of pools) {
    for (
      let candidate = subnetAround(pool.first, size);
      candidate.first >= pool.first && candidate.last <= pool.last;
    ) {
      const clash = taken.find((range) => overlaps(range, candidate));
      if (!clash) return candidate;
      candidate = subnetAround(clash.last + size, size);
    }
  }
  throw new StackError(
    `No private address range is free for the network ${key}. Remove unused networks with \`chaos-action clean\` or \`docker network prune\`, or give it a smaller subnet.`,
  );
}
