// What `docker compose config --format json` prints, as far as we read it. Other keys pass through untouched.

export type ComposeMount = {
  type: string;
  source?: string;
  target: string;
  read_only?: boolean;
  bind?: Record<string, unknown>;
  volume?: { nocopy?: boolean; subpath?: string };
};

export type ComposePort = { target: number; published?: string; protocol?: string; host_ip?: string; mode?: string };

export type ComposeAttachment = {
  aliases?: string[];
  ipv4_address?: string;
  ipv6_address?: string;
  link_local_ips?: string[];
  interface_name?: string;
  gw_priority?: number;
  mac_address?: string;
  driver_opts?: Record<string, string>;
} | null;

export type ComposeBuild = Record<string, unknown> & {
  context?: string;
  dockerfile?: string;
  dockerfile_inline?: string;
  args?: Record<string, string | null>;
  target?: string;
  tags?: string[];
  labels?: Record<string, string>;
  additional_contexts?: Record<string, string>;
};

export type ComposeService = {
  image?: string;
  build?: ComposeBuild;
  platform?: string;
  pull_policy?: string;
  container_name?: string;
  hostname?: string;
  domainname?: string;
  environment?: Record<string, string | null>;
  labels?: Record<string, string>;
  ports?: ComposePort[];
  expose?: string[];
  volumes?: ComposeMount[];
  volumes_from?: string[];
  networks?: Record<string, ComposeAttachment>;
  network_mode?: string;
  pid?: string;
  ipc?: string;
  links?: string[];
  external_links?: string[];
  extra_hosts?: string[];
  dns?: string[];
  dns_search?: string[];
  dns_opt?: string[];
  devices?: unknown[];
  privileged?: boolean;
  cap_add?: string[];
  read_only?: boolean;
  use_api_socket?: boolean;
  provider?: unknown;
  pre_start?: unknown;
  post_start?: unknown;
  depends_on?: Record<string, { condition: string; required?: boolean }>;
  healthcheck?: {
    test?: string[];
    interval?: string;
    timeout?: string;
    retries?: number;
    start_period?: string;
    start_interval?: string;
  };
  profiles?: string[];
  restart?: string;
  secrets?: { source: string; target?: string }[];
  configs?: { source: string; target?: string }[];
  scale?: number;
  deploy?: { replicas?: number };
  develop?: unknown;
  logging?: unknown;
};

export type ComposeRange = {
  subnet?: string;
  gateway?: string;
  ip_range?: string;
  aux_addresses?: Record<string, string>;
};

export type ComposeNetwork = {
  name?: string;
  external?: boolean;
  internal?: boolean;
  enable_ipv6?: boolean;
  driver_opts?: Record<string, string>;
  ipam?: { config?: ComposeRange[] };
};

export type ComposeVolume = {
  name?: string;
  external?: boolean;
  driver?: string;
  driver_opts?: Record<string, string>;
  labels?: Record<string, string>;
};

export type ComposeModel = {
  name: string;
  services: Record<string, ComposeService>;
  networks?: Record<string, ComposeNetwork>;
  volumes?: Record<string, ComposeVolume>;
  secrets?: Record<string, { file?: string; environment?: string }>;
  configs?: Record<string, { file?: string }>;
};

export function replicasOf(service: ComposeService): number {
  return service.scale ?? service.deploy?.replicas ?? 1;
}

/** The service whose network this one shares, or else itself. */
export function networkOwner(model: ComposeModel, name: string): string {
  const shared = /^service:(.+)$/.exec(model.services[name]?.network_mode ?? "")?.[1];
  return shared ? networkOwner(model, shared) : name;
}

/** The services that use the host's network, themselves or through another. */
export function onHostNetwork(model: ComposeModel): string[] {
  return Object.keys(model.services).filter(
    (name) => model.services[networkOwner(model, name)]?.network_mode === "host",
  );
}

/** The services that can ask Docker for the others' labels and health. */
export function routersOf(model: ComposeModel): ComposeService[] {
  return Object.values(model.services).filter(({ volumes = [] }) =>
    volumes.some(({ source = "" }) => source.endsWith("docker.sock")),
  );
}

export function hasOwnRouter(model: ComposeModel): boolean {
  return routersOf(model).length > 0;
}

export function mapServices(
  model: ComposeModel,
  change: (service: ComposeService, name: string) => ComposeService,
): ComposeModel {
  return {
    ...model,
    services: Object.fromEntries(
      Object.entries(model.services).map(([name, service]) => [name, change(service, name)]),
    ),
  };
}

/** Compose prints `$` doubled, so that its output can be fed back. */
export function literal(text: string): string {
  return text.replaceAll("$$", "$");
}

export function escaped(text: string): string {
  return text.split("$").join("$$");
}
