import { expect, test } from "vitest";
import { planImages } from "../../src/stack/images.js";
import { escapesOf } from "../../src/stack/isolation.js";
import { privateModel } from "../../src/stack/private-model.js";
import { frontCandidates } from "../../src/stack/published.js";

const MODEL = {
  name: "shop",
  services: {
    api: {
      image: "shop/api",
      build: { context: "/shop", tags: ["shop/api:stable"] },
      container_name: "shop-api",
      environment: { MODE: "test" },
      labels: { team: "a", "traefik.enable": "true" },
      logging: { driver: "syslog" },
      ports: [
        { target: 80, published: "8080" },
        { target: 80, published: "8081", host_ip: "0.0.0.0" },
      ],
      networks: { back: { ipv4_address: "10.5.0.2" } },
      dns_search: ["corp"],
    },
    sidecar: { image: "shop/api:latest", network_mode: "service:api" },
    worker: { build: { context: "/shop", tags: ["shop/api:stable"] }, networks: { back: null } },
    db: { image: "postgres:16", networks: { back: null } },
  },
  networks: { back: { name: "production", external: true } },
  volumes: {
    data: { name: "production-data", external: true },
    share: { driver: "local", driver_opts: { type: "nfs", device: ":/export" } },
  },
};

const labels = { ours: "1" };
const made = (model = MODEL) =>
  privateModel(model, {
    project: "chaos-1",
    labels,
    images: planImages(model, "run1").images,
    mounts: {
      api: [{ type: "bind", source: "/co$t", target: "/a", read_only: true }],
      sidecar: [],
      worker: [],
      db: [],
    },
    volumes: {},
    networks: [{ key: "back", name: "chaos-1-back", hubAddress: "10.9.0.2" }],
    fileOf: (text) => `file of ${text}`,
  });

test("no name, port, tag or store of the user's is left", () => {
  const model = made();
  expect(JSON.stringify(model)).not.toMatch(/shop|production|808\d|nfs|syslog|traefik|10\.5\.0\.2/);
  expect(model).toMatchObject({
    name: "chaos-1",
    networks: { back: { name: "chaos-1-back" } },
    volumes: { data: { labels }, share: { labels } },
  });
  expect(model.services.api).toMatchObject({
    environment: { MODE: "test" },
    labels: { team: "a", ours: "1" },
    ports: [{ target: 80, host_ip: "127.0.0.1" }],
  });
});

test("the user's model is not changed", () => {
  const model = structuredClone(MODEL);
  made(model);
  expect(model).toStrictEqual(MODEL);
});

test("every service asks the hub, a sidecar through its owner's network", () => {
  const { api, sidecar } = made().services;
  const resolvConf = {
    target: "/etc/resolv.conf",
    read_only: true,
    source: expect.stringContaining("nameserver 10.9.0.2\nsearch corp\n"),
  };
  expect(api).toMatchObject({ dns: ["10.9.0.2"], volumes: [{ source: "/co$$t" }, resolvConf] });
  expect(sidecar).toMatchObject({ dns: undefined, volumes: [resolvConf] });
});

test("one build serves all that share it or run its image, under a tag of ours", () => {
  const { images, builds } = planImages(MODEL, "run1");
  expect(images).toEqual({
    api: expect.stringContaining("run1"),
    worker: images.api,
    sidecar: images.api,
    db: "postgres:16",
  });
  expect(Object.values(builds)).toMatchObject([{ image: images.api, build: { tags: undefined } }]);
});

test.each([
  [{ network_mode: "host" }, ["has network_mode: host"]],
  [{ pid: "container:other" }, ["has pid: container:other"]],
  [{ volumes: [{ type: "bind", source: "/srv/engine.sock", read_only: true }] }, ["mounts /srv/engine.sock"]],
  [
    {
      volumes: [
        { type: "bind", source: "/sys", read_only: true },
        { type: "bind", source: "/dev/null" },
      ],
      network_mode: "service:db",
    },
    [],
  ],
])("the ways out of %j", (service, ways) => {
  expect(escapesOf({ services: { api: service } }).map(({ how }) => how)).toEqual(ways);
});

test("the front door is the HTTP port that nothing depends on", () => {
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
