import { expect, test } from "vitest";
import { notes, READ, WEDGES, WRITE } from "../sim/notes.ts";
import { simulate } from "../sim/run.ts";
import { shop } from "../sim/shop.ts";

const inconclusive = (reason) => ({ status: "inconclusive", exit_code: 3, reason: expect.stringContaining(reason) });

test("an app that only answers 404 has no score", async () => {
  const { result } = await simulate(notes({ requests: [] }));
  expect(result).toMatchObject({ ...inconclusive("2xx or 3xx"), score: null });
});

test("a max_time that cuts the essential trials short leaves no score, and says how long they need", async () => {
  const { result } = await simulate(shop({}, [], { max_time: "5s", lanes: 1 }));
  expect(result).toMatchObject({ ...inconclusive("raise it to about"), score: null });
  expect(result.trials.run).toBeLessThan(result.trials.planned);
});

test("with no max_time the essential trials run to their end, and the others do not", async () => {
  const config = { lanes: 1, explore: ["core", "single"], request_timeout: "1m" };
  const { state, result, events } = await simulate(
    notes(config, {
      before:
        ({ sleep }) =>
        () =>
          sleep(10_000),
    }),
  );
  expect(result.status).toBe("passed");
  expect(state.results.map(({ trial }) => trial.tier)).toEqual(Array(9).fill("core"));
  expect(events.find(({ type }) => type === "planned")).toMatchObject({ essential: { trials: 9 } });
  expect(result.trials.planned).toBeGreaterThan(9);
});

test("a cancelled run has no score", async () => {
  const { result } = await simulate(shop({}, [], { lanes: 1 }), { cancelAtS: 8 });
  expect(result.trials.run).toBeGreaterThan(0);
  expect(result).toMatchObject({ status: "inconclusive", score: null });
});

test("min-score is not met by a run that never reached a service, unless that is excluded", async () => {
  const app = (config) => {
    const { services, ...rest } = notes(config);
    return { ...rest, services: { ...services, mail: { port: 25, start: () => () => "sent" } } };
  };
  expect((await simulate(app({}))).result.status).toBe("passed");
  expect((await simulate(app({}), { minScore: 4.5 })).result).toMatchObject(inconclusive("ever reached mail"));
  expect((await simulate(app({ exclude: ["mail"] }), { minScore: 4.5 })).result.status).toBe("passed");
});

test("min-score is not met by a run that verified no write to its store", async () => {
  const run = (requests) => simulate(notes({ requests }, { store: { image: "redis:8" } }), { minScore: 4.5 });
  expect((await run([WRITE])).result).toMatchObject(inconclusive("no write was verified"));
  expect((await run([WRITE, READ])).result.status).toBe("passed");
});

test("new-finding passes an old bug, and fails when a trial that passed on the base fails with its fingerprint", async () => {
  const { result: base } = await simulate(shop({}, ["old-address"]));
  const options = { base, failOn: "new-finding" };
  expect((await simulate(shop({}, ["old-address"]), options)).result.status).toBe("passed");
  const { result } = await simulate(shop({}, ["old-address", "dead-connection"]), options);
  expect(result.findings.map(({ fingerprint }) => fingerprint)).toEqual([base.findings[0]!.fingerprint]);
  expect(result.status).toBe("failed");
});

test("a stack that never becomes ready is started once, and the error names it", async () => {
  const { result, stacks } = await simulate(notes({ startup_timeout: "20s" }, { front: { bootMs: 1e6 } }));
  expect(result).toMatchObject({ ...inconclusive("The stack did not start"), score: null });
  expect(stacks).toMatchObject([{ isRemoved: true }]);
});

test("a request that fails with no fault ends the run before any trial", async () => {
  const { result } = await simulate(notes({ requests: [{ name: "lost", path: "/notes/none" }] }, WEDGES));
  expect(result).toMatchObject({ ...inconclusive('"lost" fails with no fault'), trials: { run: 0 } });
});

test("a boot that a starved machine slows is waited for, and one that is as slow on an idle machine is a finding", async () => {
  const app = notes(
    { faults: ["kill"], services: ["store"], recovery_timeout: "3s", health_path: "/notes/none" },
    { store: { bootMs: 8000 } },
  );
  expect((await simulate(app, { idleShare: 0 })).result).toMatchObject({ status: "passed", unconfirmed: [] });
  expect((await simulate(app)).result.findings).toMatchObject([{ kind: "readiness_timeout" }]);
});
