import { disturbs, linkEnds } from "../core/target.ts";

const STORE_IMAGE =
  /(^|\/)(postgres(ql)?|postgis|pgvector|timescaledb|cockroach|mysql|mariadb|percona|mssql|mongo(db)?|redis|valkey|keydb|dragonfly|cassandra|scylla|couchdb|clickhouse|elasticsearch|opensearch|neo4j|influxdb|etcd|minio|rabbitmq|kafka|redpanda|nats)(-server|-stack|-ha|\/server)?(:|@|$)/;
const STORE_PORTS = [1433, 1521, 2379, 3306, 5432, 5672, 5984, 6379, 7687, 9042, 9092, 9200, 26_257, 27_017];

/** `image` is unset for a service that is built from the repository. */
export type ServiceOutline = { image?: string; writesVolume?: boolean };

/** The services that are there to keep data: by their image, by a port on which they are called, or by a volume that they write. */
export function storesOf(services: Record<string, ServiceOutline>, links: string[]): string[] {
  return Object.entries(services)
    .filter(([name, { image, writesVolume }]) => {
      const ports = links.map((link) => linkEnds(link)!).flatMap(({ to, port }) => (to === name ? port : []));
      return (
        STORE_IMAGE.test(image ?? "") ||
        ports.some((port) => STORE_PORTS.includes(port)) ||
        (image && writesVolume && ports.length > 0)
      );
    })
    .map(([name]) => name);
}

/** Names each member of a cluster after the first: stores of one image that call each other, or services that differ only by a number. */
export function rolesOf(
  services: Record<string, ServiceOutline>,
  links: string[],
  stores: string[],
): Record<string, string> {
  const names = Object.keys(services).toSorted();
  const roles = new Map(names.map((name) => [name, name]));
  const stem = (name: string): string => name.replace(/[-_]?\d+$/, "");
  const areLinked = (a: string, b: string): boolean => links.some((link) => disturbs(a, link) && disturbs(b, link));
  for (const [index, a] of names.entries())
    for (const b of names.slice(index + 1)) {
      const arePeers = stem(a) === stem(b) || (stores.includes(a) && stores.includes(b) && areLinked(a, b));
      if (!arePeers || services[a]!.image !== services[b]!.image) continue;
      const [kept, merged] = [roles.get(a)!, roles.get(b)!].toSorted();
      for (const [name, role] of roles) if (role === merged) roles.set(name, kept!);
    }
  return Object.fromEntries([...roles].filter(([name, role]) => name !== role));
}
