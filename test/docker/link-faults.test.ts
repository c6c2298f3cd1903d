import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import type { LinkFault } from "../../src/core/link-fault.ts";
import { agent, type Answer, PATIENCE_MS, SOON } from "./agent.ts";
import { type BareStack, startBareStack } from "./bare-stack.ts";

const API_DB = "api -> db:5432";

let bare: BareStack;

const [api, worker, db] = ["api", "worker", "db"].map((service) => agent(() => bare.portOf(service)));
const under = (link: string, fault: LinkFault, work: () => Promise<unknown>) => bare.under(link, fault, work);

beforeAll(async () => {
  bare = await startBareStack(fileURLToPath(new URL("../stacks/links", import.meta.url)));
  for (const [caller, callee] of [
    [api, "db"],
    [api, "cache"],
    [worker, "db"],
  ] as const) {
    await vi.waitFor(async () => expect(await caller.call(callee)).toBeTypeOf("number"), SOON);
  }
});

afterEach(async () => {
  await Promise.all([api.act("closeAll"), worker.act("closeAll")]);
  expect(await bare.hub.call("faultCount")).toBe(0);
});

afterAll(() => bare?.remove());

test("links that no file declares are found from their traffic", async () => {
  expect(Object.keys(await bare.hub.call("traffic"))).toEqual(
    expect.arrayContaining([API_DB, "api -> cache:5432", "worker -> db:5432"]),
  );
});

test("a port is refused until the service opens it, as without us", async () => {
  for (let tries = 0; tries < 5; tries += 1) expect(await api.open("db", 7000)).toBe("ECONNREFUSED");
  await db.act("listen", 7000);
  await expect.poll(() => api.call("db", 7000), SOON).toBeTypeOf("number");
});

test("latency slows five open and five new connections, and counts ten", async () => {
  const five = (): Promise<Answer[]> => Promise.all(Array.from({ length: 5 }, () => api.open("db")));
  const before = await five();
  const hit = await under(API_DB, { type: "latency", ms: 500 }, async () => {
    for (const ms of await Promise.all([...before, ...(await five())].map((connection) => api.ping(connection))))
      expect(ms).toBeGreaterThanOrEqual(500);
  });
  expect(hit).toEqual({ connections: 10, bytes: 40 });
});

test("UDP is carried, and is a link of its own", async () => {
  const link = "api -> db:8125/udp";
  const datagram = (from = api, timeoutMs = PATIENCE_MS): Promise<Answer> =>
    from.act("datagram", "db", 8125, timeoutMs);
  await expect.poll(() => datagram(api, 500), SOON).toBeTypeOf("number");
  expect(await bare.hub.call("traffic")).toHaveProperty([link]);
  await under(link, { type: "latency", ms: 200 }, async () => expect(await datagram()).toBeGreaterThanOrEqual(200));
  for (const type of ["blackhole", "partition"] as const) {
    const hit = await under(link, { type }, async () => {
      expect([await datagram(api, 300), await datagram(worker), await api.call("db")]).toEqual([
        "timed out",
        expect.any(Number),
        expect.any(Number),
      ]);
    });
    expect(hit.connections).toBe(1);
    expect(await datagram()).toBeTypeOf("number");
  }
});

describe("partition", () => {
  test("times a connect out, where a blackhole lets it through", async () => {
    await under(API_DB, { type: "blackhole" }, async () =>
      expect(await api.ping(await api.open("db"), 300)).toBe("timed out"),
    );
    const hit = await under(API_DB, { type: "partition" }, async () =>
      expect(await api.open("db", 5432, 1000)).toBe("timed out"),
    );
    expect(hit.connections).toBeGreaterThanOrEqual(1);
    expect(await api.call("db")).toBeTypeOf("number");
  });

  test("silences open connections, counts them, and loses nothing", async () => {
    const connections = [await api.open("db"), await api.open("db")];
    const hit = await under(API_DB, { type: "partition" }, async () => {
      expect(await Promise.all(connections.map((connection) => api.ping(connection, 500)))).toEqual([
        "timed out",
        "timed out",
      ]);
    });
    expect(hit).toEqual({ connections: 2, bytes: 8 });
    for (const connection of connections) await expect.poll(() => api.act("bytesRead", connection), SOON).toBe(4);
  });

  test("has hit nothing on a link that stayed quiet", async () => {
    const hit = await under("worker -> cache:5432", { type: "partition" }, () => api.call("db"));
    expect(hit).toEqual({ connections: 0, bytes: 0 });
    expect(await under("worker -> db:9187", { type: "partition" }, () => worker.call("db"))).toEqual(hit);
  });

  test("that overlaps another outlasts it", async () => {
    await under(API_DB, { type: "partition" }, async () => {
      await under(API_DB, { type: "partition" }, async () => {});
      expect(await api.open("db", 5432, 500)).toBe("timed out");
    });
  });
});

test("refuse fails one caller's connects, by name or by a remembered address, and spares its open connections", async () => {
  const [connection, address] = [await api.open("db"), await api.act("lookUp", "db")];
  const hit = await under(API_DB, { type: "refuse" }, async () => {
    expect([await api.open("db"), await api.open(String(address))]).toEqual(["ECONNREFUSED", "ECONNREFUSED"]);
    expect(await api.ping(connection)).toBeTypeOf("number");
  });
  expect(hit.connections).toBe(2);
  expect(await api.call("db")).toBeTypeOf("number");
});

describe.each<LinkFault>([
  { type: "connection-reset" },
  { type: "blackhole" },
  { type: "refuse" },
  { type: "partition" },
  { type: "dns", case: "nx-domain" },
])("$type", (fault) => {
  const isBroken = async (callee: string): Promise<boolean> => {
    const connection = await api.open(callee, 5432, 400);
    return typeof connection !== "number" || typeof (await api.ping(connection, 400)) !== "number";
  };

  test("on one link, put on and off ten times, never touches another caller, callee or port", async () => {
    const bystanders = [
      [worker, await worker.open("db")],
      [api, await api.open("cache")],
      [api, await api.open("db", 9187)],
    ] as const;
    const answers: Answer[] = [];
    const disturb = async (): Promise<void> => {
      answers.push(
        ...(await Promise.all([
          ...bystanders.map(([from, connection]) => from.ping(connection)),
          worker.call("db"),
          api.call("cache"),
        ])),
      );
    };
    const done = new AbortController();
    const steady = (async () => {
      while (!done.signal.aborted) await disturb();
    })();
    try {
      for (let round = 0; round < 10; round += 1)
        await under(API_DB, fault, async () => expect(await isBroken("db")).toBe(true));
    } finally {
      done.abort();
      await steady;
    }
    expect(answers.length).toBeGreaterThan(0);
    expect(answers.filter((answer) => typeof answer !== "number")).toEqual([]);
  });

  test.each(["db", "cache"])("works and heals on the caller's network with %s", async (callee) => {
    const hit = await under(`api -> ${callee}:5432`, fault, async () => expect(await isBroken(callee)).toBe(true));
    expect(hit.connections).toBeGreaterThan(0);
    expect(await api.call(callee)).toBeTypeOf("number");
  });
});

describe("dns", () => {
  const resolve = (name: string, from = api, timeoutMs = PATIENCE_MS): Promise<Answer> =>
    from.act("resolve", name, timeoutMs);
  const ADDRESS = expect.stringMatching(/^\d+(\.\d+){3}$/);

  test.each([
    ["serv-fail", "ESERVFAIL"],
    ["nx-domain", "ENOTFOUND"],
    ["refused", "EREFUSED"],
    ["empty-answer", "ENODATA"],
    ["timeout", "ETIMEOUT"],
  ] as const)("%s fails one caller's look-ups of one service, under each of its names", async (name, code) => {
    const timeoutMs = name === "timeout" ? 300 : PATIENCE_MS;
    const hit = await under(API_DB, { type: "dns", case: name }, async () => {
      expect([await resolve("db", api, timeoutMs), await resolve("postgres", api, timeoutMs)]).toEqual([code, code]);
      expect([await resolve("cache"), await resolve("db", worker)]).toEqual([ADDRESS, ADDRESS]);
    });
    expect(hit.connections).toBeGreaterThanOrEqual(2);
    expect(await resolve("db")).toEqual(ADDRESS);
  });

  test("can be narrowed to one name", async () => {
    await under(API_DB, { type: "dns", case: "nx-domain", name: "postgres" }, async () => {
      expect([await resolve("postgres"), await resolve("db")]).toEqual(["ENOTFOUND", ADDRESS]);
    });
  });

  test("delay gives the true answer late, and truncated gives it over TCP", async () => {
    const address = await resolve("db");
    const startMs = performance.now();
    await under(API_DB, { type: "dns", case: "delay", delay_ms: 400 }, async () =>
      expect(await resolve("db")).toBe(address),
    );
    expect(performance.now() - startMs).toBeGreaterThanOrEqual(400);
    const hit = await under(API_DB, { type: "dns", case: "truncated" }, async () =>
      expect(await resolve("db")).toBe(address),
    );
    expect(hit.connections).toBeGreaterThan(0);
  });

  test("random-a answers with other addresses of the same subnet", async () => {
    const address = String(await resolve("db"));
    const subnet = address.replace(/\d+$/, "");
    const answers = new Set<string>();
    await under(API_DB, { type: "dns", case: "random-a" }, async () => {
      for (let count = 0; count < 20; count += 1) answers.add(String(await resolve("db")));
    });
    expect(answers.size).toBeGreaterThan(5);
    expect(
      [...answers].filter((answer) => !answer.startsWith(subnet) || answer === address || answer === `${subnet}1`),
    ).toEqual([]);
  });
});
