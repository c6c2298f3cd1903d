import type { HubExit, HubNetwork } from "../core/hub.ts";
import { filterGate } from "./filter-gate.ts";
import { ip, ownAddresses } from "./ip.ts";
import { type TableFamily, familyOf } from "./iptables.ts";
import { routeGate } from "./route-gate.ts";

/** Every container's default route leads to the hub. The gate decides what goes on from there. */
export type Gate = {
  isCounting: boolean;
  /** From now on, traffic passes to these outside addresses alone. One call at a time. */
  admit(addresses: string[] | "all"): Promise<void>;
};

/** The stack's networks in one family. */
export type Side = {
  family: TableFamily;
  /** `table` holds the routes for what comes from that subnet. */
  exits: (HubExit & { internal: boolean; table: string })[];
  /** The published ports that the hub serves on its own addresses. */
  ownPorts: number[];
};

/** After the rule that delivers to our own addresses, even once a partition has moved that one. */
const PREFERENCE = { own: "31000", forwarded: "31001" };

/** Starts closed. Until it is ready no one has the routers' addresses, so nothing can pass meanwhile, or once the hub has gone. */
export async function makeGate(networks: HubNetwork[], ownPorts: number[]): Promise<Gate> {
  const exits = networks.flatMap(({ exits: own, internal }, index) =>
    own.map((exit) => ({ ...exit, internal, table: String(1 + index) })),
  );
  const sides = [...Map.groupBy(exits, ({ router }) => familyOf(router))];
  const gates = await Promise.all(
    sides.map(async ([family, own]) => ({ family, gate: await gateOf({ family, exits: own, ownPorts }) })),
  );
  for (const { hubAddress, exits: own } of networks)
    await ownAddresses(
      hubAddress,
      own.map(({ router }) => router),
    );
  return {
    isCounting: gates.every(({ gate }) => gate.isCounting),
    async admit(addresses) {
      for (const { family, gate } of gates)
        await gate.admit(addresses === "all" ? addresses : addresses.filter((address) => familyOf(address) === family));
    },
  };
}

async function gateOf(side: Side): Promise<Gate> {
  const run = (...args: string[]): Promise<string> => ip(`-${side.family}`, ...args);
  // Docker gave the hub the same default route as the others, which leads to itself.
  const uplink = side.exits.find(({ internal }) => !internal);
  if (uplink) await run("route", "replace", "default", "via", uplink.gateway);
  await run("rule", "add", "pref", PREFERENCE.own, "iif", "lo", "lookup", "main");
  // What is forwarded leaves by the network that it came from, so the hub never joins two networks.
  for (const { subnet, table } of side.exits) {
    await run("route", "add", "unreachable", "default", "table", table);
    await run("rule", "add", "pref", PREFERENCE.forwarded, "from", subnet, "lookup", table);
  }
  return filterGate(side, true)
    .catch(() => filterGate(side, false))
    .catch(() => routeGate(side));
}
