import type { HubEndpoint, HubPeer } from "../model/hub.js";
import type { ComposeModel } from "./compose-model.js";
import type { Container } from "./containers.js";
import type { Engine } from "./engine.js";
import type { StackNetwork } from "./networks.js";

/** Gives a container its addresses, and every name that it has in the user's own stack. */
export function peerOf(model: ComposeModel, networks: StackNetwork[], { id, service: name, now }: Container): HubPeer {
  const service = model.services[name]!;
  const replica = now.Config.Labels["com.docker.compose.container-number"] ?? "1";
  const { hostname, domainname } = service;
  const ownNames = [
    service.container_name ?? `${model.name}-${name}-${replica}`,
    name,
    hostname,
    hostname && domainname && `${hostname}.${domainname}`,
    now.Name.slice(1),
    id.slice(0, 12),
  ];
  const endpoints = networks.flatMap(({ key, name: network, take }): HubEndpoint[] => {
    const attachment = service.networks?.[key];
    if (attachment === undefined) return [];
    const short = [...ownNames, ...(attachment?.aliases ?? [])].flatMap((given) => given || []);
    const names = [...short, ...short.map((given) => `${given}.${model.networks?.[key]?.name}`)].map((given) =>
      given.toLowerCase(),
    );
    return [
      { network, address: attachment?.ipv4_address ?? take(), shadows: [take(), take()], names: [...new Set(names)] },
    ];
  });
  const links = (service.links ?? []).map((link) => link.toLowerCase().split(":"));
  return {
    id,
    service: name,
    endpoints,
    aliases: Object.fromEntries(links.map(([to = "", alias = to]) => [alias, to])),
    resolvers: service.dns ?? [],
  };
}

/** Compose connects a container under its service's name, which Docker would answer for. Connected bare, it is the hub's to name. */
export async function reconnect(
  engine: Engine,
  model: ComposeModel,
  networks: StackNetwork[],
  { id, service, now }: Container,
  { endpoints }: HubPeer,
): Promise<void> {
  for (const { network, address } of endpoints) {
    const attachment = model.services[service]?.networks?.[networks.find(({ name }) => name === network)!.key];
    const settings = {
      IPAMConfig: { IPv4Address: address },
      MacAddress: attachment?.mac_address,
      DriverOpts: attachment?.driver_opts,
    };
    if (network in now.NetworkSettings.Networks)
      await engine.call("POST", `/networks/${network}/disconnect`, { json: { Container: id, Force: true } });
    await engine.call("POST", `/networks/${network}/connect`, { json: { Container: id, EndpointConfig: settings } });
  }
}
