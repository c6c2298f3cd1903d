import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { LinkEnds } from "../model/target.js";
import type { Hit } from "../model/trace.js";
import type { Link } from "../proxy/link.js";
import type { Path } from "./paths.js";
import type { Placed } from "./placed.js";

async function iptables(...args: string[]): Promise<string> {
  return (await promisify(execFile)("iptables", args)).stdout;
}

/**
 * Refuses one caller's connects. A shadow's port serves all callers, so it cannot close, and no route can make the
 * kernel answer with a reset: that takes a filter, in the hub's own network namespace. Where the hub has no `iptables`,
 * the relay's part of the fault stands alone, and the caller is accepted and then reset.
 */
export async function refuse(link: Link, { port, protocol }: LinkEnds, paths: Path[]): Promise<Placed> {
  const inRelay = link.add({ type: "refuse" });
  const sources = [...new Set(paths.map(({ caller }) => caller.endpoint.address))];
  const shadows = [...new Set(paths.flatMap(({ callee }) => callee.endpoint.shadows))];
  const rule = [
    "INPUT",
    "-s",
    sources.join(),
    "-d",
    shadows.join(),
    "-p",
    "tcp",
    "--dport",
    String(port),
    "--syn",
    "-j",
    "REJECT",
    "--reject-with",
    "tcp-reset",
  ];
  const isFiltered =
    protocol === "tcp" &&
    (await iptables("-I", ...rule).then(
      () => true,
      () => false,
    ));

  const hit = async (): Promise<Hit> => {
    const rules = isFiltered ? await iptables("-v", "-S", "INPUT") : "";
    const refused = [...rules.matchAll(/-s (\S+)\/32 -d (\S+)\/32 .*--dport (\d+) .*-c (\d+) /g)]
      .filter(
        ([, source = "", shadow = "", rulePort]) =>
          sources.includes(source) && shadows.includes(shadow) && Number(rulePort) === port,
      )
      .reduce((count, match) => count + Number(match[4]), 0);
    return { connections: inRelay.hit.connections + refused, bytes: 0 };
  };
  return {
    hit,
    async lift() {
      const final = await hit();
      if (isFiltered) await iptables("-D", ...rule);
      inRelay.lift();
      return final;
    },
  };
}
