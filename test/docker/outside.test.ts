// The outside is played by echo servers of this process, on the machine's addresses of bridges that the stack is not on.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { Engine } from "../../src/stack/docker/engine.ts";
import { hubImage } from "../../src/stack/docker/hub-image.ts";
import { agent, type Answer, PATIENCE_MS, SOON } from "./agent.ts";
import { type BareStack, startBareStack } from "./bare-stack.ts";
import { docker, ROOT } from "./project.ts";

vi.mock("../../src/stack/docker/hub-image.ts", { spy: true });

const NAME = `outside-${process.pid}`;
const NETWORKS = ["closed", "open", "boot"].map((name) => `${NAME}-${name}`);
const PORT = 19_099;
const [CLOSED, OPEN, AT_BOOT] = [1, 2, 3].map((number) => ({ 4: `10.231.2${number}.1`, 6: `fd31:2${number}::1` }));
/** In the user's own stack this would be the machine. */
const STACK_GATEWAY = "10.231.20.1";
const ALLOWED = ["*.allowed.test", OPEN[6], "host.docker.internal"];
const WORKED = expect.any(Number);

const folder = mkdtempSync(join(tmpdir(), "chaos-outside-"));
const mocks: { close(): unknown }[] = [];
const leaks: string[] = [];
let machine: string;
let bare: BareStack;
const api = agent(() => bare.portOf("api"));

async function echoOn(address: string): Promise<void> {
  const heard = (): unknown => Object.values(CLOSED).includes(address) && leaks.push(address);
  const tcp = createServer((socket) => (heard(), socket.on("error", () => undefined).pipe(socket)));
  const udp = createSocket(address.includes(":") ? "udp6" : "udp4");
  udp.on("message", (datagram, from) => (heard(), udp.send(datagram, from.port, from.address)));
  mocks.push(tcp, udp);
  await Promise.all([once(tcp.listen(PORT, address), "listening"), once(udp.bind(PORT, address), "listening")]);
}

async function start(config: object): Promise<void> {
  bare = await startBareStack(folder, process.env, config);
  await vi.waitFor(() => api.act("hostname"), SOON);
}

const call = (host: string): Promise<Answer> => api.call(host, PORT);
const datagram = (host: string): Promise<Answer> => api.act("datagram", host, PORT, PATIENCE_MS);
const calls = async (): Promise<string[]> =>
  (await bare.stack.outsideCalls())
    .map((one) => `${one.service} ${one.outcome} ${one.host} x${one.connections}${one.neededToBoot ? " boot" : ""}`)
    .toSorted();

beforeAll(async () => {
  machine = docker("network", "inspect", "--format", "{{(index .IPAM.Config 0).Gateway}}", "bridge");
  for (const [index, mock] of [CLOSED, OPEN, AT_BOOT].entries()) {
    const subnets = ["--subnet", mock[4].replace(/1$/, "0/24"), "--subnet", mock[6].replace(/1$/, "/64")];
    docker("network", "create", "--ipv6", ...subnets, NETWORKS[index]);
  }
  // A bridge has no IPv6 address until something is connected to it.
  docker(
    "run",
    "--detach",
    "--name",
    `${NAME}-idle`,
    ...NETWORKS.map((name) => `--network=${name}`),
    "node:26-slim",
    "sleep",
    "600",
  );
  for (const address of [CLOSED, OPEN, AT_BOOT].flatMap(Object.values)) await vi.waitFor(() => echoOn(address), SOON);
  await echoOn(machine);
  cpSync(join(ROOT, "test/stacks/links/peer.mjs"), join(folder, "peer.mjs"));
  const dialAtOnce = `net.connect(${PORT}, "${CLOSED[4]}").on("error", () => import("/peer.mjs"))`;
  const service = {
    image: "node:26-slim",
    command: ["node", "--eval", dialAtOnce],
    volumes: ["./peer.mjs:/peer.mjs:ro"],
    ports: ["127.0.0.1::8000"],
    dns_search: ["corp.test"],
    extra_hosts: [
      `db.closed.test:${CLOSED[4]}`,
      `pay.allowed.test:${OPEN[4]}`,
      `licence.test:${AT_BOOT[4]}`,
      "host.docker.internal:host-gateway",
      "machine.test:host-gateway",
    ],
  };
  const network = { enable_ipv6: true, ipam: { config: [{ subnet: "10.231.20.0/24" }] } };
  writeFileSync(
    join(folder, "compose.yaml"),
    stringify({ services: { api: service }, networks: { default: network } }),
  );
});

afterAll(() => {
  for (const mock of mocks) mock.close();
  docker("rm", "--force", `${NAME}-idle`);
  docker("network", "rm", ...NETWORKS);
  rmSync(folder, { recursive: true });
});

describe("with iptables", () => {
  beforeAll(() => start({ allow_hosts: ALLOWED, boot_hosts: ["licence.test", AT_BOOT[6], STACK_GATEWAY] }));
  afterAll(() => bare?.remove());

  test("a host is refused from the first packet, by name and by address, every time and at once", async () => {
    expect(await calls()).toEqual([`api refused ${CLOSED[4]} x1`]);
    const startMs = performance.now();
    for (let round = 0; round < 20; round += 1)
      for (const address of Object.values(CLOSED))
        expect([await call(address), await datagram(address)]).toEqual(["ECONNREFUSED", "ECONNREFUSED"]);
    // A refusal that came only after a packet was sent again would take a second each.
    expect(performance.now() - startMs).toBeLessThan(10_000);
    expect([await call("db.closed.test"), await call("machine.test")]).toEqual(["ENOTFOUND", "ECONNREFUSED"]);
    expect(await calls()).toEqual([
      `api refused ${CLOSED[4]} x41`,
      "api refused db.closed.test x1",
      `api refused ${CLOSED[6]} x40`,
      "api refused machine.test x1",
    ]);
    expect([leaks, await bare.stack.unavailableFaults()]).toEqual([[], []]);
  });

  test("boot_hosts are open until the stack is ready, and allow_hosts for good", async () => {
    await echoOn(STACK_GATEWAY.replace(/1$/, "254"));
    const [forGood, forBoot] = [
      ["pay.allowed.test", OPEN[6], "host.docker.internal"],
      ["licence.test", AT_BOOT[6], STACK_GATEWAY],
    ];
    const [kept, cut] = [await api.open("pay.allowed.test", PORT), await api.open("licence.test", PORT)];
    for (const host of [...forGood, ...forBoot]) expect(await call(host), host).toEqual(WORKED);
    await bare.stack.seal();

    expect([await api.ping(kept), await api.ping(cut)]).toEqual([WORKED, "ECONNRESET"]);
    for (const host of forGood) expect(await datagram(host), host).toEqual(WORKED);
    expect(await call("licence.test")).toBe("ENOTFOUND");
    for (const host of [AT_BOOT[4], AT_BOOT[6], STACK_GATEWAY]) expect(await call(host), host).toBe("ECONNREFUSED");
    expect((await calls()).filter((line) => line.endsWith("boot"))).toEqual([
      `api reached ${STACK_GATEWAY} x1 boot`,
      `api reached ${OPEN[6]} x2 boot`,
      `api reached ${AT_BOOT[6]} x1 boot`,
      "api reached host.docker.internal x2 boot",
      "api reached licence.test x2 boot",
      "api reached pay.allowed.test x3 boot",
      `api refused ${STACK_GATEWAY} x1 boot`,
      `api refused ${AT_BOOT[6]} x1 boot`,
      "api refused licence.test x2 boot",
    ]);
  });

  test("it stays closed after a restart, and once the hub has died", async () => {
    await bare.stack.kill("api");
    await bare.stack.start("api");
    await vi.waitFor(() => api.act("hostname"), SOON);
    expect(await calls()).toContain(`api refused ${CLOSED[4]} x42`);
    docker("kill", `${bare.stack.project}-hub`);
    for (const address of Object.values(CLOSED)) expect(await api.open(address, PORT, 300)).toBeTypeOf("string");
    expect(leaks).toEqual([]);
  });
});

describe("with an iptables that does not work", () => {
  beforeAll(async () => {
    const engine = await Engine.connect(process.env);
    const image = await hubImage(engine, { env: process.env }).finally(() => engine.close());
    docker("create", "--name", NAME, image, "node");
    docker("commit", "--change", "ENV XTABLES_LIBDIR=/nowhere", NAME, NAME);
    docker("rm", NAME);
    vi.mocked(hubImage).mockResolvedValueOnce(NAME);
    await start({ allow_hosts: ["pay.allowed.test"], boot_hosts: ["licence.test", AT_BOOT[6]] });
  });
  afterAll(async () => {
    await bare?.remove();
    docker("image", "rm", NAME);
  });

  test("routes keep the outside closed, and refuse is named as a fault that cannot be made", async () => {
    expect([await call("licence.test"), await call(AT_BOOT[6])]).toEqual([WORKED, WORKED]);
    await bare.stack.seal();
    expect(await call("pay.allowed.test")).toEqual(WORKED);
    for (const address of [...Object.values(AT_BOOT), ...Object.values(CLOSED), machine])
      expect(await call(address), address).toMatch(/^E(HOST|NET)UNREACH$/);
    expect(leaks).toEqual([]);
    expect(await bare.stack.unavailableFaults()).toEqual([
      { fault: "refuse", why: expect.stringContaining("iptables") },
    ]);
    await expect(bare.hub.call("inject", "api -> db:5432", { type: "refuse" })).rejects.toThrow("cannot be made here");
  });
});
