import type { LinkEnds } from "../core/target.ts";
import type { Hit } from "../core/trace.ts";
import type { Link } from "../relay/link.ts";
import { familyOf, iptables } from "./iptables.ts";
import type { NetworkPath } from "./paths.ts";
import type { Placed } from "./placed.ts";

type Filter = { refused(): Promise<number>; remove(): Promise<unknown> };

/**
 * Refuses one caller's connects. A shadow's port serves all callers, so it cannot close, and no route can make the
 * kernel answer with a reset: that takes a filter, in the hub's own network namespace.
 */
export async function refuse(link: Link, { port, protocol }: LinkEnds, paths: NetworkPath[]): Promise<Placed> {
  const families = Map.groupBy(protocol === "tcp" ? paths : [], ({ caller }) => familyOf(caller.endpoint.address));
  const filters: Filter[] = [];
  try {
    for (const family of families.values()) filters.push(await addFilter(port, family));
  } catch (error) {
    for (const filter of filters) await filter.remove();
    throw error;
  }
  const inRelay = link.add({ type: "refuse" });

  const hit = async (): Promise<Hit> => {
    const counts = await Promise.all(filters.map((filter) => filter.refused()));
    return { connections: counts.reduce((sum, count) => sum + count, inRelay.hit.connections), bytes: 0 };
  };
  return {
    hit,
    async lift() {
      const final = await hit();
      for (const filter of filters) await filter.remove();
      inRelay.lift();
      return final;
    },
  };
}

/** The paths are all of one family. */
async function addFilter(port: number, paths: NetworkPath[]): Promise<Filter> {
  const sources = [...new Set(paths.map(({ caller }) => caller.endpoint.address))];
  const shadows = [...new Set(paths.flatMap(({ callee }) => callee.endpoint.shadows))];
  const family = familyOf(sources[0]!);
  const rule =
    `INPUT -s ${sources.join()} -d ${shadows.join()} -p tcp --dport ${port} --syn -j REJECT --reject-with tcp-reset`.split(
      " ",
    );
  await iptables(family, "-I", ...rule);
  return {
    refused: async () =>
      [
        ...(await iptables(family, "-v", "-S", "INPUT")).matchAll(
          /-s (\S+)\/\d+ -d (\S+)\/\d+ .*--dport (\d+) .*-c (\d+) /g,
        ),
      ]
        .filter(
          ([, source = "", shadow = "", rulePort]) =>
            sources.includes(source) && shadows.includes(shadow) && Number(rulePort) === port,
        )
        .reduce((count, match) => count + Number(match[4]), 0),
    remove: () => iptables(family, "-D", ...rule),
  };
}
