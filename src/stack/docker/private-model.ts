import {
  type ComposeModel,
  type ComposeMount,
  type ComposePort,
  type ComposeService,
  type ComposeVolume,
  escaped,
  hasOwnRouter,
  mapServices,
  networkOwner,
  onHostNetwork,
  routersOf,
} from "./compose-model.ts";
import { hostsOf } from "./extra-hosts.ts";
import type { MountPlan } from "./mounts.ts";
import { fromVolume, SCRATCH_KEY } from "./placement.ts";

const RESOLV_CONF = "/etc/resolv.conf";

/** All that makes one stack's model its own. */
export type Privacy = {
  project: string;
  labels: Record<string, string>;
  images: Record<string, string>;
  allowHosts: string[];
  /** As placed, so that every mount is one that Compose knows. */
  mounts: MountPlan["mounts"];
  /** Volumes to add, or to use in place of the user's. */
  volumes: Record<string, ComposeVolume>;
  networks: { key: string; name: string; hubAddress: string }[];
  /** Makes a file that holds the text, and gives its path in the scratch volume. */
  fileOf(text: string): string;
};

/** The user's model, with nothing left in it that is global to the machine or that writes to their things. */
export function privateModel(model: ComposeModel, privacy: Privacy): ComposeModel {
  const { project, labels, networks } = privacy;
  const volumes = Object.entries(model.volumes ?? {}).map(([key, { driver_opts }]): [string, ComposeVolume] => [
    key,
    // Any other option leads to storage that exists already, such as an NFS share.
    { labels, driver_opts: driver_opts?.type === "tmpfs" ? driver_opts : undefined },
  ]);
  return {
    ...mapServices(model, (_, name) => privateService(model, name, privacy)),
    name: project,
    networks: Object.fromEntries(networks.map(({ key, name }) => [key, { name, external: true }])),
    volumes: { ...Object.fromEntries(volumes), ...privacy.volumes },
  };
}

function privateService(model: ComposeModel, name: string, privacy: Privacy): ComposeService {
  const service = model.services[name]!;
  const owner = model.services[networkOwner(model, name)]!;
  const hubAddress = privacy.networks.find(({ key }) => key in (owner.networks ?? {}))?.hubAddress;
  const volumes = privacy.mounts[name]!.map((mount): ComposeMount =>
    mount.type === "bind" ? { ...mount, source: escaped(mount.source!) } : mount,
  );
  // Docker's resolver would soften some `dns` faults on their way back, so callers that read this file skip it.
  if (hubAddress && !volumes.some(({ target }) => target === RESOLV_CONF)) {
    const search = owner.dns_search?.length ? `search ${owner.dns_search.join(" ")}\n` : "";
    // The comment gives each network namespace a file of its own, which its containers may edit as they may Docker's.
    const text = `# ${networkOwner(model, name)}\nnameserver ${hubAddress}\n${search}options ${["ndots:0", ...(owner.dns_opt ?? [])].join(" ")}\n`;
    volumes.push(fromVolume({ target: RESOLV_CONF, read_only: service.read_only }, SCRATCH_KEY, privacy.fileOf(text)));
  }
  return {
    ...service,
    image: privacy.images[name],
    build: undefined,
    pull_policy: "never",
    container_name: undefined,
    profiles: undefined,
    develop: undefined,
    links: undefined,
    // The user's driver may send to their production collector, and may not let us read the log back.
    logging: { driver: "json-file", options: { "max-size": "10m", "max-file": "2" } },
    labels: { ...routingLabels(model, service, privacy), ...privacy.labels },
    ports: privatePorts(model, service),
    extra_hosts: hostsOf(model, name, privacy.allowHosts).kept,
    volumes,
    // We connect it ourselves. Of several networks, Compose 2.26 would connect some in a way that cannot be undone.
    networks:
      service.networks &&
      Object.fromEntries(
        Object.keys(service.networks)
          .slice(0, 1)
          .map((key) => [key, null]),
      ),
    // For callers that ask 127.0.0.11 directly: Docker passes on every name that it does not know.
    dns: hubAddress && owner === service ? [hubAddress] : service.dns,
  };
}

function privatePorts(model: ComposeModel, { ports = [], network_mode }: ComposeService): ComposePort[] {
  if (network_mode === "host") return [];
  // A service on the host's network knows the others by these ports alone.
  if (onHostNetwork(model).length > 0) return ports;
  const free = ports.map(
    ({ target, protocol = "tcp" }) => [`${target}/${protocol}`, { target, protocol, host_ip: "127.0.0.1" }] as const,
  );
  return [...new Map(free).values()];
}

function routingLabels(
  model: ComposeModel,
  { labels = {}, networks = {} }: ComposeService,
  privacy: Privacy,
): Record<string, string> {
  const routing = Object.keys(labels).filter((label) => /^(traefik|caddy)[._]|^caddy$/.test(label));
  // A proxy that the user has running would route their traffic to anything with such labels.
  if (!hasOwnRouter(model))
    return Object.fromEntries(Object.entries(labels).filter(([label]) => !routing.includes(label)));
  // The stack's own Traefik has been told the name of the user's network, which ours does not have.
  const shared = privacy.networks.find(
    ({ key }) => key in networks && routersOf(model).some((router) => key in (router.networks ?? {})),
  );
  return shared && routing.length > 0 ? { ...labels, "traefik.docker.network": shared.name } : labels;
}
