// Each thing that a sound app may do, beside a real bug with the same symptom.
import { expect, test } from "vitest";
import { notes, READ, WEDGES, WRITE } from "../sim/notes.ts";
import { simulate } from "../sim/run.ts";
import { type Bug, shop, type Traits } from "../sim/shop.ts";

const resultOf = async (app) => (await simulate(app)).result;

test.each<[string, Traits, Bug]>([
  ["a page that our own writes fill", { pageSize: 10 }, "swallows-write-error"],
  ["a session that expires", { expiryS: 4, bootMs: 2000 }, "store-forgets"],
  ["a quota that comes back", { quota: { orders: 12, windowS: 5 } }, "429-for-ever"],
  ["a breaker that closes again", { breakerS: 15 }, "dead-connection"],
  ["a periodic job that sleeps", { periodS: 120 }, "worker-stops"],
  ["a failover that turns a link round", { failover: true }, "worker-stops"],
])("%s is no finding, and does not hide a bug", async (_, traits, bug) => {
  expect(await resultOf(shop(traits))).toMatchObject({ status: "passed", score: 5, findings: [], weaknesses: [] });
  expect((await resultOf(shop(traits, [bug]))).findings).toHaveLength(1);
});

test.each(["token", "cookie"] as const)(
  "a lost %s is a weakness and no lost write, but one is still found",
  async (session) => {
    const traits = { session, forgetsSessions: true };
    expect(await resultOf(shop(traits))).toMatchObject({
      findings: [],
      score: 4.75,
      weaknesses: [{ kind: "logged_out", blame: { service: "api" } }],
    });
    expect((await resultOf(shop(traits, ["store-forgets"]))).findings).toMatchObject([{ dimension: "keeps_data" }]);
  },
);

test("a login among the requests does not keep what it wrote from being read back", async () => {
  const run = (bugs) => {
    const app: any = shop({ forgetsSessions: true }, bugs, { explore: ["core"], faults: ["kill"] });
    app.config.requests.unshift(app.config.setup.pop());
    return resultOf(app);
  };
  expect(await run([])).toMatchObject({ findings: [], weaknesses: [{ kind: "logged_out" }] });
  expect((await run(["store-forgets"])).findings).toMatchObject([{ dimension: "keeps_data" }]);
});

test("a user whom no login lets in again is a finding", async () => {
  const before = ({ disk }) => {
    disk.starts = (disk.starts ?? 0) + 1;
    return ({ path }) => (path === "/login" ? [200, { token: "a-token" }] : disk.starts > 1 ? [401] : undefined);
  };
  const headers = { Authorization: "Bearer {token}" };
  const setup = [{ name: "log in", method: "POST", path: "/login", capture: { token: "json.token" } }];
  const result = await resultOf(
    notes({ setup, requests: [WRITE, READ].map((each) => ({ ...each, headers })) }, { before }),
  );
  expect(result.findings).toMatchObject([{ dimension: "recovers", blame: { service: "front" } }]);
});

test("a trial whose link a failover has left idle is run on a fresh stack", async () => {
  const before = (system) => {
    let leader = "first";
    return async () => {
      await system.call(leader, "", { timeoutMs: 200 }).catch(() => (leader = "second"));
    };
  };
  const app = notes({ lanes: 1, faults: ["connection-reset", "blackhole", "latency"] }, { before });
  for (const name of ["first", "second"]) app.services[name] = { port: 6379, start: () => () => "ok" };
  expect((await resultOf(app)).trials).toMatchObject({ run: 6, not_exercised: 0 });
});

test("a quota that never comes back is no finding, and no pass", async () => {
  expect(await resultOf(shop({ quota: { orders: 30, windowS: 1e6 } }))).toMatchObject({
    status: "inconclusive",
    findings: [],
    unconfirmed: [{ why: "rate_limited" }],
  });
});

test("a quota that a burst of users spends is no finding", async () => {
  const before = () => {
    let left = 20;
    return ({ method }) => (method === "POST" && left-- <= 0 ? [402] : undefined);
  };
  const result = await resultOf(notes({ explore: ["combined"], faults: ["latency"] }, { before }));
  expect(result).toMatchObject({ findings: [], unconfirmed: [{ why: "needs_no_fault" }] });
});

test("an update whose reply is lost may or may not have happened", async () => {
  const update = { ...WRITE, method: "PUT", path: "/notes/only", capture: { words: "request.json.words" } };
  const config = { explore: ["core", "timed"], requests: [update, { ...READ, path: "/notes/only" }] };
  const result = await resultOf(notes(config));
  expect(result).toMatchObject({ findings: [], unconfirmed: [], score: 5 });
  expect(result.reach.writes_read_back).toBeGreaterThan(0);
});

test("a write that is rightly refused after its reply was lost is no finding, but a front that wedges is", async () => {
  const requests = [
    { name: "claim", method: "POST", path: "/notes", json: {}, capture: { id: "json.id" } },
    { name: "give up", method: "DELETE", path: "/notes/{id}", consumes: "id" },
  ];
  const before = () => {
    let isTaken = false;
    return ({ method }) => {
      const wasTaken = isTaken;
      isTaken = method === "POST";
      return method === "DELETE" ? [200] : wasTaken ? [409] : undefined;
    };
  };
  const config = { explore: ["timed"], faults: ["lose-reply"], requests };
  expect(await resultOf(notes(config, { before }))).toMatchObject({
    findings: [],
    unconfirmed: [{ why: "write_in_doubt" }],
  });
  expect((await resultOf(notes(config, WEDGES))).findings).toHaveLength(1);
});

test("a check that fails with no fault is no finding, and keeps_data is not held", async () => {
  const checks = [{ name: "few notes", service: "store", run: ["count"] }];
  const store = { command: ({ disk }) => [Number(Object.keys(disk).length > 7), ""] };
  const result = await resultOf(notes({ faults: ["restart"], services: ["store"], checks }, { store }));
  expect(result).toMatchObject({ findings: [], unconfirmed: [{ kind: "unexpected_exit" }] });
  expect(result.dimensions.keeps_data.score).toBeNull();
});

test("a read that another thing's write outdates earns nothing", async () => {
  const store = {
    start:
      ({ disk }) =>
      ({ id, note }) =>
        note ? Object.assign(disk, { id, note }).note : disk.id === id ? disk.note : null,
  };
  const result = await resultOf(notes({}, { store }));
  expect(result).toMatchObject({
    findings: [],
    reach: { writes_read_back: 0 },
    dimensions: { keeps_data: { score: null } },
  });
  expect(result.notes.join()).toContain('"read" stops holding');
});

test("an update that a burst loses is a finding", async () => {
  const before = (system) => async () => {
    const count = (await system.call("store", { id: "count" }))?.value ?? 0;
    await system.call("store", { id: "count", note: { value: count + 1 } });
  };
  const store = { command: ({ disk }) => [Number(disk.count.value < Object.keys(disk).length - 1), ""] };
  const checks = [{ name: "every note is counted", service: "store", run: ["count"] }];
  const app = notes({ explore: ["combined"], faults: ["latency"], requests: [WRITE], checks }, { before, store });
  expect((await resultOf(app)).findings).toMatchObject([{ dimension: "keeps_data", blame: { service: "front" } }]);
});

test("a value that we sent is lost if it changes, though the rest of its note is whole", async () => {
  const store = {
    start({ disk }) {
      for (const note of Object.values<any>(disk)) note.copies = 1;
      return ({ id, note }) => (note ? (disk[id] = note) : disk[id]);
    },
  };
  const requests = [{ ...WRITE, json: { ...WRITE.json, copies: 3 } }, READ];
  expect((await resultOf(notes({ requests }, { store }))).findings).toMatchObject([{ kind: "changed_answer" }]);
});

test("a form token that a restart ends is fetched again, and a form that stays refused is a finding", async () => {
  const run = (isStuck) => {
    const before = ({ disk }) => {
      const token = `token-of-start-${(disk.starts = (disk.starts ?? 0) + 1)}`;
      return ({ path, method, body }) => {
        if (path === "/form") return [200, { token }];
        return method === "POST" && (body.csrf !== token || (isStuck && disk.starts > 1)) ? [422] : undefined;
      };
    };
    const setup = [{ name: "form", path: "/form", capture: { csrf: "json.token" } }];
    return resultOf(
      notes({ setup, requests: [{ ...WRITE, json: { ...WRITE.json, csrf: "{csrf}" } }, READ] }, { before }),
    );
  };
  expect(await run(false)).toMatchObject({ findings: [], weaknesses: [{ kind: "logged_out" }] });
  expect((await run(true)).findings).toHaveLength(1);
});
