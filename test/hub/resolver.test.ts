import dnsPacket from "dns-packet";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { Border } from "../../src/hub/border.ts";
import { Directory } from "../../src/hub/directory.ts";
import { askUpstream } from "../../src/hub/dns-server.ts";
import { OutsideCalls } from "../../src/hub/outside-calls.ts";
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
let border;
let calls;
let admitted;
let counts;

function openFor(always, atBoot = []) {
  [admitted, counts] = [[], []];
  border = new Border({ admit: async (addresses) => void (admitted = addresses) }, { always, atBoot }, []);
  calls = new OutsideCalls(directory, () => counts);
  resolver = new Resolver(directory, { freshen: async () => undefined }, { border, calls, machine: ["192.0.2.99"] });
}

const listed = () => calls.list().map((call) => Object.values(call).join(" "));

beforeEach(() => {
  const networks = [
    { name: "front", subnet: "10.1.0.0/24", hubAddress: "10.1.0.253", internal: false, exits: [] },
    { name: "back", subnet: "10.2.0.0/24", hubAddress: "10.2.0.253", internal: true, exits: [] },
  ];
  directory = new Directory(networks, [
    peer("web", [on("front", 2, "web")]),
    peer("api", [on("front", 3, "api"), on("back", 3, "api")], { store: "db" }),
    peer("db", [on("back", 4, "db", "shop-db-1")]),
    peer("job1", [on("front", 5, "job")]),
    peer("job2", [on("front", 6, "job")]),
  ]);
  for (const { id } of directory.peers) directory.update(id, 100);
  openFor(["outside.test"]);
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

test("outside names are refused and listed from the start, unless they are open for good or for the boot", async () => {
  openFor(["*.allowed.test"], ["boot.test"]);
  expect([await ask(API, "boot.test"), await ask(WEB, "mail.test")]).toEqual([["192.0.2.1"], "NXDOMAIN"]);
  counts = [{ from: API, to: "192.0.2.1", outcome: "reached", connections: 3 }];
  await border.seal();
  calls.endBoot();
  expect([await ask(API, "boot.test"), await ask(API, "a.allowed.test")]).toEqual(["NXDOMAIN", ["192.0.2.1"]]);
  expect(askUpstream).toHaveBeenCalledTimes(2);
  counts[0].connections = 5;
  expect(listed()).toEqual([
    "web mail.test refused 1 false",
    "api boot.test reached 3 true",
    "api boot.test refused 1 true",
    "api a.allowed.test reached 2 false",
  ]);
});

test("sealing closes the addresses that were learnt during boot, but for those of allowed names", async () => {
  openFor(["allowed.test", "2001:db8:0::7"], ["mail.test", "twin.test", "2001:db8:0::8"]);
  directory.peers[1].hosts = { "mail.test": ["192.0.2.5", "2001:db8::5"], "twin.test": ["192.0.2.1"], "db.test": [DB] };
  for (const name of ["mail.test", "twin.test", "db.test", "allowed.test"]) await ask(API, name);
  await ask(API, "mail.test", "AAAA");
  expect(admitted).toEqual(["192.0.2.1", "192.0.2.5", "2001:db8::5", "2001:db8::7", "2001:db8::8"]);
  await border.seal();
  expect(admitted).toEqual(["192.0.2.1", "2001:db8::7"]);
  expect([await ask(API, "mail.test"), await ask(API, "db.test")]).toEqual(["NXDOMAIN", ["10.2.0.104"]]);
  openFor(["*"], ["mail.test"]);
  await border.seal();
  expect(admitted).toBe("all");
});

test("a name in extra_hosts resolves if its address is allowed, and the machine's name while the machine is", async () => {
  openFor(["192.0.2.5"], ["host.docker.internal"]);
  directory.peers[1].hosts = { "mail.test": ["192.0.2.5"], "host.docker.internal": ["10.1.0.253"] };
  expect([await ask(API, "mail.test"), await ask(API, "host.docker.internal")]).toEqual([
    ["192.0.2.5"],
    ["192.0.2.99"],
  ]);
  await border.seal();
  expect([await ask(API, "host.docker.internal"), admitted]).toEqual([["10.1.0.253"], ["192.0.2.5"]]);
});

test("A and AAAA are one refusal, and a name with a search domain added is no further host", async () => {
  openFor(["found.corp.test"]);
  directory.peers[1].searchDomains = ["corp.test"];
  for (const name of [
    "mail.test.corp.test",
    "mail.test",
    "mail.test",
    "db.corp.test",
    "found",
    "found.corp.test",
    "own.corp.test",
  ])
    for (const type of ["A", "AAAA"]) await ask(API, name, type);
  expect(listed()).toEqual(["api mail.test refused 2 false", "api own.corp.test refused 1 false"]);
});

test("names without end take no more room than the limit", async () => {
  for (let number = 0; number < 2100; number += 1) await ask(API, `${number}.test`);
  expect(calls.list()).toHaveLength(2000);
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
  openFor([], ["outside.test"]);
  await border.seal();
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
