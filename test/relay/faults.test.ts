// Times are only ever bounded from below, which a busy machine cannot break. The benchmark measures how late we are.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { Link } from "../../src/relay/link.ts";
import { dial, echoServer, elapsedMs, type End, FOREVER_MS, relay, rig, settle, until } from "./rig.ts";

function transferMs(from: End, to: End, byteCount = 1): Promise<number> {
  return elapsedMs(() => {
    const expected = to.byteCount + byteCount;
    from.socket.write(Buffer.alloc(byteCount));
    return to.receive(expected);
  });
}

describe("latency", () => {
  test("slows open and new connections alike, and counts them", async () => {
    const { link, pair } = await rig();
    const pairs = [];
    for (let count = 0; count < 5; count += 1) pairs.push(await pair());
    const fault = link.add({ type: "latency", ms: 200 });
    for (let count = 0; count < 5; count += 1) pairs.push(await pair());
    const times = await Promise.all(pairs.map(({ client, upstream }) => transferMs(upstream, client, 3)));
    expect(Math.min(...times)).toBeGreaterThanOrEqual(200);
    expect(fault.hit).toEqual({ connections: 10, bytes: 30 });
  });

  test("delays every chunk", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    link.add({ type: "latency", ms: 60 });
    for (let count = 0; count < 3; count += 1) expect(await transferMs(upstream, client)).toBeGreaterThanOrEqual(60);
  });

  test("per connection, delays only the first chunk", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    const fault = link.add({ type: "latency", ms: 100, per: "connection" });
    await sleep(120);
    expect(await transferMs(upstream, client)).toBeGreaterThanOrEqual(100);
    await transferMs(upstream, client, 50);
    expect(fault.hit).toEqual({ connections: 1, bytes: 1 });
  });

  test("per connection and toward the upstream, is used up by idle time", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    const fault = link.add({ type: "latency", flow: "to-upstream", ms: 30, per: "connection" });
    await sleep(60);
    await transferMs(client, upstream);
    expect(fault.hit.connections).toBe(0);
  });

  test("adds up along a chain", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    link.add({ type: "latency", ms: 70 });
    link.add({ type: "jitter", min_delay_ms: 80, max_delay_ms: 90 });
    expect(await transferMs(upstream, client)).toBeGreaterThanOrEqual(150);
  });

  test("holds for longer than a timer can count, leaves the other flow alone, and lets go when updated", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    const fault = link.add({ type: "latency", flow: "to-upstream", ms: 2 ** 40 });
    client.socket.write("held");
    await transferMs(upstream, client);
    await settle();
    expect(upstream.text).toBe("");
    fault.update({ type: "latency", flow: "to-upstream", ms: 1 });
    expect(await upstream.receive(4)).toBe("held");
  });
});

test("the delays of jitter add up", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  link.add({ type: "slicer", delay_ms: 0 });
  link.add({ type: "jitter", min_delay_ms: 30, max_delay_ms: 30 });
  expect(await transferMs(upstream, client, 5)).toBeGreaterThanOrEqual(150);
});

describe("bandwidth", () => {
  test.each(["after", "before"] as const)("keeps to its rate when it waits %s sending", async (wait) => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    link.add({ type: "bandwidth", bytes_per_second: 100_000, wait });
    expect(await transferMs(client, upstream, 31_024)).toBeGreaterThanOrEqual(300);
  });

  test("gives the first KiB free only when it waits after sending", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    link.add({ type: "bandwidth", flow: "to-client", bytes_per_second: 1 });
    link.add({ type: "bandwidth", flow: "to-upstream", bytes_per_second: 10, wait: "before" });
    await transferMs(upstream, client, 1024);
    upstream.socket.write("more");
    expect(await transferMs(client, upstream, 2)).toBeGreaterThanOrEqual(200);
    expect(client.byteCount).toBe(1024);
  });
});

describe("blackhole", () => {
  test("holds a transfer and its close, and resumes with no gap", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    const sent = randomBytes(3_000_000);
    client.socket.write(sent.subarray(0, 1000));
    await upstream.receive(1000);
    const fault = link.add({ type: "blackhole" });
    client.socket.end(sent.subarray(1000));
    upstream.socket.end();
    await settle();
    expect([upstream.byteCount, upstream.ending, client.ending]).toEqual([1000, undefined, undefined]);
    fault.lift();
    expect([await upstream.ended(), await client.ended()]).toEqual(["end", "end"]);
    expect(upstream.bytes.equals(sent)).toBe(true);
    expect(fault.hit.connections).toBe(1);
  });

  test("has hit nothing on a connection that stayed idle", async () => {
    const { link, pair } = await rig();
    const fault = link.add({ type: "blackhole" });
    await pair();
    fault.lift();
    expect(fault.hit).toEqual({ connections: 0, bytes: 0 });
  });
});

describe("connection-reset", () => {
  test("resets both sides of an idle connection, and every new one until lifted", async () => {
    const { link, listener, pair } = await rig();
    const { client, upstream } = await pair();
    await transferMs(upstream, client);
    const fault = link.add({ type: "connection-reset" });
    expect([await client.ended(), await upstream.ended(), await dial(listener.port).ended()]).toEqual([
      "ECONNRESET",
      "ECONNRESET",
      "ECONNRESET",
    ]);
    fault.lift();
    const healed = await pair();
    await transferMs(healed.client, healed.upstream);
    expect(fault.hit.connections).toBe(2);
  });

  test("toward the client, lets the request through and loses the reply", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    link.add({ type: "connection-reset", flow: "to-client", upstream: "close" });
    await transferMs(client, upstream);
    upstream.socket.write("charged");
    expect([await client.ended(), client.text, await upstream.ended()]).toEqual(["ECONNRESET", "", "end"]);
  });

  test("with a delay, lets a stream work first and then cuts it", async () => {
    const link = new Link("pings", 1);
    const client = dial((await relay(link, await echoServer())).port);
    const pings = setInterval(() => client.socket.write("."), 10);
    onTestFinished(() => clearInterval(pings));
    await client.receive(3);
    expect(
      await elapsedMs(() => (link.add({ type: "connection-reset", delay_ms: 200 }), client.ended())),
    ).toBeGreaterThanOrEqual(200);
    await until(() => link.traffic.open === 0);
  });

  test("survives meeting a connection in the middle of its half-close", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    const hold = link.add({ type: "blackhole" });
    client.socket.end();
    upstream.socket.write("x");
    await until(() => hold.hit.bytes === 1);
    hold.lift();
    link.add({ type: "connection-reset" });
    await until(() => link.traffic.open === 0);
    expect(await upstream.ended()).toBeDefined();
  });
});

test("refuse turns new callers away, and spares open connections", async () => {
  const { link, listener, pair } = await rig();
  const { client, upstream } = await pair();
  const fault = link.add({ type: "refuse" });
  expect(await dial(listener.port).ended()).toBe("ECONNRESET");
  await transferMs(client, upstream);
  expect(fault.hit.connections).toBe(1);
});

describe("timeout", () => {
  test("discards, and closes once the stream has been quiet", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    const closedMs = await elapsedMs(() => {
      link.add({ type: "timeout", flow: "to-upstream", ms: 150 });
      client.socket.write("lost");
      return client.ended();
    });
    expect(closedMs).toBeGreaterThanOrEqual(150);
    expect([client.ending, await upstream.ended(), upstream.text]).toEqual(["end", "end", ""]);
  });

  test("closes when lifted, and not when updated", async () => {
    const { link, pair } = await rig();
    const { client, upstream } = await pair();
    const fault = link.add({ type: "timeout" });
    upstream.socket.write("lost");
    await until(() => fault.hit.bytes === 4);
    fault.update({ type: "timeout", ms: FOREVER_MS });
    await settle();
    expect(client.ending).toBeUndefined();
    fault.lift();
    expect([await client.ended(), client.text]).toEqual(["end", ""]);
  });
});

test("limit-data passes exactly its bytes, counting across an update, even through a later delay", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const fault = link.add({ type: "limit-data", bytes: 100 });
  link.add({ type: "latency", ms: 20 });
  await transferMs(upstream, client, 20);
  fault.update({ type: "limit-data", bytes: 32 });
  upstream.socket.write(Buffer.alloc(5_000_000));
  expect([await client.ended(), client.byteCount]).toEqual(["end", 32]);
  await until(() => link.traffic.open === 0);
});

test("slicer delivers a message in parts", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  link.add({ type: "slicer", bytes: 4, delay_ms: FOREVER_MS });
  upstream.socket.write("sliced message");
  await client.receive(4);
  await settle();
  expect(client.text).toBe("slic");
});

test("slow-close passes data and holds the close", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const fault = link.add({ type: "slow-close", ms: FOREVER_MS });
  upstream.socket.end("bye");
  await client.receive(3);
  await until(() => fault.hit.connections === 1);
  await settle();
  expect(client.ending).toBeUndefined();
  fault.lift();
  expect(await client.ended()).toBe("end");
});

test("corrupt inverts one byte of a chunk", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  link.add({ type: "corrupt" });
  await transferMs(upstream, client, 100);
  expect([...client.bytes].filter((byte) => byte !== 0)).toEqual([0xff]);
});

test("a fault that an update brings onto a connection keeps its place in the chain", async () => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const first = link.add({ type: "blackhole", probability: 0 });
  const second = link.add({ type: "latency", ms: 0 });
  first.update({ type: "blackhole" });
  upstream.socket.write("x");
  await until(() => first.hit.bytes === 1);
  expect([second.hit.bytes, client.byteCount]).toEqual([0, 0]);
});

test.each([
  { type: "bandwidth", bytes_per_second: 1 },
  { type: "slicer", bytes: 1024, delay_ms: FOREVER_MS },
] as const)("$type has hit only what it split or kept waiting", async (fault) => {
  const { link, pair } = await rig();
  const [small, large] = [await pair(), await pair()];
  const { hit } = link.add(fault);
  await transferMs(small.upstream, small.client, 1024);
  expect(hit).toEqual({ connections: 0, bytes: 0 });
  small.upstream.socket.write("behind");
  large.upstream.socket.write(Buffer.alloc(1025));
  await until(() => hit.connections === 2);
  expect(hit.bytes).toBe(6 + 1025);
});
