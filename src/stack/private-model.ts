import { parseDuration } from "../model/duration.js";
import {
  type ComposeModel,
  type ComposeMount,
  type ComposeService,
  type ComposeVolume,
  escaped,
  networkOwner,
} from "./compose-model.js";
import type { MountPlan } from "./mounts.js";

const RESOLV_CONF = "/etc/resolv.conf";
const CALM_INTERVAL_S = 30;
const DEFAULT_RETRIES = 3;

/** All that makes one stack's model its own. */
export type Privacy = {
  project: string;
  labels: Record<string, string>;
  images: Record<string, string>;
  /** With copies made, so that every mount is one that Compose knows. */
  mounts: MountPlan["mounts"];
  /** Volumes to add, or to use in place of the user's. */
  volumes: Record<string, ComposeVolume>;
  networks: { key: string; name: string; hubAddress: string }[];
  /** Makes a file that holds the text, and gives its path. */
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
    ...model,
    name: project,
    services: Object.fromEntries(
      Object.keys(model.services).map((name) => [name, privateService(model, name, privacy)]),
    ),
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
  // Docker's resolver would answer for a `hostname` itself, so callers that read this file skip it.
  if (hubAddress && !volumes.some(({ target }) => target === RESOLV_CONF)) {
    const search = owner.dns_search?.length ? `search ${owner.dns_search.join(" ")}\n` : "";
    const text = `nameserver ${hubAddress}\n${search}options ${["ndots:0", ...(owner.dns_opt ?? [])].join(" ")}\n`;
    volumes.push({ type: "bind", source: escaped(privacy.fileOf(text)), target: RESOLV_CONF, read_only: true });
  }
  const ports = new Map(
    service.ports?.map(({ target, protocol = "tcp" }) => [
      `${target}/${protocol}`,
      { target, protocol, host_ip: "127.0.0.1" },
    ]),
  );
  // A proxy that the user has running would route their traffic to anything with such labels.
  const labels = Object.entries(service.labels ?? {}).filter(
    ([label]) => !/^(traefik|caddy)[._]|^caddy$/.test(label) || hasOwnRouter(model),
  );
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
    healthcheck: hasOwnRouter(model) ? service.healthcheck : calmed(service.healthcheck),
    labels: { ...Object.fromEntries(labels), ...privacy.labels },
    ports: [...ports.values()],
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

/**
 * Each run of a health check costs Docker a new process, and checks that run every second would take more CPU than the trials.
 * Only start-up waits on them. So they keep their pace, and their time to pass, until they have passed, and then run seldom.
 */
function calmed(check: ComposeService["healthcheck"]): ComposeService["healthcheck"] {
  const intervalS = parseDuration(check?.interval ?? "");
  // A check that kills its own container is how that service recovers.
  if (!check || !intervalS || intervalS >= CALM_INTERVAL_S || /\b(p?kill|reboot)/.test(String(check.test)))
    return check;
  const periodS = parseDuration(check.start_period ?? "") ?? 0;
  const triesS =
    (check.retries || DEFAULT_RETRIES) *
    (intervalS + Math.min(intervalS, parseDuration(check.timeout ?? "") ?? intervalS));
  return {
    ...check,
    start_interval: check.start_interval ?? check.interval,
    start_period: `${Math.ceil(periodS + triesS)}s`,
    interval: `${CALM_INTERVAL_S}s`,
    retries: 1,
  };
}

function hasOwnRouter(model: ComposeModel): boolean {
  return Object.values(model.services).some(({ volumes = [] }) =>
    volumes.some(({ source = "" }) => source.endsWith("docker.sock")),
  );
}
