import type { LinkEnds } from "../core/target.ts";
import { changeTables, familyOf, iptables } from "./iptables.ts";
import type { NetworkPath } from "./paths.ts";

export type PacketCounter = { count(): Promise<number>; remove(): Promise<void> };

/** Counts a link's packets as they come to the hub, before any route can drop them. Undefined with no `iptables`. */
export async function countPackets(
  chain: string,
  { protocol, port }: LinkEnds,
  paths: NetworkPath[],
): Promise<PacketCounter | undefined> {
  const families = Map.groupBy(paths, ({ caller }) => familyOf(caller.endpoint.address));
  try {
    for (const [family, own] of families) {
      const rules = own.flatMap(({ caller: { endpoint: caller }, callee: { endpoint: callee } }) => [
        `-A ${chain} -s ${caller.address} -d ${callee.shadows.join()} -p ${protocol} --dport ${port}`,
        `-A ${chain} -s ${callee.address} -d ${caller.shadows.join()} -p ${protocol} --sport ${port}`,
      ]);
      await changeTables(family, { mangle: [`:${chain} - [0:0]`, ...rules, `-A PREROUTING -j ${chain}`] });
    }
  } catch {
    return undefined;
  }
  return {
    async count() {
      const lists = [...families.keys()].map((family) => iptables(family, "-t", "mangle", "-v", "-S", chain));
      const counts = (await Promise.all(lists)).join("").matchAll(/ -c (\d+) /g);
      return counts.reduce((sum, [, packets]) => sum + Number(packets), 0);
    },
    async remove() {
      for (const family of families.keys())
        await changeTables(family, { mangle: [`-D PREROUTING -j ${chain}`, `-F ${chain}`, `-X ${chain}`] });
    },
  };
}
