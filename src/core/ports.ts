export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}

/** A port goes by its number in the container if the URL names its service, or if it has no fixed number on the host. */
export function findPort<T extends { service: string; port: number; hostPort?: number }>(
  ports: T[],
  url: URL,
): T | undefined {
  return (
    ports.find(({ service, port }) => service.toLowerCase() === url.hostname && port === portOf(url)) ??
    ports.find(({ hostPort }) => hostPort === portOf(url)) ??
    ports.find(({ port, hostPort }) => hostPort === undefined && port === portOf(url))
  );
}
