// One stack with many Compose features runs twice at once: as the user would start it, and as our private copy.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import type { LinkFault } from "../../src/core/link-fault.ts";
import { bypassesOf } from "../../src/stack/docker/bypasses.ts";
import { isUp } from "../../src/stack/docker/containers.ts";
import { sidecarEvidence } from "../../src/stack/docker/sidecars.ts";
import { certificate } from "../certificate.ts";
import { agent, type Agent, PATIENCE_MS, SOON } from "./agent.ts";
import { type BareStack, startBareStack } from "./bare-stack.ts";
import { docker, ROOT } from "./project.ts";

const FOLDER = join(ROOT, "test/stacks/features");
const NAME = `user-${process.pid}`;
const ENV = { ...process.env, COMPOSE_PROJECT_NAME: NAME, TOKEN: "a token", EDITION: "old" };
const { cert, key } = certificate("db");
const WORKED = expect.any(Number);

let bare: BareStack;

function compose(...args: string[]): string {
  return execFileSync("docker", ["compose", "--profile", "dns", ...args], {
    cwd: FOLDER,
    env: ENV,
    encoding: "utf8",
    stdio: "pipe",
  });
}

function agents(portOf: (service: string, port: number) => number) {
  const at = (service: string, port = 8000) => agent(() => portOf(service, port));
  return { api: at("api"), db: at("db"), app: at("app"), sidecar: at("app", 8001), names: at("names") };
}

type Copy = ReturnType<typeof agents>;
const theirPorts = new Map<string, number>();
const theirs = agents((service, port) => {
  const entry = `${NAME}-${service === "db" ? "database" : `${service}-1`} ${port}`;
  if (!theirPorts.has(entry)) theirPorts.set(entry, Number(docker("port", ...entry.split(" ")).split(":")[1]));
  return theirPorts.get(entry)!;
});
const ours = agents((service, port) => bare.portOf(service, port));

/** The name under which the stack's own DNS server gives this address. */
const named = (address: unknown, domain = "corp.test") => `${String(address).replaceAll(".", "-")}.${domain}`;
const dbAddress = ({ api }: Copy) => api.act("variable", "DB_ADDRESS");

beforeAll(async () => {
  docker(
    "run",
    "--rm",
    "--volume",
    `${NAME}-kept:/kept`,
    "node:26-slim",
    "sh",
    "-c",
    "echo mine > /kept/file; chown 999 /kept; chmod 750 /kept",
  );
  compose("build", "base");
  compose("up", "--detach");
  bare = await startBareStack(
    FOLDER,
    { ...ENV, EDITION: "new" },
    { allow_hosts: ["*.allowed.test"], boot_hosts: ["*.corp.test", "outside.test"] },
  );
  for (const copy of [theirs, ours]) {
    for (const each of Object.values(copy)) await vi.waitFor(() => each.act("hostname"), SOON);
    await copy.db.act("listen", 6000, "db");
    await copy.db.act("listenTls", 6443, cert, key);
    await copy.db.act("listenUdp", 51_820);
    await copy.names.act("serveNames");
    for (const worker of [1, 2])
      await vi.waitFor(async () => expect(await copy.api.call(`${NAME}-worker-${worker}`)).toEqual(WORKED), SOON);
  }
});

afterAll(async () => {
  await bare?.remove();
  compose("down", "--timeout", "0");
  docker("volume", "rm", `${NAME}-kept`);
  docker("image", "rm", "--force", `${NAME}-api`, `${NAME}-base`);
});

describe("a link works as in the user's own stack, and a fault hits it in ours alone", () => {
  const via = (caller: Agent, host: unknown, port?: number) => caller.call(String(host), port);

  test.each<[string, string, (copy: Copy) => Promise<unknown>]>([
    [
      "by the service's name, from an image with no shell, no capability and a read-only root",
      "api -> db:5432",
      ({ api }) => api.call("db"),
    ],
    ["by an alias", "api -> db:5432", ({ api }) => api.call("alias")],
    ["by a hostname", "api -> db:5432", ({ api }) => api.call("db-host")],
    [
      "by a hostname that was asked of 127.0.0.11",
      "api -> db:5432",
      async ({ api }) => via(api, await api.act("askDocker", "db-host")),
    ],
    ["by a link", "api -> db:5432", ({ api }) => api.call("linked")],
    ["by a container_name", "api -> db:5432", ({ api }) => api.call(`${NAME}-database`)],
    ["by a name in extra_hosts for a static address", "api -> db:5432", ({ api }) => api.call("static.test")],
    [
      "by a port that is published on the host",
      "api -> db:5432",
      ({ api }) => api.call("host.docker.internal", 18_432),
    ],
    ["over IPv6", "api -> db:5432", ({ api }) => api.call("db", 5432, { family: 6 })],
    ["over TLS, with the certificate checked", "api -> db:6443", ({ api }) => api.call("db", 6443, { ca: cert })],
    ["to a service that binds to its own name", "api -> db:6000", ({ api }) => api.call("db", 6000)],
    ["over UDP, to a high port", "api -> db:51820/udp", ({ api }) => api.act("datagram", "db", 51_820, 1000)],
    ["on an internal network, to replicas that publish no port", "api -> worker:5432", ({ api }) => api.call("worker")],
    ["to a sidecar", "api -> app:3500", ({ api }) => api.call("app", 3500)],
    ["from a sidecar", "app -> db:5432", ({ sidecar }) => sidecar.call("db")],
    ["to a service in a profile", "api -> names:5432", ({ api }) => api.call("names")],
    [
      "by a name from the caller's own dns",
      "app -> db:5432",
      async (copy) => via(copy.app, named(await dbAddress(copy))),
    ],
  ])("%s", async (_, link, call) => {
    await expect.poll(() => call(ours), SOON).toEqual(WORKED);
    const hit = await bare.under(link, { type: "latency", ms: 150, flow: "to-client" }, async () => {
      const [ourMs, theirMs] = await Promise.all([call(ours), call(theirs)]);
      expect(ourMs).toBeGreaterThanOrEqual(150);
      expect(theirMs).toEqual(WORKED);
    });
    expect(hit.connections).toBe(1);
  });
});

test.each<[string, (copy: Copy) => Promise<unknown>, unknown]>([
  ["env_file", ({ api }) => api.act("variable", "GREETING"), "costs $5"],
  ["a secret from a file", ({ api }) => api.act("read", "/run/secrets/from-file"), "GREETING='costs $5'\n"],
  ["a secret from a variable", ({ app }) => app.act("read", "/run/secrets/from-variable"), "a token"],
  ["a config from a file", ({ api }) => api.act("read", "/config"), "GREETING='costs $5'\n"],
  ["a config that is written out", ({ app }) => app.act("read", "/config"), "costs $5"],
  ["the data of an external volume", ({ db }) => db.act("read", "/kept/file"), "mine\n"],
  ["a hostname", ({ db }) => db.act("hostname"), "Db-Host"],
  ["a missing shell", ({ api }) => api.act("read", "/bin/sh"), "ENOENT"],
  ["an outside name in extra_hosts", ({ api }) => api.act("lookUp", "outside.test"), "192.0.2.7"],
  ["a closed port, over IPv6", ({ api }) => api.call("db", 9, { family: 6 }), "ECONNREFUSED"],
  [
    "a certificate for another name",
    ({ api }) => api.call("alias", 6443, { ca: cert }),
    "ERR_TLS_CERT_ALTNAME_INVALID",
  ],
  ["a name on a network that is not shared", async ({ db }) => typeof (await db.open("worker", 5432, 300)), "string"],
  ["a health check that others wait for", ({ db }) => db.act("read", "/tried"), ""],
])("%s is as in the user's own stack", async (_, ask, answer) => {
  expect([await ask(theirs), await ask(ours)]).toEqual([answer, answer]);
});

test("only the services of the chosen profiles run", () => {
  expect(bare.stack.services).toEqual(["api", "app", "db", "names", "sidecar", "worker"]);
});

test("a build on another service's tag gets today's build of it, and the user's tag stays", async () => {
  expect(await ours.api.act("variable", "EDITION")).toBe("new");
  expect(docker("image", "inspect", "--format", "{{.Config.Env}}", `${NAME}-base`)).toContain("EDITION=old");
});

test("an external volume keeps its owner and mode, and our writes never reach it", async () => {
  const command = ["sh", "-c", "echo ours > /kept/file; stat -c '%u %a' /kept"];
  const { stdout } = (await bare.stack.exec("db", command, {}, AbortSignal.timeout(PATIENCE_MS)))!;
  expect(stdout.bytes().toString()).toBe("999 750\n");
  expect([await theirs.db.act("read", "/kept/file"), await ours.db.act("read", "/kept/file")]).toEqual([
    "mine\n",
    "ours\n",
  ]);
});

test("static addresses that the user's own stack has move together, wherever the file names them", async () => {
  const address = await dbAddress(ours);
  expect(address).toMatch(/^(?!10\.231\.8\.).*\.9$/);
  expect([await ours.db.act("lookUp", "db", 4), await ours.db.act("lookUp", "db", 6)]).toEqual([
    address,
    expect.stringMatching(/^(?!fd31:8:).*::9$/),
  ]);
});

test.each<[LinkFault, string]>([
  [{ type: "refuse" }, "ECONNREFUSED"],
  [{ type: "partition" }, "timed out"],
])("$type stops a connect over IPv6", async (fault, error) => {
  const hit = await bare.under("api -> db:5432", fault, async () =>
    expect(await ours.api.open("db", 5432, 700, { family: 6 })).toBe(error),
  );
  expect(hit.connections).toBeGreaterThan(0);
  expect(await ours.api.call("db", 5432, { family: 6 })).toEqual(WORKED);
});

test("a service's own DNS server is a link like any other", async () => {
  const lookUp = () => ours.app.act("resolve", named("192.0.2.1"), 300);
  const hit = await bare.under("app -> names:53/udp", { type: "blackhole" }, async () =>
    expect(await lookUp()).toBe("ETIMEOUT"),
  );
  expect(hit.connections).toBeGreaterThan(0);
  await expect.poll(lookUp, SOON).toBe("192.0.2.1");
});

test("literal addresses and shared loopback work, get no fault, and are listed, even once closed", async () => {
  expect(await bypassesOf(bare.stack)).toEqual([]);
  const address = String(await dbAddress(ours));
  const hit = await bare.under("api -> db:9187", { type: "connection-reset" }, async () =>
    expect(await ours.api.call(address, 9187)).toEqual(WORKED),
  );
  expect(hit.connections).toBe(0);
  expect([await ours.app.call("localhost", 3500), await ours.sidecar.call("127.0.0.1")]).toEqual([WORKED, WORKED]);
  await Promise.all([ours.api.act("closeAll"), ours.app.act("closeAll")]);
  expect(await bypassesOf(bare.stack)).toEqual(["api -> db:9187", "app -> sidecar:3500", "sidecar -> app:5432"]);
});

test("once ready, an outside host is refused by extra_hosts, by a service's own dns, and by an address learnt during boot", async () => {
  // A port that the user's own stack publishes stands in for the outside world.
  const outside = docker("network", "inspect", "--format", "{{(index .IPAM.Config 0).Gateway}}", "bridge");
  const connection = await ours.app.open(named(outside), 18_432);
  expect(await ours.app.ping(connection)).toEqual(WORKED);
  await bare.stack.seal();
  expect([await ours.app.open(outside, 18_432), await ours.app.ping(connection)]).toEqual([
    "ECONNREFUSED",
    "ECONNRESET",
  ]);
  expect([await ours.app.act("lookUp", named(outside)), await ours.api.act("lookUp", "outside.test")]).toEqual([
    "ENOTFOUND",
    "ENOTFOUND",
  ]);
  expect((await bare.stack.outsideCalls()).filter(({ outcome }) => outcome === "refused")).toEqual(
    expect.arrayContaining([
      { service: "app", host: named(outside), outcome: "refused", connections: 2, neededToBoot: true },
      // An earlier test only looked it up, which may be all that a boot does.
      { service: "api", host: "outside.test", outcome: "refused", connections: 1, neededToBoot: true },
    ]),
  );
  expect(await ours.app.act("lookUp", named("192.0.2.9", "allowed.test"))).toBe("192.0.2.9");
  expect(await ours.app.call(named(await dbAddress(ours)))).toEqual(WORKED);
});

test("a fault on a service hits the replica that is in use, and the other goes on serving", async () => {
  const { stack, hub } = bare;
  const running = () => stack.containers.of("worker").filter(isUp).length;
  for (const replica of [1, 2]) {
    const name = `${NAME}-worker-${replica}`;
    const connection = await ours.api.open(name);
    // The second time, a trap tells which is in use, though the other has had a connection since.
    const trap = replica === 2 ? await hub.call("trap", "api -> worker:5432", 1, "to-client") : undefined;
    await ours.api.ping(connection, 200);
    if (trap) await ours.api.call(`${NAME}-worker-1`);
    await stack.kill("worker");
    if (trap) await hub.call("lift", trap);
    expect([running(), await ours.api.open(name), await ours.api.call("worker")]).toEqual([1, "ENOTFOUND", WORKED]);
    await stack.start("worker");
    await expect.poll(() => ours.api.call(name), SOON).toEqual(WORKED);
  }
});

test("after a crash, the restart policy brings a service back at the same URL and still intercepted, and its sidecar's loss is explained", async () => {
  const { stack } = bare;
  await ours.app.act("crash").catch(() => undefined);
  await expect.poll(() => ours.app.call("db"), SOON).toEqual(WORKED);
  expect(stack.containers.crashes).toEqual([{ service: "app", exit_code: 1 }]);
  await bare.under("app -> db:5432", { type: "refuse" }, async () =>
    expect(await ours.app.open("db", 5432, PATIENCE_MS, { family: 4 })).toBe("ECONNREFUSED"),
  );
  expect(await ours.app.call("127.0.0.1", 3500)).toBe("ECONNREFUSED");
  expect(sidecarEvidence(stack.containers.all)).toEqual([expect.stringContaining("sidecar shares the network of app")]);
});

test("a sidecar that is healed before its owner starts once the owner has", async () => {
  const { stack } = bare;
  for (const verb of ["kill", "start"] as const) for (const service of ["sidecar", "app"]) await stack[verb](service);
  await expect.poll(() => ours.api.call("app", 3500), SOON).toEqual(WORKED);
  expect(sidecarEvidence(stack.containers.all)).toEqual([]);
});

test("the user's own stack, once attached to, gets its sidecar back", async () => {
  const { stack, remove } = await startBareStack(FOLDER, ENV, { attach: true });
  try {
    await stack.kill("app");
    await stack.start("app");
    expect(sidecarEvidence(stack.containers.all)).toHaveLength(1);
  } finally {
    await remove();
  }
  await expect.poll(() => theirs.api.call("app", 3500), SOON).toEqual(WORKED);
});
