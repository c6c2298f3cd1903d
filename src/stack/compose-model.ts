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
  mac_address?: string;
  driver_opts?: Record<string, string>;
} | null;

export type ComposeService = {
  image?: string;
  build?: Record<string, unknown> & { labels?: Record<string, string>; additional_contexts?: Record<string, string> };
  platform?: string;
  pull_policy?: string;
  container_name?: string;
  hostname?: string;
  domainname?: string;
  environment?: Record<string, string | null>;
  labels?: Record<string, string>;
  ports?: ComposePort[];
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
  use_api_socket?: boolean;
  provider?: unknown;
  depends_on?: Record<string, { condition: string }>;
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
  scale?: number;
  deploy?: { replicas?: number };
  develop?: unknown;
  logging?: unknown;
};

export type ComposeNetwork = {
  name?: string;
  external?: boolean;
  internal?: boolean;
  enable_ipv6?: boolean;
  driver_opts?: Record<string, string>;
  ipam?: { config?: { subnet?: string; gateway?: string; ip_range?: string }[] };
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
};

export function replicasOf(service: ComposeService): number {
  return service.scale ?? service.deploy?.replicas ?? 1;
}

/** The service whose network this one shares, or else itself. */
export function networkOwner(model: ComposeModel, name: string): string {
  const shared = /^service:(.+)$/.exec(model.services[name]?.network_mode ?? "")?.[1];
  return shared ? networkOwner(model, shared) : name;
}

/** Compose prints `$` doubled, so that its output can be fed back. */
export function literal(text: string): string {
  return text.replaceAll("$$", "$");
}

export function escaped(text: string): string {
  return text.split("$").join("$$");
}
