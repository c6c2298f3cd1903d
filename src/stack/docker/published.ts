import { type ComposeModel, type ComposeService, mapServices, networkOwner, onHostNetwork } from "./compose-model.ts";

/** A TCP port of a service that the user's own machine can reach. `hostPort` is unset if Docker picks it. */
export type Published = { service: string; port: number; hostPort?: number };

/** Mail, databases, brokers and debuggers: an HTTP request could only upset them. */
const NOT_HTTP = [
  22, 25, 53, 465, 587, 1025, 1433, 1521, 1883, 2181, 3306, 4222, 5005, 5044, 5432, 5672, 6379, 9042, 9092, 9229, 9230,
  11_211, 26_257, 27_017,
];
const USUAL_PORTS = [80, 8080, 3000, 8000, 5000, 443];
const TOOL_IMAGE =
  /adminer|pgadmin|phpmyadmin|mailhog|mailpit|grafana|prometheus|kibana|jaeger|zipkin|-express|commander|insight/;

export function publishedPorts(model: ComposeModel): Published[] {
  return Object.entries(model.services).flatMap(([service, { ports = [], network_mode }]) =>
    ports
      .filter(({ protocol = "tcp" }) => protocol === "tcp")
      // Docker maps no port on the host's network.
      .map(({ target, published }) => ({
        service,
        port: target,
        hostPort: network_mode === "host" ? target : parseInt(published ?? "") || undefined,
      })),
  );
}

/** Publishes the port of an address that names a service, or that only a service on the host's network could answer. */
export function withPortFor(model: ComposeModel, host: string, port: number): ComposeModel {
  const published = publishedPorts(model).filter(({ port: inside, hostPort = inside }) => hostPort === port);
  const mentions = (name: string): number =>
    Number(new RegExp(`\\b${port}\\b`).test(JSON.stringify(model.services[name])));
  const [onHost] = published.length === 0 ? onHostNetwork(model).toSorted((a, b) => mentions(b) - mentions(a)) : [];
  const named = Object.keys(model.services).find((name) => name.toLowerCase() === host);
  const wanted = named ?? onHost;
  if (wanted === undefined) return model;
  const owner = networkOwner(model, wanted);
  if (published.some(({ service }) => service === owner)) return model;
  return mapServices(model, (service, name) => (name === owner ? withPorts(service, [port]) : service));
}

/** For a stack that publishes no HTTP port: publishes those that it exposes, or names to a proxy that runs elsewhere. */
export function withExposedPorts(model: ComposeModel): ComposeModel {
  return mapServices(model, (service) => {
    const { expose = [], labels = {}, environment = {} } = service;
    const named = [
      ...expose.filter((port) => !port.endsWith("/udp")),
      ...Object.entries(labels).flatMap(([label, port]) =>
        /^traefik\.http\..*\.server\.port$/.test(label) ? [port] : [],
      ),
      environment.VIRTUAL_PORT ?? "",
    ];
    return withPorts(service, [...new Set(named.map((port) => parseInt(port)).filter(Boolean))]);
  });
}

function withPorts(service: ComposeService, ports: number[]): ComposeService {
  return {
    ...service,
    ports: [...(service.ports ?? []), ...ports.map((target) => ({ target, host_ip: "127.0.0.1" }))],
  };
}

/** The ports that may be the app's entry point, the likeliest first. */
export function frontCandidates(model: ComposeModel): Published[] {
  const dependencies = (name: string, found: Set<string> = new Set()): Set<string> => {
    for (const needed of Object.keys(model.services[name]?.depends_on ?? {}))
      if (!found.has(needed)) dependencies(needed, found.add(needed));
    return found;
  };
  const isNeeded = (name: string): boolean =>
    Object.keys(model.services).some((other) => networkOwner(model, other) !== name && dependencies(other).has(name));
  const rank = ({ service, port }: Published): number[] => [
    Number(isNeeded(service)),
    -dependencies(service).size,
    USUAL_PORTS.includes(port) ? USUAL_PORTS.indexOf(port) : port,
  ];
  const http = publishedPorts(model).filter(({ port }) => !NOT_HTTP.includes(port));
  const apps = http.filter(({ service }) => !TOOL_IMAGE.test(model.services[service]?.image ?? ""));
  return (apps.length > 0 ? apps : http).toSorted(
    (a, b) =>
      rank(a)
        .map((part, index) => part - rank(b)[index]!)
        .find(Boolean) ?? 0,
  );
}
