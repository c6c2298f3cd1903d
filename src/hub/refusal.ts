import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { isIpv6 } from "../model/subnet.ts";
import type { LinkEnds } from "../model/target.ts";
import type { Hit } from "../model/trace.ts";
import type { Link } from "../proxy/link.ts";
import type { Path } from "./paths.ts";
import type { Placed } from "./placed.ts";

type Filter = { refused(): Promise<number>; remove(): Promise<unknown> };

/**
 * Refuses one caller's connects. A shadow's port serves all callers, so it cannot close, and no route can make the
 * kernel answer with a reset: that takes a filter, in the hub's own network namespace. Where the hub has no `iptables`,
 * the relay's part of the fault stands alone, and the caller is accepted and then reset.
 */
export async function refuse(link: Link, { port, protocol }: LinkEnds, paths: Path[]): Promise<Placed> {
  const inRelay = link.add({ type: "refuse" });
  const families = [false, true].map((isSix) =>
    paths.filter(({ caller }) => isIpv6(caller.endpoint.address) === isSix),
  );
  const filters: Filter[] = [];
  for (const family of families.filter(({ length }) => length > 0 && protocol === "tcp"))
    filters.push(
      ...(await addFilter(port, family).then(
        (filter) => [filter],
        () => [],
      )),
    );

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
async function addFilter(port: number, paths: Path[]): Promise<Filter> {
  const sources = [...new Set(paths.map(({ caller }) => caller.endpoint.address))];
  const shadows = [...new Set(paths.flatMap(({ callee }) => callee.endpoint.shadows))];
  const iptables = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)("xtables", [isIpv6(sources[0]!) ? "ip6tables" : "iptables", ...args])).stdout;
  const rule =
    `INPUT -s ${sources.join()} -d ${shadows.join()} -p tcp --dport ${port} --syn -j REJECT --reject-with tcp-reset`.split(
      " ",
    );
  await iptables("-I", ...rule);
  return {
    refused: async () =>
      [...(await iptables("-v", "-S", "INPUT")).matchAll(/-s (\S+)\/\d+ -d (\S+)\/\d+ .*--dport (\d+) .*-c (\d+) /g)]
        .filter(
          ([, source = "", shadow = "", rulePort]) =>
            sources.includes(source) && shadows.includes(shadow) && Number(rulePort) === port,
        )
        .reduce((count, match) => count + Number(match[4]), 0),
    remove: () => iptables("-D", ...rule),
  };
}
