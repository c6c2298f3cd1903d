// Everyday apps: each sound one beside a real bug with the same symptom, and one bug as one finding.
import { expect, test } from "vitest";
import { notes, READ, WEDGES, WRITE } from "../sim/notes.ts";
import { simulate } from "../sim/run.ts";

const resultOf = async (app) => (await simulate(app)).result;
const UPDATE = {
  ...WRITE,
  name: "update",
  method: "PUT",
  path: "/notes/{id}",
  capture: { words: "request.json.words" },
};
/** A store that keeps its notes in memory. */
const FORGETS = {
  start() {
    const kept = {};
    return ({ id, note }) => (note ? (kept[id] = note) : kept[id]);
  },
};
const put = (system, id, note) => system.call("store", { id, note }, { timeoutMs: 500 });

test("steps that a walk takes out of order do not spoil a pass, and do not hide a wedge", async () => {
  const before =
    (system) =>
    async ({ path }) => {
      const [, , id, verb] = path.split("/");
      if (verb === "pay") return put(system, `paid ${id}`, {}).then(() => [200]);
      if (verb === "ship") return [(await put(system, `paid ${id}`, undefined)) ? 200 : 409];
    };
  const steps = ["pay", "ship"].map((name) => ({ name, method: "POST", path: `/notes/{id}/${name}` }));
  const config = { explore: ["core", "walk"], faults: ["kill"], requests: [WRITE, ...steps, READ] };
  const { status, unconfirmed } = await resultOf(notes(config, { before }));
  expect([status, unconfirmed[0]!.why]).toEqual(["passed", "out_of_order"]);
  expect((await resultOf(notes(config, { before, ...WEDGES }))).findings).toHaveLength(1);
});

test("a write that is swallowed while its store is down is one finding, and not the store's", async () => {
  const before =
    (system) =>
    async ({ method, body }) => {
      const id = crypto.randomUUID();
      if (method === "POST")
        return put(system, id, body)
          .catch(() => undefined)
          .then(() => [201, { id }]);
    };
  const config = { explore: ["core", "combined", "walk"] };
  expect((await resultOf(notes(config, { before }))).findings).toMatchObject([{ blame: { service: "front" } }]);
  expect((await resultOf(notes(config, { store: FORGETS }))).findings).toMatchObject([{ blame: { service: "store" } }]);
});

test("a cache entry that an update fails to clear is found, unless it soon expires", async () => {
  const run = (ttlMs) => {
    const before =
      (system) =>
      async ({ method, path, body }) => {
        const id = path.split("/")[2];
        const cache = (entry?) => system.call("cache", { id, entry }, { timeoutMs: 200 }).catch(() => undefined);
        if (method === "PUT")
          return put(system, id, body)
            .then(() => cache({}))
            .then(() => [200]);
        if (method !== "GET") return;
        const hit = await cache();
        if (hit?.untilMs > system.nowMs()) return [200, hit.note];
        const note = await put(system, id, undefined);
        await cache({ note, untilMs: system.nowMs() + ttlMs });
        return [200, note];
      };
    const requests = [WRITE, READ, UPDATE, { ...READ, name: "read again" }];
    const app = notes({ explore: ["timed"], faults: ["lose-request"], requests }, { before });
    app.services.cache = {
      port: 6379,
      start:
        ({ disk }) =>
        ({ id, entry }) =>
          entry ? (disk[id] = entry) : disk[id],
    };
    return resultOf(app);
  };
  expect(await run(5000)).toMatchObject({ status: "passed", findings: [] });
  expect((await run(1e9)).findings).toMatchObject([{ dimension: "keeps_data", blame: { service: "front" } }]);
});

test("a field that the app moves on by itself is no lost write, but words that change are", async () => {
  const run = (shown) => {
    const before = (system) => {
      system.disk.starts = (system.disk.starts ?? 0) + 1;
      return async ({ method, path }) => {
        const id = path.split("/")[2];
        if (method !== "GET") return;
        const note = await put(system, id, undefined);
        system.disk[id] ??= system.disk.starts;
        return [200, { id, ...note, ...shown(system.disk[id] < system.disk.starts) }];
      };
    };
    return resultOf(notes({ faults: ["kill"], requests: [WRITE, { name: "read", path: "/notes/{id}" }] }, { before }));
  };
  // A job that runs at each start, and then seldom.
  expect(await run((isOld) => ({ status: isOld ? "paid" : "pending" }))).toMatchObject({ findings: [], score: 5 });
  expect((await run((isOld) => isOld && { words: "?" })).findings).toMatchObject([{ dimension: "keeps_data" }]);
});

test("a dead connection is one finding, even if reads take it for a missing row", async () => {
  const before = (system) => {
    let isDead = false;
    return async ({ method, path, body }) => {
      const id = path.split("/")[2] ?? crypto.randomUUID();
      const note = isDead ? undefined : await put(system, id, body).catch(() => void (isDead = true));
      return method === "GET" ? (note ? [200, note] : [404]) : isDead ? [503] : [201, { id }];
    };
  };
  const { findings } = await resultOf(notes({ explore: ["core", "timed", "combined", "walk"] }, { before }));
  expect(findings).toMatchObject([{ blame: { service: "front" } }]);
});

test("a store that forgets is one finding, with what setup put there", async () => {
  const store = {
    image: "redis:8",
    ...FORGETS,
  };
  const setup = [{ ...WRITE, name: "seed", capture: { seed: "json.id" } }];
  const requests = [{ name: "product", path: "/notes/{seed}" }, WRITE, READ];
  const { findings } = await resultOf(notes({ explore: ["core", "combined", "walk"], setup, requests }, { store }));
  expect(findings).toMatchObject([{ blame: { service: "store" } }]);
});

test("a cart that a burst's users share by our cookie is no finding, but one that forgets is", async () => {
  const before =
    (system) =>
    async ({ method, headers, body }) => {
      const sid = headers.cookie?.slice(4) ?? crypto.randomUUID();
      const { items = [] } = (await put(system, sid, undefined)) ?? {};
      if (method === "GET") return [200, { items }];
      await put(system, sid, { items: [...items, body.words] });
      return [200, {}, { "set-cookie": `sid=${sid}` }];
    };
  const requests = [
    { ...WRITE, capture: { words: "request.json.words" } },
    { name: "cart", path: "/notes", expect_body: "{words}" },
  ];
  const config = { explore: ["core", "combined"], faults: ["latency", "kill"], requests };
  expect(await resultOf(notes(config, { before }))).toMatchObject({ findings: [], score: 5 });
  expect((await resultOf(notes(config, { before, store: FORGETS }))).findings).toHaveLength(1);
});

test("a health URL that tells of a store is no collateral, but a home page that fails with it is", async () => {
  const run = async (path) => {
    const app = notes({ faults: ["blackhole", "pause"], requests: [WRITE, READ, { name: "other", path }] });
    const { start } = app.services.front!;
    app.services.front!.start = (system) => {
      const serve = start(system)!;
      let isUp = true;
      void (async () => {
        for (; ; await system.sleep(250))
          isUp = await put(system, "ping", undefined).then(
            () => true,
            () => false,
          );
      })();
      return (request) => (request.path === path ? [isUp ? 200 : 503] : serve(request));
    };
    return (await resultOf(app)).weaknesses;
  };
  expect(await run("/health")).toEqual([]);
  expect(await run("/")).toMatchObject([{ kind: "collateral" }]);
});

test("a checkout is struck with a cart to check out, and an order that it swallows is found", async () => {
  const run = (swallows) => {
    const before =
      (system) =>
      async ({ method, path }) => {
        if (path === "/cart") return put(system, "cart", { isFull: true }).then(() => [200]);
        if (method !== "POST") return;
        if (!(await put(system, "cart", undefined))?.isFull) return [400];
        const id = crypto.randomUUID();
        await put(system, id, {}).catch((error) => swallows || Promise.reject(error));
        return put(system, "cart", {}).then(() => [201, { id }]);
      };
    const requests = [
      { ...WRITE, name: "add", path: "/cart", capture: { words: "request.json.words" } },
      { name: "check out", method: "POST", path: "/notes", capture: { id: "json.id" } },
      { name: "order", path: "/notes/{id}" },
    ];
    return resultOf(notes({ explore: ["timed"], faults: ["lose-request"], requests }, { before }));
  };
  expect(await run(false)).toMatchObject({ status: "passed", unconfirmed: [] });
  expect((await run(true)).findings).toMatchObject([{ dimension: "keeps_data" }]);
});

test("core reads a write back even if the round goes on to update it", async () => {
  const config = { requests: [WRITE, READ, UPDATE] };
  expect(await resultOf(notes(config))).toMatchObject({ findings: [], dimensions: { keeps_data: { score: 1 } } });
  expect((await resultOf(notes(config, { store: FORGETS }))).findings).toMatchObject([{ blame: { service: "store" } }]);
});
