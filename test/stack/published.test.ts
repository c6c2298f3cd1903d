import { expect, test } from "vitest";
import { frontCandidates, publishedPorts, withExposedPorts, withPortFor } from "../../src/stack/docker/published.ts";

test("the entry point is the HTTP port that nothing depends on", () => {
  const services = {
    db: { ports: [{ target: 5432, published: "5432" }] },
    admin: { image: "adminer", ports: [{ target: 8080, published: "8081" }] },
    api: { ports: [{ target: 80 }, { target: 53, protocol: "udp" }], depends_on: { db: {} } },
    web: { ports: [{ target: 3000, published: "8080" }], depends_on: { api: {} } },
  };
  expect(frontCandidates({ services })).toEqual([
    { service: "web", port: 3000, hostPort: 8080 },
    { service: "api", port: 80 },
  ]);
});

test("5678 can be the entry point", () => {
  expect(frontCandidates({ services: { n8n: { ports: [{ target: 5678, published: "5678" }] } } })).toHaveLength(1);
});

test("with nothing published, it is a port that is exposed, or named to a proxy", () => {
  const services = {
    db: { expose: ["5432", "8125/udp"] },
    web: { labels: { "traefik.http.services.web.loadbalancer.server.port": "8080" } },
    docs: { environment: { VIRTUAL_PORT: "3000" }, expose: ["3000/tcp"] },
  };
  expect(frontCandidates(withExposedPorts({ services }))).toEqual([
    { service: "web", port: 8080 },
    { service: "docs", port: 3000 },
  ]);
});

test.each([
  ["a service's name", "api", 3000, {}, [{ service: "api", port: 3000 }]],
  ["a sidecar's name", "side", 3000, { side: { network_mode: "service:api" } }, [{ service: "api", port: 3000 }]],
  ["a port that is published already", "api", 8080, {}, []],
  ["any other host", "localhost", 3000, {}, []],
  [
    "the host's network, for the service that mentions the port",
    "localhost",
    3000,
    { agent: { network_mode: "host" }, web: { network_mode: "host", environment: { PORT: "3000" } } },
    [{ service: "web", port: 3000, hostPort: 3000 }],
  ],
])("the port that is added for %s", (_, host, port, others, added) => {
  const model = { services: { api: { ports: [{ target: 80, published: "8080" }] }, ...others } };
  expect(publishedPorts(withPortFor(model, host, port)).slice(1)).toEqual(added);
});
