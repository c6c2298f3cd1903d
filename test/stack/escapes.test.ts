import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { escapeRefusals, escapesOf } from "../../src/stack/docker/escapes.ts";
import { withOwnReferences } from "../../src/stack/docker/references.ts";
import { folderWith } from "../config/files.ts";

const bind = (source, read_only = false) => ({ type: "bind", source, read_only });
const waysOut = (model) => escapesOf(withOwnReferences(model)).map(({ how }) => how);

test.each(["named volume", "symlink"])("a live folder behind a %s is a way out", (how) => {
  const live = join(folderWith({ "engine.sock/a": "" }), "engine.sock");
  symlinkSync(live, `${live}-link`);
  const mount = how === "symlink" ? bind(`${live}-link`) : { type: "volume", source: "v", target: "/a" };
  const model = {
    services: { api: { volumes: [mount] } },
    volumes: { v: { driver_opts: { type: "none", o: "bind", device: live } } },
  };
  expect(waysOut(model)).toEqual([expect.stringContaining("engine.sock")]);
});

test("a socket in a read-only folder is a way out, unless the folder is seen through an overlay", async () => {
  const folder = folderWith();
  const socket = join(folder, ".s.PGSQL.5432");
  const server = createServer().listen(socket);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const [reader, writer] = [true, false].map((isReadOnly) => ({ volumes: [bind(folder, isReadOnly)] }));
  expect(waysOut({ services: { reader } })).toEqual([`mounts ${socket}`]);
  expect(waysOut({ services: { reader, writer } })).toEqual([]);
});

test("a sidecar of a service on the host's network can change that network too", () => {
  const services = { api: { network_mode: "host" }, vpn: { network_mode: "service:api", cap_add: ["NET_ADMIN"] } };
  expect(escapeRefusals({ services }, { ports: [] }, ["api"])).toEqual([
    expect.stringContaining("vpn may change the host's network"),
  ]);
});

test.each([
  [{ network_mode: "host" }, ["has network_mode: host"]],
  [{ privileged: true }, ["is privileged"]],
  [{ pid: "container:other" }, ["has pid: container:other"]],
  [{ network_mode: "container:other" }, ["has network_mode: container:other"]],
  [{ volumes: [bind("/srv/engine.sock", true)] }, ["mounts /srv/engine.sock"]],
  [{ volumes: [bind("/sys", true), bind("/dev/null")], network_mode: "service:db" }, []],
  [{ network_mode: "container:vpn", pid: "container:shop-db-1", volumes_from: ["container:vpn:ro"] }, []],
  [{ network_mode: "bridge", external_links: ["other:alias"] }, []],
])("the ways out of %j", (api, ways) => {
  expect(waysOut({ name: "shop", services: { api, db: {}, tunnel: { container_name: "vpn" } } })).toEqual(ways);
});

test("a container or network that is named as Docker knows it becomes the stack's own", () => {
  const { services, networks } = withOwnReferences({
    name: "shop",
    services: {
      tunnel: { container_name: "vpn", network_mode: "bridge" },
      client: { network_mode: "container:vpn", volumes_from: ["container:vpn:ro"] },
      web: { network_mode: "shop_back", external_links: ["vpn:way", "elsewhere"] },
    },
    networks: { back: { name: "shop_back" } },
  });
  expect(services).toMatchObject({
    tunnel: { network_mode: undefined, networks: { "docker-bridge": null } },
    client: { network_mode: "service:tunnel", volumes_from: ["tunnel:ro"], depends_on: { tunnel: {} } },
    web: { networks: { back: null }, links: ["tunnel:way"], external_links: undefined },
  });
  // People use external_links to get round a cycle of dependencies.
  expect(services.web.depends_on).toBeUndefined();
  expect(Object.keys(networks)).toEqual(["back", "docker-bridge"]);
});

const IDLE = { ports: [22, 53, 40_000], engine: { socket: "/srv/engine.sock", containers: [] } };
const BUSY = { ports: [22, 5432], engine: { socket: "/srv/engine.sock", containers: ["mine"] } };
const HOST = { network_mode: "host" };
const SOCKET = { volumes: [bind("/srv/engine.sock")] };

test.each([
  ["the host's network, on an idle machine", HOST, IDLE, "cannot keep it from outside hosts"],
  ["the engine's socket, on an idle machine", SOCKET, IDLE, "your stopped containers, images and volumes"],
  ["the host's network, beside a server", HOST, BUSY, "from what runs on this machine"],
  ["the engine's socket, beside a container", SOCKET, BUSY, "what you have running (container mine)"],
  ["the host's network, where we cannot look", HOST, {}, "cannot keep it from outside hosts"],
  ["any other socket", { volumes: [bind("/srv/other.sock")] }, IDLE, "cannot isolate"],
])("%s", (_, api, machine, refusal) => {
  const model = { services: { api } };
  expect(escapeRefusals(model, machine, [])).toEqual([expect.stringContaining(refusal)]);
  expect(escapeRefusals(model, machine, ["api"])).toEqual([]);
});

test("the power to change the host's network is a refusal of its own", () => {
  const model = { services: { api: { ...HOST, cap_add: ["NET_ADMIN"] } } };
  expect(escapeRefusals(model, IDLE, [])).toEqual([
    expect.stringContaining("has network_mode: host"),
    expect.stringContaining("may change the host's network, which a private stack cannot isolate"),
  ]);
  expect(escapeRefusals(model, IDLE, ["api"])).toEqual([]);
});

test("beside the host's network, a published port that is in use is refused whatever is allowed", () => {
  const db = { ports: [{ target: 5432, published: "5432" }] };
  expect(escapeRefusals({ services: { api: HOST, db } }, BUSY, ["api"])).toEqual([
    expect.stringContaining("listens on 5432"),
  ]);
  expect(escapeRefusals({ services: { api: SOCKET, db } }, BUSY, ["api"])).toEqual([]);
});
