import { expect, test } from "vitest";
import { planImages } from "../../src/stack/docker/image-plan.ts";
import { privateModel } from "../../src/stack/docker/private-model.ts";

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
    allowHosts: ["*.allowed.test"],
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
    source: "chaos-scratch",
    volume: { subpath: expect.stringContaining("nameserver 10.9.0.2\nsearch corp\n") },
  };
  expect(api).toMatchObject({ dns: ["10.9.0.2"], volumes: [{ source: "/co$$t" }, resolvConf] });
  expect(sidecar).toMatchObject({ dns: undefined, volumes: [resolvConf] });
});

test("the stack's own router is told our network's name", () => {
  const router = { networks: { back: null }, volumes: [{ type: "bind", source: "/nowhere/docker.sock" }] };
  expect(made({ ...MODEL, services: { ...MODEL.services, db: router } }).services.api.labels).toMatchObject({
    "traefik.enable": "true",
    "traefik.docker.network": "chaos-1-back",
  });
});

test("extra_hosts stay in the container only if they lead to itself or are allowed", () => {
  const extra_hosts = [
    "self=127.0.0.1",
    "six:[::1]",
    "mail.test=192.0.2.1",
    "pay.allowed.test:192.0.2.2",
    "host=host-gateway",
  ];
  expect(made({ ...MODEL, services: { db: { ...MODEL.services.db, extra_hosts } } }).services.db.extra_hosts).toEqual([
    "self=127.0.0.1",
    "six:[::1]",
    "pay.allowed.test:192.0.2.2",
  ]);
});
