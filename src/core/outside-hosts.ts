import type { OutsideHost, Result } from "./result.ts";

/** One entry for each host and outcome, in the order of the names. A host under `boot_hosts` can have both outcomes. */
export function outsideHostsOf(entries: OutsideHost[]): Pick<Result, "outside_hosts" | "refused_hosts"> {
  const groups = Map.groupBy(entries, ({ host, outcome }) => `${host} ${outcome}`);
  const hosts = [...groups.keys()].toSorted().map((key): OutsideHost => {
    const group = groups.get(key)!;
    return { ...group[0]!, connections: group.reduce((sum, { connections }) => sum + connections, 0) };
  });
  return {
    outside_hosts: hosts,
    refused_hosts: hosts.filter(({ outcome }) => outcome === "refused").map(({ host }) => host),
  };
}
