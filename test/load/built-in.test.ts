import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { requestOf } from "../config/files.ts";
import { rig } from "./rig.ts";

const WAIT = { timeout: 15_000 };

test("sends the requests in turn at the rate, with the user's cookies and values, and judges each", async () => {
  const urls: string[] = [];
  const { start, seen, client } = await rig(({ url, headers }, response) => {
    urls.push(url!);
    response.writeHead(headers.cookie || url === "/login" ? 200 : 401, { "set-cookie": "id=1" }).end("hello");
  });
  await client.send(requestOf({ path: "/login" }), {});
  const load = await start({ rate: 100 }, [{ path: "/{id}" }, { path: "/b?{unique}", expect_body: ["bye"] }], {
    id: 7,
  });
  await sleep(600);
  const { whole, problem } = await load.stop();
  expect(problem).toBeUndefined();
  expect(Math.abs(whole.requests - 100 * whole.duration_s)).toBeLessThan(2);
  expect(whole).toMatchObject({ requests: seen.requests - 1, errors: Math.floor(whole.requests / 2), dropped: 0 });
  expect(urls.filter((url) => url === "/7")).toHaveLength(Math.ceil(whole.requests / 2));
  expect(new Set(urls).size).toBe(2 + whole.errors);
  expect(seen.connections).toBeLessThan(whole.requests / 2);
});

test("a stall slows no arrival, and counts toward the phase in which each request was due", async () => {
  let held: ServerResponse[] | undefined;
  const { start } = await rig((_, response) => (held ? held.push(response) : response.end()));
  const load = await start({ rate: 100 });
  await sleep(100);
  load.mark("during");
  held = [];
  await expect.poll(() => held!.length, WAIT).toBeGreaterThan(80);
  load.mark("post");
  for (const response of held) response.end();
  held = undefined;
  await sleep(500);
  const [, during, post] = (await load.stop()).phases;
  expect(during!.requests).toBeGreaterThan(70);
  expect(during!.p50_ms).toBeGreaterThan(300);
  expect(post!.p50_ms).toBeLessThan(300);
});

test("a request that we sent late is timed from when it was due", async () => {
  const { start } = await rig((_, response) => response.end());
  const load = await start({ rate: 100 });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  const { whole } = await load.stop();
  expect(whole.requests).toBeGreaterThan(39);
  expect(whole.p50_ms).toBeGreaterThan(190);
});

test("past the bound on requests in flight, the rest are dropped and fail the thresholds", async () => {
  const { start, seen } = await rig(() => {});
  const load = await start({ rate: 200, max_in_flight: 5, thresholds: { p50: "10s" } }, [{ timeout: 1.5 }]);
  await sleep(300);
  const { whole, thresholds } = await load.stop();
  expect(seen.requests).toBe(5);
  expect(whole).toMatchObject({ requests: 5, errors: 5, error_rate: 1, p50_ms: null });
  expect(whole.dropped).toBeGreaterThan(50);
  expect(thresholds).toMatchObject([{ met: false, found: expect.stringMatching(/dropped/) }]);
});

test("a rate that we cannot keep up is our problem, and other requests still get their turn", async () => {
  const { start, client, seen } = await rig((_, response) => response.end());
  const load = await start({ rate: 20_000, max_in_flight: 10_000 });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);
  expect((await client.send(requestOf({}), {})).mismatch).toBeUndefined();
  // 20,000 were waiting.
  expect(seen.requests).toBeLessThan(500);
  expect((await load.stop()).problem).toMatch(/could not send 20000 requests a second/);
});

test("cancelling hangs up at once", async () => {
  const open = new Set<ServerResponse>();
  const { start, cancel } = await rig((_, response) => open.add(response.on("close", () => open.delete(response))));
  const load = await start({ rate: 100 }, [{ timeout: 600 }]);
  await expect.poll(() => open.size, WAIT).toBeGreaterThan(5);
  cancel.abort(new Error("cancelled"));
  await expect(load.stop()).rejects.toThrow("cancelled");
  await expect.poll(() => open.size).toBe(0);
});
