import dnsPacket from "dns-packet";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { Directory } from "../../src/hub/directory.ts";
import { askUpstream } from "../../src/hub/dns-server.ts";
import { Resolver } from "../../src/hub/resolver.ts";

vi.mock("../../src/hub/dns-server.ts", () => ({ askUpstream: vi.fn() }));

const [WEB, API, DB] = ["10.1.0.2", "10.1.0.3", "10.2.0.4"];
const on = (network, last, ...names) => {
  const prefix = network === "front" ? "10.1.0" : "10.2.0";
  return { network, address: `${prefix}.${last}`, shadows: [`${prefix}.10${last}`, `${prefix}.20${last}`], names };
};
const peer = (id, endpoints, aliases = {}) => ({
  id,
  service: endpoints[0].names[0],
  endpoints,
  aliases,
  resolvers: [],
  hosts: {},
});
const query = (name, type = "A") =>
  dnsPacket.encode({ type: "query", id: 6, flags: dnsPacket.RECURSION_DESIRED, questions: [{ name, type }] });

let directory;
let resolver;

beforeEach(() => {
  const networks = [
    { name: "front", subnet: "10.1.0.0/24", internal: false },
    { name: "back", subnet: "10.2.0.0/24", internal: true },
  ];
  directory = new Directory(networks, [
    peer("web", [on("front", 2, "web")]),
    peer("api", [on("front", 3, "api"), on("back", 3, "api")], { store: "db" }),
    peer("db", [on("back", 4, "db", "shop-db-1")]),
    peer("job1", [on("front", 5, "job")]),
    peer("job2", [on("front", 6, "job")]),
  ]);
  for (const { id } of directory.peers) directory.update(id, 100);
  resolver = new Resolver(directory, { freshen: async () => undefined });
  vi.mocked(askUpstream)
    .mockReset()
    .mockResolvedValue(
      dnsPacket.encode({ type: "response", answers: [{ type: "A", name: "outside.test", data: "192.0.2.1" }] }),
    );
});

async function ask(from, name, type) {
  const { rcode, answers } = dnsPacket.decode(await resolver.answer(query(name, type), from, "udp"));
  return rcode === "NOERROR" ? answers.map(({ data }) => data).toSorted((a, b) => a.localeCompare(b)) : rcode;
}

test.each([
  ["a name gives its shadow", API, "db", "A", ["10.2.0.104"]],
  ["so does any other name of it, in any case", API, "Shop-DB-1", "A", ["10.2.0.104"]],
  ["and a caller's own alias", API, "store", "A", ["10.2.0.104"]],
  ["the answer is on the shared network", DB, "api", "A", ["10.2.0.103"]],
  ["with no shared network there is no name", WEB, "db", "A", "NXDOMAIN"],
  ["a service's own name is its real address", DB, "db", "A", [DB]],
  ["replicas are all given", WEB, "job", "A", ["10.1.0.105", "10.1.0.106"]],
  ["a network without IPv6 has no such address", API, "db", "AAAA", []],
  ["a shadow has a reverse name", API, "104.0.2.10.in-addr.arpa", "PTR", ["db"]],
  ["a container that we did not start is placed by its subnet", "10.2.0.77", "db", "A", ["10.2.0.104"]],
  ["an internal network has no outside", DB, "outside.test", "A", "SERVFAIL"],
])("%s", async (_, from, name, type, answer) => {
  expect(await ask(from, name, type)).toEqual(answer);
  expect(askUpstream).not.toHaveBeenCalled();
});

test("a stopped service has no name, and a moved one its other shadow", async () => {
  directory.update("db", null);
  expect(await ask(API, "db")).toBe("NXDOMAIN");
  directory.update("db", 101).shadow = 1;
  expect(await ask(API, "db")).toEqual(["10.2.0.204"]);
});

test("once sealed, outside names are refused and reported, unless allowed", async () => {
  expect(await ask(API, "boot.test")).toEqual(["192.0.2.1"]);
  resolver.seal(["*.allowed.test"]);
  expect([await ask(API, "boot.test"), await ask(WEB, "mail.test"), await ask(API, "a.allowed.test")]).toEqual([
    "NXDOMAIN",
    "NXDOMAIN",
    ["192.0.2.1"],
  ]);
  expect(askUpstream).toHaveBeenCalledTimes(2);
  expect(resolver.takeRefusals()).toEqual([
    { service: "api", name: "boot.test", neededToBoot: true },
    { service: "web", name: "mail.test", neededToBoot: false },
  ]);
  expect(resolver.takeRefusals()).toEqual([]);
});

test("sealing gives the outside addresses that running containers learnt, but for those of allowed names", async () => {
  directory.peers[1].hosts = { "mail.test": ["192.0.2.5", "2001:db8::5"], "twin.test": ["192.0.2.1"], "db.test": [DB] };
  for (const name of ["mail.test", "twin.test", "db.test", "allowed.test"]) await ask(API, name);
  await ask(API, "mail.test", "AAAA");
  await ask(WEB, "other.test");
  directory.update("web", 101);
  expect(resolver.seal(["allowed.test"])).toEqual({ api: ["192.0.2.5"] });
  expect(resolver.seal(["allowed.test"])).toEqual({});
  expect(resolver.takeRefusals()).toEqual([{ service: "api", name: "mail.test", neededToBoot: false }]);
  expect([await ask(API, "mail.test"), await ask(API, "db.test")]).toEqual(["NXDOMAIN", ["10.2.0.104"]]);
});

test("a service's own DNS servers are tried in turn", async () => {
  directory.peers[1].resolvers = ["192.0.2.53", "192.0.2.54"];
  vi.mocked(askUpstream).mockResolvedValueOnce(undefined);
  expect(await ask(API, "outside.test")).toEqual(["192.0.2.1"]);
  expect(vi.mocked(askUpstream).mock.calls.map(([, server]) => server)).toEqual(["192.0.2.53", "192.0.2.54"]);
});

test("a silent upstream is a server failure", async () => {
  vi.mocked(askUpstream).mockResolvedValue(undefined);
  expect(await ask(API, "outside.test")).toBe("SERVFAIL");
});

test("any bytes get silence or a reply with their id, and never leave a sealed stack", async () => {
  resolver.seal([]);
  const damaged = fc.tuple(fc.nat(19), fc.nat(255)).map(([at, byte]) => query("db").fill(byte, at, at + 1));
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        damaged,
        fc.uint8Array({ maxLength: 64, size: "max" }).map((bytes) => Buffer.from(bytes)),
      ),
      async (bytes) => {
        const reply = await resolver.answer(bytes, API, "udp");
        if (reply) expect(dnsPacket.decode(reply)).toMatchObject({ type: "response", id: bytes.readUInt16BE(0) });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
  expect(askUpstream).not.toHaveBeenCalled();
  expect(await ask(API, "db")).toEqual(["10.2.0.104"]);
});
