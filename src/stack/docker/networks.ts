import type { HubNetwork } from "../../core/hub.ts";
import { parseSubnet } from "../../core/subnet.ts";
import type { ComposeModel, ComposeNetwork } from "./compose-model.ts";
import { type Engine, EngineError } from "./engine.ts";
import { routedSubnets } from "./machine.ts";
import { membersOf, planRanges, type Range, withMoves } from "./subnets.ts";

const MOST_TRIES = 20;

export type StackNetwork = HubNetwork & {
  /** As the Compose file calls it. */
  key: string;
  /** IPv4 first. */
  ranges: Range[];
};

/**
 * We make the networks ourselves, so that every address is known before any container exists.
 * Gives the model back with the addresses that it has on them.
 */
export async function createNetworks(
  engine: Engine,
  model: ComposeModel,
  prefix: string,
  labels: Record<string, string>,
): Promise<{ networks: StackNetwork[]; model: ComposeModel }> {
  const existing = await engine.call<{ IPAM: { Config: { Subnet?: string }[] | null } }[]>("GET", "/networks");
  const taken = [
    ...existing.flatMap(({ IPAM }) => IPAM.Config ?? []).flatMap(({ Subnet }) => Subnet || []),
    ...routedSubnets(),
  ].map(parseSubnet);

  const create = async (key: string, network: ComposeNetwork, tries: number = 1): Promise<StackNetwork> => {
    const name = `${prefix}_${key}`;
    const ranges = planRanges(model, key, taken);
    taken.push(...ranges.map(({ subnet }) => subnet));
    const { internal = false } = network;
    try {
      await engine.call("POST", "/networks/create", {
        json: {
          Name: name,
          Internal: internal,
          EnableIPv6: ranges.length > 1,
          Labels: labels,
          Options: bridgeOptions(network),
          IPAM: { Config: ranges.map(({ config }) => config) },
        },
      });
    } catch (error) {
      // Another run took the range since we looked.
      if (error instanceof EngineError && /overlap/.test(error.message) && tries < MOST_TRIES)
        return create(key, network, tries + 1);
      throw error;
    }
    const exits = ranges.map(({ config, router, take }) => ({
      subnet: config.Subnet,
      hubAddress: take(),
      router,
      gateway: config.Gateway,
    }));
    const { subnet, hubAddress } = exits[0]!;
    return { key, name, subnet, internal, hubAddress, hubIpv6Address: exits[1]?.hubAddress, exits, ranges };
  };

  const networks: StackNetwork[] = [];
  for (const [key, network] of Object.entries(model.networks ?? {}))
    if (membersOf(model, key) > 0) networks.push(await create(key, network));
  const moves = networks.flatMap(({ ranges }) => ranges.flatMap(({ move }) => move ?? []));
  return { networks, model: withMoves(model, moves) };
}

/** A bridge's name is global, so the user's is left out. */
function bridgeOptions({ driver_opts = {} }: ComposeNetwork): Record<string, string> {
  return Object.fromEntries(Object.entries(driver_opts).filter(([option]) => option.endsWith(".mtu")));
}
