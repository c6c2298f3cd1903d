import { allowsHost, literalAddresses } from "../../core/hosts.ts";
import { HOST_GATEWAY } from "../../core/hub.ts";
import { isLoopback } from "../../core/subnet.ts";
import { type ComposeModel, onHostNetwork } from "./compose-model.ts";

/** A service's `extra_hosts`, by who answers for them. */
export type Hosts = {
  /** Entries for /etc/hosts, where we could neither refuse nor intercept them. */
  kept: string[];
  /** Those of `kept` that lead outside, where the hub must let their traffic pass. */
  open: [name: string, address: string][];
  /** Names that the hub answers with these addresses. */
  moved: [name: string, address: string][];
  /** Names for the host, which the hub plays: on the real one, the stack's ports would be those of the user's own copy. */
  hostNames: string[];
};

export function hostsOf(model: ComposeModel, service: string, allowHosts: string[]): Hosts {
  const { extra_hosts: entries = [], networks } = model.services[service]!;
  const hosts: Hosts = { kept: [], open: [], moved: [], hostNames: [] };
  for (const entry of entries) {
    const [, name = "", address = ""] = /^([^=:]*)[=:]\[?(.*?)\]?$/.exec(entry.toLowerCase()) ?? [];
    const staysInside = isLoopback(address) || address === "0.0.0.0";
    const isHostNeeded = address === HOST_GATEWAY && onHostNetwork(model).length > 0;
    if (!networks || staysInside) hosts.kept.push(entry);
    else if (isHostNeeded || allowsHost(allowHosts, name)) {
      hosts.kept.push(entry);
      for (const to of address === HOST_GATEWAY ? [address] : literalAddresses([address])) hosts.open.push([name, to]);
    } else if (address === HOST_GATEWAY) hosts.hostNames.push(name);
    else hosts.moved.push([name, address]);
  }
  return hosts;
}
