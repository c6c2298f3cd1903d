import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distinctFaults, faultName, targetsOf } from "../../src/core/fault-step.ts";
import { emptyProfile } from "../../src/core/profile.ts";
import { stepSchema } from "../../src/core/step.ts";
import { FAULTS, serviceDowned } from "../../src/faults/index.ts";
import { CACHE, DB, EVERY_FAULT, planOf, POLL, PROFILE, REQUESTS } from "./shop.ts";

const actionsOf = ({ trials }) => trials.flatMap(({ actions }) => actions);

describe("the hash", () => {
  test("one seed gives one plan, however many lanes or minutes there are", () => {
    expect(planOf({ seed: 7, lanes: 1, max_time: 10 })).toEqual(planOf({ seed: 7, lanes: 8 }));
  });

  test("seed 42 is pinned", () => {
    expect(planOf({ seed: 42 }).sha256).toBe("0a98afac76eb67eab94c74a83a129d5cae9fe3b9216a6bee04117d08ccf965eb");
  });

  test("another seed, or an added link, gives another", () => {
    const plans = [
      planOf(),
      planOf({ seed: 43 }),
      planOf({}, { ...PROFILE, links: [...PROFILE.links, "worker -> cache:6379"] }),
    ];
    expect(new Set(plans.map(({ sha256 }) => sha256)).size).toBe(3);
  });

  test("a count of exchanges leaves it alone", () => {
    const chattier = {
      ...PROFILE,
      requests: { ...PROFILE.requests, create: { ...PROFILE.requests.create, exchanges: { [DB]: 5 } } },
    };
    expect(planOf({}, chattier).sha256).toBe(planOf().sha256);
  });
});

test("core comes first, and covers every service and link", () => {
  const { trials } = planOf();
  const core = trials.filter(({ tier }) => tier === "core");
  expect(trials.slice(0, core.length)).toEqual(core);
  expect(new Set(core.map(({ target }) => target))).toEqual(new Set([...PROFILE.services, ...PROFILE.links]));
});

test("every trial has its own id, can be read from a trace, and ends in recovery", () => {
  const { trials } = planOf();
  expect(new Set(trials.map(({ id }) => id)).size).toBe(trials.length);
  for (const { id, actions } of trials) expect(actions.at(-1)).toMatchObject({ name: "recover", trial: id });
  expect(actionsOf({ trials }).filter((action) => !stepSchema.safeParse(action).success)).toEqual([]);
});

test("a write's reply is lost at each of its exchanges", () => {
  const ids = planOf({ explore: "timed" }).trials.map(({ id }) => id);
  expect(ids).toEqual(
    expect.arrayContaining([1, 2, 3].map((exchange) => `timed / ${DB} / lose-reply / create #${exchange}`)),
  );
});

describe("a fault meets work that it can lose", () => {
  const usingDb = (...names) => ({
    ...PROFILE,
    requests: Object.fromEntries(names.map((name) => [name, PROFILE.requests.read])),
  });
  const DELETE = { name: "delete", method: "DELETE", path: "/{id}", consumes: "id" };
  const namesIn = (id, requests) =>
    planOf({ requests }, usingDb(...requests.map(({ name }) => name)))
      .trials.find((trial) => trial.id === id)
      .actions.map(({ name }) => name)
      .join(" ");

  test("what was written before a kill is not deleted during it", () => {
    expect(namesIn("core / db / kill", [REQUESTS[0], REQUESTS[1], DELETE])).toBe(
      "create kill create read await_hit heal recover",
    );
  });

  test.each([
    [{ method: "PUT", path: "/{id}" }, [], "create pay create"],
    [{ method: "POST", json: { order: "{id}" } }, [], "create pay create"],
    [{ method: "PUT", path: "/{id}" }, [DELETE], "create pay delete create"],
  ])("%j is struck on an item that it has not yet changed", (pay, later, warmUp) => {
    const requests = [REQUESTS[0], { name: "pay", ...pay }, REQUESTS[1], ...later];
    expect(namesIn(`timed / ${DB} / lose-reply / pay #1`, requests)).toBe(
      `${warmUp} lose-reply pay await_hit heal recover`,
    );
  });

  test("a delete that alone uses a service is sent during its kill", () => {
    const profile = { ...PROFILE, requests: { create: PROFILE.requests.list, delete: PROFILE.requests.read } };
    const { actions } = planOf({ requests: [REQUESTS[0], DELETE] }, profile).trials.find(
      ({ id }) => id === "core / db / kill",
    );
    expect(actions.map(({ name }) => name)).toContain("delete");
  });

  test.each([
    [
      [
        { name: "pay", method: "POST", json: { token: "{id}" } },
        { name: "star", method: "PUT", path: "/{id}/star" },
      ],
    ],
    [
      [
        { name: "pay", method: "PUT", path: "/{id}" },
        { name: "archive", method: "POST", path: "/{id}/archive" },
      ],
    ],
  ])("a warm-up sends no delete that may need a write which it leaves out: %j", (writes) => {
    expect(namesIn(`timed / ${DB} / lose-reply / pay #1`, [REQUESTS[0], ...writes, DELETE])).toMatch(
      /^create pay lose-reply/,
    );
  });

  test("a worker that was seen to come by seldom is waited for, and no other caller is", () => {
    const { trials } = planOf({ explore: ["core", "timed"] }, { ...PROFILE, lagS: 5 });
    const longestWait = ({ actions }) => Math.max(...actions.map(({ params }) => params.most_seconds ?? 0));
    const waitsOn = (link) => new Set(trials.filter(({ target }) => target === link).map(longestWait));
    expect([waitsOn(POLL), Math.max(...waitsOn(DB))]).toEqual([new Set([8]), 2]);
  });

  test("a reset of a worker's link waits for the job that the write before it set off", () => {
    const { trials } = planOf({ requests: [REQUESTS[0], { ...REQUESTS[1], eventually: 5 }, REQUESTS[2]] });
    const before = (trial) => {
      const { actions } = trials.find(({ id }) => id === `core / ${trial}`);
      const at = actions.findIndex(({ kind }) => kind === "fault");
      return actions.slice(0, at).map(({ name }) => name);
    };
    expect(before(`${POLL} / connection-reset`)).toEqual(["create", "read"]);
    for (const other of [`${DB} / connection-reset`, `${POLL} / blackhole`, "worker / kill"])
      expect(before(other)).toEqual(["create"]);
  });
});

describe("the config is obeyed", () => {
  test("explore", () => {
    expect(planOf({ explore: [] }).trials).toEqual([]);
    expect(new Set(planOf({ explore: ["walk", "single"] }).trials.map(({ tier }) => tier))).toEqual(
      new Set(["walk", "single"]),
    );
  });

  test("faults and services", async () => {
    await fc.assert(
      fc.property(fc.subarray(EVERY_FAULT), fc.subarray(PROFILE.services), (faults, services) => {
        const actions = actionsOf(planOf({ faults, services }));
        expect(faults).toEqual(expect.arrayContaining(distinctFaults(actions).map(faultName)));
        const held = actions.filter(({ name }) => name === "hold_worker").map(({ params }) => params.service);
        expect(services).toEqual(
          expect.arrayContaining([...held, ...distinctFaults(actions).flatMap((fault) => serviceDowned(fault) ?? [])]),
        );
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test.each([
    ["db", ["db", DB, POLL]],
    ["api -> db", [DB]],
    [CACHE, [CACHE]],
  ])("exclude: %s", (exclude, gone) => {
    const left = [...PROFILE.services, ...PROFILE.links].filter((target) => !gone.includes(target));
    expect(new Set(targetsOf(actionsOf(planOf({ exclude }))))).toEqual(new Set(left));
  });

  test("an attached stack's addresses never change", () => {
    const needingNothing = FAULTS.filter(({ needs }) => needs.length === 0).map(({ name }) => name);
    const names = actionsOf(planOf({ attach: true }, PROFILE, needingNothing)).map(({ name }) => name);
    expect(names).toContain("kill");
    expect(names).not.toContain("address-change");
  });
});

describe("the walk", () => {
  const walk = (written) =>
    planOf({ explore: "walk", requests: [{ name: "list" }], services: "db", ...written }).trials;
  const words = ({ actions }) =>
    actions.map(({ name, params }) =>
      [name, params.service, params.seconds, params.validate === false && "unjudged"].filter(Boolean).join(" "),
    );

  test.each([
    ["kill", ["kill db", "list unjudged", "start_service db", "wait_ready", "list"]],
    ["restart", ["restart db", "wait_ready", "list"]],
    ["delay_response", ["delay_response 0.5", "list unjudged", "list"]],
    ["corrupt_response", ["corrupt_response", "list unjudged", "list"]],
  ])("the cycle of %s", (faults, cycle) => {
    expect(walk({ faults, steps: 1, fault_probability: 1 }).map(words)).toEqual([[...cycle, "recover"]]);
  });

  test("it takes `steps` steps, 25 to a trial", () => {
    expect(
      walk({ steps: 60, fault_probability: 0 }).map(
        ({ actions }) => actions.filter(({ kind }) => kind === "request").length,
      ),
    ).toEqual([25, 25, 10]);
  });

  test("a request that is not faultable gets no fault", () => {
    expect(walk({ steps: 2, fault_probability: 1, requests: [{ name: "list", faultable: false }] }).map(words)).toEqual(
      [["list", "list", "recover"]],
    );
  });

  test("no request goes before its value is captured, or after it is consumed", async () => {
    const requests = [...REQUESTS, { name: "delete", method: "DELETE", path: "/{id}", consumes: "id" }];
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const letters = walk({ seed, requests, steps: 25 })[0]
          .actions.filter(({ params }) => params.validate)
          .map(({ name }) => name[0])
          .join("");
        expect(letters.replaceAll("l", "")).toMatch(/^(c[cr]*d)*(c[cr]*)?$/);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

test("the count of trials grows in step with the job, up to 50 services and 200 requests", () => {
  const trialsPerService = (size) => {
    const services = Array.from({ length: size }, (_, index) => `s${index}`);
    const links = services.slice(1).map((callee, index) => `s${Math.floor(index / 3)} -> ${callee}:80`);
    const requests = Array.from({ length: size * 4 }, (_, index) =>
      index % 4 === 0
        ? { name: `r${index}`, method: "POST", capture: { [`v${index}`]: "id" } }
        : { name: `r${index}`, path: `/{v${index - (index % 4)}}` },
    );
    const uses = requests.map(({ name }, index) => [
      name,
      { called: ["s0"], links: [links[index % links.length]], exchanges: { [links[index % links.length]]: 2 } },
    ]);
    return (
      planOf({ requests }, { ...emptyProfile(), services, links, requests: Object.fromEntries(uses) }).trials.length /
      size
    );
  };
  expect(trialsPerService(50)).toBeLessThan(1.5 * trialsPerService(5));
});

test.each(["dns", "refuse"])("faults: [%s] plans that fault", (fault) => {
  expect(planOf({ faults: [fault] }).trials.map((trial) => trial.fault)).toContain(fault);
});

test("a write that is not faultable is never sent under an armed fault", () => {
  const profile = {
    ...PROFILE,
    requests: { ...PROFILE.requests, read: { called: ["api"], links: [], exchanges: {} } },
  };
  const { trials } = planOf({ requests: [{ ...REQUESTS[0], faultable: false }, ...REQUESTS.slice(1)] }, profile);
  expect(
    trials
      .filter(({ actions }) => actions.some(({ name, params }) => name === "create" && params.validate === false))
      .map(({ id }) => id),
  ).toEqual([]);
});

test("a walk whose only request expires by itself is no config error", () => {
  const { trials } = planOf(
    { explore: "walk", requests: [{ name: "list" }] },
    { ...PROFILE, invalidatedBy: { list: [""] } },
  );
  expect(trials.flatMap(({ actions }) => actions.map(({ name }) => name))).not.toContain("select");
});

test("the work of planning grows no faster than the plan, up to 50 services and 200 requests", () => {
  // Work is counted as looks at what was seen, which every tier takes for each request and link.
  const looksPerAction = (size) => {
    const services = Array.from({ length: size }, (_, index) => `s${index}`);
    const links = services.slice(1).map((_, index) => `s${Math.floor(index / 3)} -> s${index + 1}:80`);
    const requests = Array.from({ length: size * 4 }, (_, index) =>
      index % 4 === 0
        ? { name: `r${index}`, method: "POST", capture: { [`v${index}`]: "id" } }
        : { name: `r${index}`, path: `/{v${index - (index % 4)}}` },
    );
    const uses = requests.map(({ name }, index) => [
      name,
      { called: ["s0"], links: [links[index % links.length]], exchanges: { [links[index % links.length]]: 2 } },
    ]);
    let looks = 0;
    const counted = new Proxy(Object.fromEntries(uses), { get: (target, key) => ((looks += 1), target[key]) });
    const plan = planOf({ requests }, { ...emptyProfile(), services, links, requests: counted });
    return looks / plan.trials.reduce((sum, { actions }) => sum + actions.length, 0);
  };
  expect(looksPerAction(50)).toBeLessThan(2 * looksPerAction(5));
});
