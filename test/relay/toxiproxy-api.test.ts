import { createServer } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { type Proxy, Toxiproxy } from "toxiproxy-node-client";
import { Client, request } from "undici";
import { answerTo, apiCalls } from "./api-calls.ts";
import { closedPort, dial, echoServer, elapsedMs, HOST, listening, settle } from "./rig.ts";
import { served } from "./served.ts";

test("every call gets the status and body that Toxiproxy gives", async () => {
  const { api } = await served(undefined, { api: "0" });
  for (const call of apiCalls(`${HOST}:${await closedPort()}`, `${HOST}:${await closedPort()}`)) {
    expect(await answerTo(api, call), `${call.request} ${JSON.stringify(call.send)}`).toEqual({
      status: call.status,
      body: call.body,
    });
  }
});

test.each(["0", ":0"])("--api %s listens on loopback only", async (api) => {
  expect((await served(undefined, { api })).api).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
});

test("of two calls that race for one name, one wins", async () => {
  const { api } = await served(undefined, { api: "0" });
  const body = JSON.stringify({ name: "db", listen: "localhost:0", upstream: `${HOST}:1` });
  const statuses = await Promise.all(
    [1, 2].map(async () => (await fetch(`${api}/proxies`, { method: "POST", body })).status),
  );
  expect(statuses.toSorted((a, b) => a - b)).toEqual([201, 409]);
});

test("a body that is too large is refused", async () => {
  const { api } = await served(undefined, { api: "0" });
  const response = await fetch(`${api}/proxies`, { method: "POST", body: " ".repeat(5_000_000) });
  expect(await response.json()).toEqual({ error: "bad request body: larger than 4194304 bytes", status: 400 });
});

test("an attribute must fit in 64 bits", async () => {
  const { api } = await served(undefined, { api: "0" });
  await fetch(`${api}/proxies`, {
    method: "POST",
    body: JSON.stringify({ name: "db", listen: `${HOST}:0`, upstream: `${HOST}:1` }),
  });
  const statusFor = async (variation: string): Promise<number> =>
    (
      await fetch(`${api}/proxies/db/toxics`, {
        method: "POST",
        body: `{"type":"slicer","attributes":{"size_variation":${variation}}}`,
      })
    ).status;
  expect([await statusFor("1e308"), await statusFor("9223372036854775807")]).toEqual([400, 200]);
});

test("a stop in the middle of a call leaves no port open", async () => {
  const openPorts = (): number => process.getActiveResourcesInfo().filter((kind) => kind === "TCPServerWrap").length;
  await settle();
  const before = openPorts();
  const { api, stop } = await served(undefined, { api: "0" });
  const proxies = Array.from({ length: 100 }, (_, index) => ({
    name: `db${index}`,
    listen: "localhost:0",
    upstream: `${HOST}:1`,
  }));
  const call = fetch(`${api}/populate`, { method: "POST", body: JSON.stringify(proxies) }).catch(() => {});
  while (openPorts() <= before + 1) await nextTurn();
  await Promise.all([stop(), call]);
  await settle();
  expect(openPorts()).toBe(before);
});

test("disabling a proxy drops its connections and refuses new ones", async () => {
  const toxiproxy = new Toxiproxy((await served(undefined, { api: "0" })).api);
  const proxy = await toxiproxy.createProxy({
    name: "echo",
    listen: `${HOST}:0`,
    upstream: `${HOST}:${await echoServer()}`,
  });
  const port = Number(proxy.listen.split(":")[1]);
  const client = dial(port);
  client.socket.write("x");
  await client.receive(1);
  await proxy.update({ ...proxy.toJson(), enabled: false });
  expect([await client.ended(), await dial(port).ended()]).toEqual(["end", "ECONNREFUSED"]);
});

describe("a typical suite, through toxiproxy-node-client", () => {
  const HEALTH = { status: "ok", padding: "x".repeat(900) };

  interface Api {
    toxiproxy: Toxiproxy;
    proxy: Proxy;
    /** `GET /healthz` on a new connection, which gives up after `timeoutMs`. */
    health: (timeoutMs: number) => Promise<unknown>;
  }

  async function behind(type: string, attributes: object): Promise<Api> {
    const server = createServer((incoming, response) =>
      response.setHeader("x-request-id", incoming.headers["x-request-id"] ?? "").end(JSON.stringify(HEALTH)),
    );
    const toxiproxy = new Toxiproxy((await served(undefined, { api: "0" })).api);
    const proxy = await toxiproxy.createProxy({
      name: "api",
      listen: `${HOST}:0`,
      upstream: `${HOST}:${await listening(server)}`,
    });
    await proxy.addToxic({ name: "under test", type, stream: "downstream", toxicity: 1, attributes } as Parameters<
      Proxy["addToxic"]
    >[0]);
    const health: Api["health"] = async (timeoutMs) => {
      const dispatcher = new Client(`http://${proxy.listen}`);
      try {
        const { headers, body } = await request(`http://${proxy.listen}/healthz`, {
          dispatcher,
          headers: { "x-request-id": "r-1" },
          signal: AbortSignal.timeout(timeoutMs),
        });
        return { id: headers["x-request-id"], body: await body.json() };
      } finally {
        await dispatcher.destroy();
      }
    };
    return { toxiproxy, proxy, health };
  }

  const HEALTHY = { id: "r-1", body: HEALTH };

  test.each([
    [500, 8000],
    [1000, 12_000],
    [3000, 30_000],
  ])("%i ms of latency slows a request, and its id comes back", async (latency, timeoutMs) => {
    const { health } = await behind("latency", { latency });
    expect(await elapsedMs(async () => expect(await health(timeoutMs)).toEqual(HEALTHY))).toBeGreaterThanOrEqual(
      latency,
    );
  });

  test("at 1 KB/s the body still arrives whole", async () => {
    const { health } = await behind("bandwidth", { rate: 1 });
    expect(await elapsedMs(async () => expect(await health(20_000)).toEqual(HEALTHY))).toBeGreaterThanOrEqual(1000);
  });

  test("reset_peer fails the request instead of hanging it", async () => {
    const { health } = await behind("reset_peer", { timeout: 100 });
    await expect(health(5000)).rejects.toMatchObject({ code: "ECONNRESET" });
  });

  test("timeout holds the request until the client gives up", async () => {
    const { health } = await behind("timeout", { timeout: 5000 });
    await expect(health(1000)).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test("limit_data cuts the response short", async () => {
    const { health } = await behind("limit_data", { bytes: 32 });
    await expect(health(20_000)).rejects.toMatchObject({ code: "UND_ERR_SOCKET", socket: { bytesRead: 32 } });
  });

  test("a reset clears every toxic", async () => {
    const { toxiproxy, proxy, health } = await behind("latency", { latency: 60_000 });
    await toxiproxy.reset();
    await expect(proxy.getToxic("under test")).rejects.toThrow();
    expect(await health(2000)).toEqual(HEALTHY);
  });
});
