import { HOST_NETWORK, type HubEndpoint, type HubPeer } from "../../core/hub.ts";
import { addressNumber, addressText, isIpv6, isLoopback } from "../../core/subnet.ts";
import { type ComposeModel, type ComposeService, networkOwner, onHostNetwork } from "./compose-model.ts";
import type { Container } from "./containers.ts";
import type { Engine } from "./engine.ts";
import { hostsOf } from "./extra-hosts.ts";
import type { StackNetwork } from "./networks.ts";

/** Gives each container its addresses, and every name that it has in the user's own stack. */
export function peersOf(
  model: ComposeModel,
  networks: StackNetwork[],
  containers: Container[],
  allowHosts: string[],
): HubPeer[] {
  const onHost = onHostNetwork(model);
  const isHostCalled =
    onHost.length > 0 ||
    Object.keys(model.services).some((name) => hostsOf(model, name, allowHosts).hostNames.length > 0);
  return containers.map((container) => {
    const { id, service: name } = container;
    const service = model.services[name]!;
    const joined = inSearchOrder(model, service, networks);
    const endpoints = joined.flatMap((network) => endpointsOn(model, network, container));
    const owner = networkOwner(model, name);
    const links = (service.links ?? []).map((link) => link.toLowerCase().split(":"));
    const { open, moved, hostNames } = hostsOf(model, name, allowHosts);
    const hosts = [...moved, ...hostNames.map((host) => [host, joined[0]!.hubAddress] as const)];
    return {
      id,
      service: name,
      namespace: onHost.includes(name)
        ? HOST_NETWORK
        : owner === name
          ? id
          : containers.find((other) => other.service === owner)!.id,
      endpoints,
      aliases: Object.fromEntries(links.map(([to = "", alias = to]) => [alias, to])),
      // The hub asks for it, so a server on the container's loopback is asked at its address.
      resolvers: (service.dns ?? [])
        .filter((server) => server !== "127.0.0.11")
        .map((server) => (isLoopback(server) ? (endpoints[0]?.address ?? server) : server)),
      searchDomains: searchDomainsOf(service),
      openHosts: open,
      hosts: Object.fromEntries(
        hosts.map(([host]) => [host, hosts.filter(([other]) => other === host).map(([, address]) => address)]),
      ),
      published: (isHostCalled ? (service.ports ?? []) : []).flatMap(({ target, published, protocol }) =>
        published
          ? [{ protocol: protocol === "udp" ? "udp" : "tcp", hostPort: parseInt(published), port: target }]
          : [],
      ),
    };
  });
}

/** Compose connects a container under its service's name, which Docker would answer for. Connected bare, it is the hub's to name. */
export async function reconnect(
  engine: Engine,
  model: ComposeModel,
  networks: StackNetwork[],
  containers: Container[],
  peers: HubPeer[],
): Promise<void> {
  // Docker still answers for these, unless the caller has a link of that name. One that leads nowhere sends the question on to the hub.
  const dockerNames = containers.flatMap(({ id, now }) => [
    now.Name.slice(1),
    id.slice(0, 12),
    now.Config.Hostname,
    now.Config.Hostname.toLowerCase(),
  ]);
  const links = [...new Set(dockerNames)].map((name) => `nowhere.invalid:${name}`);
  const connect = async ({ id, service, now }: Container, { endpoints }: HubPeer): Promise<void> => {
    for (const { key, name } of networks) {
      const addresses = endpoints.filter(({ network }) => network === name).map(({ address }) => address);
      if (addresses.length === 0) continue;
      const attachment = model.services[service]?.networks?.[key];
      const settings = {
        IPAMConfig: {
          IPv4Address: addresses[0],
          IPv6Address: addresses.find(isIpv6),
          LinkLocalIPs: attachment?.link_local_ips,
        },
        Links: links,
        MacAddress: attachment?.mac_address,
        GwPriority: attachment?.gw_priority,
        DriverOpts: { ...attachment?.driver_opts, "com.docker.network.endpoint.ifname": attachment?.interface_name },
      };
      if (name in now.NetworkSettings.Networks)
        await engine.call("POST", `/networks/${name}/disconnect`, { json: { Container: id, Force: true } });
      await engine.call("POST", `/networks/${name}/connect`, { json: { Container: id, EndpointConfig: settings } });
    }
  };
  await Promise.all(containers.map((container, index) => connect(container, peers[index]!)));
}

/** With none set, a resolver takes the domain of its own host name. */
function searchDomainsOf({ dns_search = [], hostname = "", domainname = "" }: ComposeService): string[] {
  return [...dns_search, hostname.split(".").slice(1).join("."), domainname]
    .map((domain) => domain.toLowerCase().replace(/\.$/, ""))
    .filter(Boolean);
}

/** Docker's order. It decides which address a service binds to, when it binds to its own name. */
function inSearchOrder(
  model: ComposeModel,
  { networks: attachments = {} }: ComposeService,
  networks: StackNetwork[],
): StackNetwork[] {
  const priority = ({ key }: StackNetwork): number => attachments[key]?.gw_priority ?? 0;
  const ownName = ({ key }: StackNetwork): string => model.networks?.[key]?.name ?? key;
  return networks
    .filter(({ key }) => key in attachments)
    .toSorted(
      (a, b) =>
        priority(b) - priority(a) ||
        Number(a.internal) - Number(b.internal) ||
        b.ranges.length - a.ranges.length ||
        (ownName(a) < ownName(b) ? -1 : 1),
    );
}

function endpointsOn(
  model: ComposeModel,
  { key, name: network, ranges }: StackNetwork,
  { id, service: name, now }: Container,
): HubEndpoint[] {
  const { container_name, hostname, domainname, networks } = model.services[name]!;
  const attachment = networks?.[key];
  const replica = now.Config.Labels["com.docker.compose.container-number"] ?? "1";
  const short = [
    container_name ?? `${model.name}-${name}-${replica}`,
    name,
    hostname,
    hostname && domainname && `${hostname}.${domainname}`,
    now.Name.slice(1),
    id.slice(0, 12),
    ...(attachment?.aliases ?? []),
  ].flatMap((given) => given || []);
  const names = [...short, ...short.map((given) => `${given}.${model.networks?.[key]?.name}`)].map((given) =>
    given.toLowerCase(),
  );
  return ranges.map(({ family, take }) => {
    const fixed = attachment?.[`${family}_address`];
    return {
      network,
      address: fixed ? addressText(addressNumber(fixed)) : take(),
      shadows: [take(), take()],
      names: [...new Set(names)],
    };
  });
}
