import { type ComposeModel, networkOwner } from "./compose-model.js";

/** A TCP port of a service that the user's own machine can reach. `hostPort` is unset if Docker picks it. */
export type Published = { service: string; port: number; hostPort?: number };

/** Mail, databases, brokers and debuggers: an HTTP request could only upset them. */
const NOT_HTTP = [
  22, 25, 53, 465, 587, 1025, 1433, 1521, 1883, 2181, 3306, 4222, 5005, 5432, 5672, 6379, 9042, 9092, 9229, 9230,
  11_211, 26_257, 27_017,
];
const USUAL_PORTS = [80, 8080, 3000, 8000, 5000, 443];
const TOOL_IMAGE =
  /adminer|pgadmin|phpmyadmin|mailhog|mailpit|grafana|prometheus|kibana|jaeger|zipkin|-express|commander|insight/;

export function publishedPorts(model: ComposeModel): Published[] {
  return Object.entries(model.services).flatMap(([service, { ports = [] }]) =>
    ports
      .filter(({ protocol = "tcp" }) => protocol === "tcp")
      .map(({ target, published }) => ({ service, port: target, hostPort: parseInt(published ?? "") || undefined })),
  );
}

/** The ports that may be the app's front door, the likeliest first. */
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
