import dnsPacket, { type DecodedPacket, type RecordType } from "dns-packet";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { LinkFault } from "../../src/core/link-fault.ts";
import { queryFate, readQuery } from "../../src/relay/faults/dns.ts";
import { Link } from "../../src/relay/link.ts";
import { listenUdp } from "../../src/relay/udp.ts";
import { closedPort, elapsedMs, FOREVER_MS, HOST, settle, udpRig, udpSocket, until } from "./rig.ts";

test("several replies to one datagram all pass", async () => {
  const { link, send, replies } = await udpRig(() => ["one", "two", "three"].map((text) => Buffer.from(text)));
  send("go");
  await until(() => replies.length === 3);
  expect(replies.map(String)).toEqual(["one", "two", "three"]);
  expect(link.traffic).toEqual({ connections: 1, open: 1, bytes: 13, exchanges: 1 });
});

test.each<LinkFault>([
  { type: "latency", flow: "both", ms: 50 },
  { type: "jitter", flow: "both", min_delay_ms: 50, max_delay_ms: 60 },
])("$type delays a datagram each way", async (fault) => {
  const { link, send, replies } = await udpRig();
  const { hit } = link.add(fault);
  expect(await elapsedMs(() => (send("ping"), until(() => replies.length === 1)))).toBeGreaterThanOrEqual(100);
  expect(hit).toEqual({ connections: 1, bytes: 8 });
});

test("a lift lets delayed datagrams go, in order", async () => {
  const { link, send, replies } = await udpRig();
  const fault = link.add({ type: "latency", ms: FOREVER_MS });
  for (const text of "abc") send(text);
  await until(() => fault.hit.bytes === 3);
  fault.lift();
  await until(() => replies.length === 3);
  expect(replies.join("")).toBe("abc");
});

test.each([
  ["to-upstream", "kept"],
  ["to-client", "lostkept"],
] as const)("a blackhole %s loses datagrams for good", async (flow, seenByUpstream) => {
  const { link, send, requests, replies } = await udpRig();
  const fault = link.add({ type: "blackhole", flow });
  send("lost");
  await until(() => fault.hit.bytes === 4);
  fault.lift();
  send("kept");
  await until(() => replies.length === 1);
  expect([requests.join(""), replies.join("")]).toEqual([seenByUpstream, "kept"]);
});

test("an upstream that is gone is reported, and ends the session", async () => {
  const route = { link: new Link("gone", 1), host: HOST, port: await closedPort() };
  const onUnreachable = vi.fn();
  const listener = await listenUdp({ host: HOST, port: 0, route: () => route, onUnreachable });
  onTestFinished(() => listener.destroy());
  (await udpSocket()).socket.send("anyone?", listener.port, HOST);
  await until(() => onUnreachable.mock.calls.length === 1);
  expect(route.link.traffic.open).toBe(0);
});

describe("dns", () => {
  const query = (name = "db", type: RecordType = "A"): Buffer =>
    dnsPacket.encode({ type: "query", id: 77, flags: dnsPacket.RECURSION_DESIRED, questions: [{ type, name }] });

  async function ask(faults: LinkFault[], packet = query()): Promise<DecodedPacket & { forwarded: boolean }> {
    const { link, send, requests, replies } = await udpRig();
    for (const fault of faults) link.add(fault);
    send(packet);
    await until(() => replies.length === 1);
    return { ...dnsPacket.decode(replies[0]!), forwarded: requests.length > 0 };
  }

  test.each([
    ["serv-fail", "SERVFAIL", false],
    ["nx-domain", "NXDOMAIN", false],
    ["refused", "REFUSED", false],
    ["empty-answer", "NOERROR", false],
    ["truncated", "NOERROR", true],
  ] as const)("%s answers %s in the upstream's place", async (name, rcode, flag_tc) => {
    expect(await ask([{ type: "dns", case: name }])).toMatchObject({
      id: 77,
      rcode,
      flag_tc,
      flag_qr: true,
      flag_rd: true,
      flag_ra: true,
      questions: [{ name: "db", type: "A" }],
      answers: [],
      forwarded: false,
    });
  });

  test("random-a makes up an address, and only for an A question", async () => {
    const fault = { type: "dns", case: "random-a" } as const;
    expect((await ask([fault])).answers).toMatchObject([
      { type: "A", name: "db", ttl: 30, data: expect.stringMatching(/^\d+(\.\d+){3}$/) },
    ]);
    expect(await ask([fault], query("db", "AAAA"))).toMatchObject({ rcode: "NOERROR", answers: [], forwarded: false });
  });

  test("delay forwards late, and only the first name fault counts", async () => {
    const faults: LinkFault[] = [
      { type: "dns", case: "delay", delay_ms: 100 },
      { type: "dns", case: "refused" },
    ];
    expect(await elapsedMs(async () => expect((await ask(faults)).forwarded).toBe(true))).toBeGreaterThanOrEqual(100);
  });

  test("timeout drops the query", async () => {
    const { link, send, requests, replies } = await udpRig();
    const { hit } = link.add({ type: "dns", case: "timeout" });
    send(query());
    await until(() => hit.connections === 1);
    await settle();
    expect([requests, replies]).toEqual([[], []]);
  });

  test("a fault for one name spares the others", async () => {
    const fault = { type: "dns", case: "nx-domain", name: "DB." } as const;
    expect([(await ask([fault])).forwarded, (await ask([fault], query("cache"))).forwarded]).toEqual([false, true]);
  });

  test("a forged answer goes through the faults toward the client", async () => {
    expect(
      await elapsedMs(() =>
        ask([
          { type: "dns", case: "refused" },
          { type: "latency", ms: 100 },
        ]),
      ),
    ).toBeGreaterThanOrEqual(100);
  });

  test("a damaged query is spared or answered under its own id, and never throws", async () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 46, 192))), { maxLength: 6 });
    await fc.assert(
      fc.property(damage, (changes) => {
        const packet = query("db.back.example");
        for (const [offset, byte] of changes) packet[offset % packet.length] = byte;
        const read = readQuery(packet);
        const answer = read && queryFate({ type: "dns", case: "random-a" }, read, () => "10.0.0.2")?.answer;
        expect(answer?.readUInt16BE(0)).toBe(read && packet.readUInt16BE(0));
      }),
      { numRuns: 3000 },
    );
  });

  test.each([0x2e, 0xff])(
    "a name that an answer could not repeat, with byte %i in a label, is spared",
    async (byte) => {
      const packet = query("a-b.example");
      packet[packet.indexOf("a-b") + 1] = byte;
      const { link, send, replies } = await udpRig();
      const { hit } = link.add({ type: "dns", case: "refused" });
      send(packet);
      await until(() => replies.length === 1);
      expect([replies[0], hit.connections]).toEqual([packet, 0]);
    },
  );

  test("what is not one question is forwarded", async () => {
    const { link, send, replies } = await udpRig();
    const { hit } = link.add({ type: "dns", case: "refused" });
    send("not DNS");
    send(dnsPacket.encode({ type: "query", questions: [] }));
    await until(() => replies.length === 2);
    expect([String(replies[0]), hit.connections]).toEqual(["not DNS", 0]);
  });
});
