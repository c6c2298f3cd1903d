import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { Link } from "../../src/relay/link.ts";
import { listenTcp, type Route } from "../../src/relay/tcp.ts";
import { closedPort, dial, echoServer, FOREVER_MS, HOST, relay, rig, settle, until } from "./rig.ts";

const MIB = 1024 * 1024;

test("connections that share the read buffer each get their own bytes, whole and in order", async () => {
  const { port } = await relay(new Link("echo", 1), await echoServer());
  await Promise.all(
    Array.from({ length: 4 }, async () => {
      const sent = randomBytes(12 * MIB);
      const client = dial(port);
      // A reader that starts late fills the buffers, so the relay's writes are cut short.
      client.socket.pause().end(sent);
      await settle();
      client.socket.resume();
      expect(await client.ended()).toBe("end");
      expect(client.bytes.equals(sent)).toBe(true);
    }),
  );
});

test.each([
  ["client", "upstream"],
  ["upstream", "client"],
] as const)("a half-close by the %s passes, and the %s can still answer", async (first, second) => {
  const { link, pair } = await rig();
  const ends = await pair();
  ends[first].socket.end("question");
  expect(await ends[second].ended()).toBe("end");
  ends[second].socket.end("answer");
  expect(await ends[first].ended()).toBe("end");
  expect([ends[second].text, ends[first].text]).toEqual(["question", "answer"]);
  await until(() => link.traffic.open === 0);
});

test.each([
  ["client", "upstream"],
  ["upstream", "client"],
] as const)("a reset by the %s reaches the %s as a reset", async (first, second) => {
  const { link, pair } = await rig();
  const ends = await pair();
  ends[first].socket.write("hello");
  await ends[second].receive(5);
  ends[first].socket.resetAndDestroy();
  expect(await ends[second].ended()).toBe("ECONNRESET");
  await until(() => link.traffic.open === 0);
});

test("a reset right behind data is not mistaken for a close", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  client.socket.write("hello");
  await upstream.receive(5);
  // The relay meets both at once. The fault keeps them apart for the client, whose own runtime would confuse them.
  const fault = link.add({ type: "slow-close", ms: FOREVER_MS });
  upstream.socket.write("partial");
  upstream.socket.resetAndDestroy();
  expect(await client.receive(7)).toBe("partial");
  fault.lift();
  expect(await client.ended()).toBe("ECONNRESET");
});

test("what a peer sent before its reset arrives, even if we write to it first", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const fault = link.add({ type: "blackhole", flow: "to-client" });
  await new Promise((resolve) => upstream.socket.write(Buffer.alloc(70_000), resolve));
  await until(() => fault.hit.bytes === 70_000);
  // The relay has stopped reading by now, so these bytes wait in its kernel buffer.
  await new Promise((resolve) => upstream.socket.write("last words", resolve));
  await once(upstream.socket.resetAndDestroy(), "close");
  client.socket.write("x");
  await until(() => link.traffic.exchanges === 1);
  fault.lift();
  await client.ended();
  expect(client.byteCount).toBe(70_010);
});

test.each([
  ["a reader that has stalled", undefined],
  ["a blackhole", { type: "blackhole" }],
  ["latency", { type: "latency", flow: "both", ms: FOREVER_MS }],
  ["a bandwidth limit", { type: "bandwidth", bytes_per_second: 10 }],
] as const)("%s makes the sender wait, and nothing is lost", async (_name, fault) => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const active = fault && link.add(fault);
  if (!fault) upstream.socket.pause();
  const sent = randomBytes(64 * MIB);
  client.socket.end(sent);
  await until(() => link.traffic.bytes > 0);
  for (let before = 0; before !== link.traffic.bytes; await settle()) before = link.traffic.bytes;
  expect(link.traffic.bytes).toBeLessThan(24 * MIB);
  active?.lift();
  upstream.socket.resume();
  await upstream.ended();
  expect(upstream.bytes.equals(sent)).toBe(true);
});

test("latency and a stall can be added and lifted 200 times on a saturated link", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const sent = randomBytes(200 * 128 * 1024);
  for (let round = 0; round < 200; round += 1) {
    const faults = [link.add({ type: "latency", flow: "both", ms: 6000 }), link.add({ type: "blackhole" })];
    client.socket.write(sent.subarray(round * 128 * 1024, (round + 1) * 128 * 1024));
    await until(() => faults[0]!.hit.bytes > 0);
    for (const fault of round % 2 === 0 ? faults : faults.toReversed()) fault.lift();
  }
  client.socket.end();
  await upstream.ended();
  expect(upstream.bytes.equals(sent)).toBe(true);
  expect(link.faultCount).toBe(0);
});

test("an exchange is one turn of the client, however many chunks it takes", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const turns = [upstream, client, client, upstream, upstream, client];
  for (const [index, end] of turns.entries()) {
    end.socket.write("x");
    await until(() => link.traffic.bytes === index + 1);
  }
  expect(link.traffic).toEqual({ connections: 1, open: 1, bytes: 6, exchanges: 2 });
});

// Only Linux answers on all of 127.0.0.0/8.
test.runIf(process.platform === "linux")(
  "one port serves several links, and a fault on one leaves the others alone",
  async () => {
    const port = await echoServer();
    const links = new Map(["127.0.0.2", "127.0.0.3"].map((address) => [address, new Link(address, 1)]));
    const route = (address: string): Route | undefined =>
      links.get(address) && { link: links.get(address)!, host: HOST, port };
    const listener = await listenTcp({ host: HOST, port: 0, route });
    onTestFinished(() => listener.destroy());
    const [api, worker, stranger] = [
      dial(listener.port, "127.0.0.2"),
      dial(listener.port, "127.0.0.3"),
      dial(listener.port, "127.0.0.4"),
    ];
    for (let round = 1; round <= 20; round += 1) {
      const fault = links.get("127.0.0.2")!.add({ type: "connection-reset" });
      worker.socket.write("x");
      await worker.receive(round);
      fault.lift();
    }
    expect([await api.ended(), await stranger.ended(), worker.ending]).toEqual(["ECONNRESET", "ECONNRESET", undefined]);
  },
);

test("an upstream that refuses resets the caller, and is reported", async () => {
  const route = { link: new Link("gone", 1), host: HOST, port: await closedPort() };
  const onUnreachable = vi.fn();
  const listener = await listenTcp({ host: HOST, port: 0, route: () => route, onUnreachable });
  onTestFinished(() => listener.destroy());
  expect(await dial(listener.port).ended()).toBe("ECONNRESET");
  expect(onUnreachable).toHaveBeenCalledExactlyOnceWith(route);
  await until(() => route.link.traffic.open === 0);
});

test("an upstream can be given by name", async () => {
  const route = { link: new Link("named", 1), host: "localhost", port: await echoServer() };
  const listener = await listenTcp({ host: HOST, port: 0, route: () => route });
  onTestFinished(() => listener.destroy());
  const client = dial(listener.port);
  client.socket.end("hello");
  expect([await client.ended(), client.text]).toEqual(["end", "hello"]);
});

test("closing a listener refuses new callers and keeps the open ones, until it is destroyed", async () => {
  const { link, listener, pair } = await rig();
  const { client, upstream } = await pair();
  listener.close();
  expect(await dial(listener.port).ended()).toBe("ECONNREFUSED");
  client.socket.write("still here");
  expect(await upstream.receive(10)).toBe("still here");
  listener.destroy();
  await once(client.socket, "end");
  await until(() => link.traffic.open === 0);
});

test("a port that is taken is an error", async () => {
  await expect(listenTcp({ host: HOST, port: await echoServer(), route: () => undefined })).rejects.toMatchObject({
    code: "EADDRINUSE",
  });
});
