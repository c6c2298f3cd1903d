import { linkEnds } from "../model/target.ts";
import type { ComposeModel } from "./compose-model.ts";

const STORE_IMAGE =
  /(^|\/)(postgres(ql)?|postgis|pgvector|timescaledb|cockroach|mysql|mariadb|percona|mssql|mongo(db)?|redis|valkey|keydb|dragonfly|cassandra|scylla|couchdb|clickhouse|elasticsearch|opensearch|neo4j|influxdb|etcd|minio|rabbitmq|kafka|redpanda|nats)(-server|-stack|-ha|\/server)?(:|@|$)/;
const STORE_PORTS = [1433, 1521, 2379, 3306, 5432, 5672, 5984, 6379, 7687, 9042, 9092, 9200, 26_257, 27_017];

/** The services that are there to keep data: by their image, by a port on which they are called, or by a volume that they write. */
export function storesOf({ services }: ComposeModel, links: string[]): string[] {
  const called = links.map((link) => linkEnds(link)!).filter(({ port }) => STORE_PORTS.includes(port));
  const isCalled = (name: string): boolean => links.some((link) => linkEnds(link)!.to === name);
  return Object.entries(services)
    .filter(
      ([name, { image = "", build, volumes = [] }]) =>
        STORE_IMAGE.test(image) ||
        called.some(({ to }) => to === name) ||
        (!build &&
          isCalled(name) &&
          volumes.some(({ type, source, read_only }) => type === "volume" && source && !read_only)),
    )
    .map(([name]) => name);
}
