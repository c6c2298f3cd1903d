import { describe, expect, test } from "vitest";
import { availability } from "../../src/checkers/availability.ts";
import { causeOf } from "../../src/checkers/cause.ts";
import { expectations } from "../../src/checkers/expectations.ts";
import { judge } from "../../src/checkers/judge.ts";
import { loadThresholds } from "../../src/checkers/load-thresholds.ts";
import { recoveryTime } from "../../src/checkers/recovery-time.ts";
import { callsOf } from "../../src/core/scenario-calls.ts";
import type { Call, MethodPhase } from "../../src/core/scenario.ts";
import type { FaultStep } from "../../src/core/step.ts";
import type { Hit } from "../../src/core/trace.ts";
import { onLink } from "../../src/plan/steps.ts";
import { measurementsOf } from "../../src/results/scenario/measure.ts";
import { playedReport } from "../../src/results/scenario/report.ts";
import { load } from "../config/files.ts";
import { CACHE, DB } from "../plan/shop.ts";
import {
  answered,
  attempt,
  gaveUp,
  historyOf,
  HUNG,
  kill,
  mark,
  NOTHING,
  type Part,
  sampled,
  sent,
  SILENCE,
  under,
  verdictOf,
} from "./history.ts";

/** A scenario that probes "list", and silences the database unless it has a method of its own. */
function scenarioWith(written: object = {}) {
  const method = [{ link: "api -> db", faults: "blackhole" }];
  const scenarios = [{ name: "s", probes: ["list"], method, ...written }];
  const { config } = load(JSON.stringify({ requests: [{ name: "list" }], scenarios }));
  const scenario = config.scenarios[0]!;
  const orderOf = (call: Call | undefined) => ({ request: call!.name, call: callsOf(scenario).indexOf(call!) });
  const probe = orderOf(scenario.probes[0]);
  return { config, scenario, orderOf, probe, changes: { scenarios: [scenario] } };
}

const inPhase = (fault: FaultStep, parts: Part[], hit?: Hit) => under({ ...fault, phase: 0 }, parts, hit);
const broken = (claim: string) => [{ kind: "broken_expectation", victim: claim }];

describe("what a scenario tests", () => {
  const judged = (...parts: Part[]) => judge(historyOf(parts, scenarioWith().changes));
  const probed = (seconds: number, details = {}) => [sent("list", "probe", { call: 0 }, details), seconds];

  test.each<[string, string[], Part]>([
    ["a long fault inside", ["recovers", "contains", "fails_fast"], inPhase(SILENCE, probed(10))],
    ["one too short to show a hang", ["recovers", "contains"], inPhase(SILENCE, probed(2))],
    ["one on the edge", ["recovers"], inPhase({ ...SILENCE, params: { ...SILENCE.params, edge: true } }, probed(10))],
    ["one on the service that we call", ["recovers"], inPhase(kill("api"), probed(10))],
    ["one that hit nothing", [], inPhase(SILENCE, probed(10), NOTHING)],
    ["a link that was never seen", [], []],
  ])("%s tests %j", (_, dimensions, fault) => {
    const { held, targets, idle } = judged(fault);
    expect(held).toEqual(dimensions);
    expect([targets, idle === undefined]).toEqual(dimensions.length > 0 ? [['scenario "s"'], true] : [[], false]);
  });

  test("a fault that hit nothing beside one that did is named, and not counted", () => {
    const { config, scenario, changes } = scenarioWith();
    const refuse = onLink(CACHE, { type: "refuse" });
    const history = historyOf([inPhase(SILENCE, [inPhase(refuse, probed(10), NOTHING)])], changes);
    const judgement = judge(history);
    const records = [
      { ...SILENCE, result: { injected: true } },
      { ...refuse, result: { injected: false } },
      { kind: "scenario", name: "s", result: { scenario: measurementsOf(history, config) } },
    ];
    expect(judgement).toMatchObject({ faultsInjected: 1, reached: [DB] });
    expect(playedReport(scenario, records as never, judgement).reason).toContain(`Not exercised: refuse on ${CACHE}.`);
  });

  test("an aborted scenario earns nothing", () => {
    const aborted: Part = { type: "error", kind: "scenario_aborted", message: "it is not steady", evidence: [] };
    expect(judged(inPhase(SILENCE, probed(10)), aborted)).toMatchObject({ targets: [], held: [] });
  });

  test("a hang is a symptom, unless the scenario gives that request a time of its own", () => {
    const { scenario, orderOf, changes } = scenarioWith({ during: [{ request: "list", within: 8 }] });
    const promised = sent("list", "expectation", orderOf(scenario.during[0]), { method_step: 0, limit_s: 8 });
    const symptoms = (more: Part) => judge(historyOf([inPhase(SILENCE, [more, probed(10, HUNG)])], changes)).symptoms;
    expect(symptoms([])).toMatchObject([{ kind: "hang", victim: "list" }]);
    expect(symptoms(promised)).toEqual([]);
  });

  test("a probe that hangs outside the fault is no symptom of it", () => {
    expect(judged(inPhase(SILENCE, probed(10)), probed(1, HUNG)).symptoms).toEqual([]);
  });
});

describe("expectations", () => {
  function judged(written: object, details: object, { hit, calm = {} }: { hit?: Hit; calm?: object } = {}) {
    const method = [{ link: "api -> db", faults: "blackhole", during: [{ request: "list", ...written }] }];
    const { scenario, orderOf, changes } = scenarioWith({ method });
    const order = orderOf((scenario.method[0] as MethodPhase).during[0]);
    const send = sent("list", "expectation", order, { method_step: 0, limit_s: 2 }, details);
    return verdictOf(expectations, [sent("list", "calm", order, calm), inPhase(SILENCE, [send], hit)], changes);
  }
  const [SUCCEEDS, FAILS] = [broken('"list" succeeds within 2s'), broken('"list" fails within 2s')];

  test("a call that must succeed in time may neither fail nor be late", () => {
    expect(judged({ within: 2 }, { elapsed_s: 1.9 })).toBe("untested");
    expect(judged({ within: 2 }, { elapsed_s: 2.1 })).toMatchObject(SUCCEEDS);
    expect(judged({ within: 2 }, answered(500))).toMatchObject(SUCCEEDS);
  });

  test("a call that must fail in time may neither succeed nor wait", () => {
    expect(judged({ fails_within: 2 }, answered(503))).toBe("untested");
    expect(judged({ fails_within: 2 }, {})).toMatchObject(FAILS);
    expect(judged({ fails_within: 2 }, HUNG)).toMatchObject(FAILS);
  });

  test("a time-out that the expectation sets is a failure in time", () => {
    expect(judged({ fails_within: 2, timeout: 1 }, HUNG)).toBe("untested");
  });

  test("past a fault that hit nothing, a call that should fail may succeed, but one that should succeed must", () => {
    expect(judged({ fails_within: 2 }, {}, { hit: NOTHING })).toBe("untested");
    expect(judged({ within: 2 }, answered(500), { hit: NOTHING })).toMatchObject(SUCCEEDS);
  });

  test("a body with no stated length is whole only if it is the usual one", () => {
    const given = (open_body: string) =>
      judged({ within: 2, whole_body: true }, { open_body }, { calm: { open_body: "whole" } });
    expect(given("whole")).toBe("untested");
    expect(given("cut")).toMatchObject(broken('"list" succeeds within 2s and has its whole body'));
  });

  test("the hypothesis must hold after the method, by its last try", () => {
    const { scenario, orderOf, changes } = scenarioWith({ hypothesis: { probes: ["list"] } });
    const after = (...details: object[]) =>
      sent("list", "activity", orderOf(scenario.hypothesis!.probes[0]), { part: "hypothesis-after" }, ...details);
    const first = after(answered(500), { label: "first" });
    expect(verdictOf(expectations, [first, after({ retries: "first" })], changes)).toBe("untested");
    expect(verdictOf(expectations, [first], changes)).toMatchObject(broken('"list" succeeds after the method'));
  });
});

describe("the probes after the heal", () => {
  const MARKS = { baseline: 0, baselineEnd: 3000, method: 3000, heal: 5000 };
  /** Until `backAtMs`, the probe takes `latencyMs` or fails. */
  function judged(checker: typeof recoveryTime, backAtMs: number, latencyMs: number | null, post: object = {}) {
    const { probe, changes } = scenarioWith({ post });
    const answer = (atMs: number) => (atMs >= MARKS.method && atMs < backAtMs ? latencyMs : 10 + (atMs % 700) / 100);
    const end = backAtMs === Infinity && latencyMs === null ? gaveUp() : mark("postEnd");
    return verdictOf(checker, [sampled(probe, MARKS, 15_000, answer), end], changes);
  }
  const PROMISE = { recovers_within: 2 };
  const LATE = broken("the probes recover within 2s");

  test("they must be back within the promised time", () => {
    expect(judged(recoveryTime, 6000, null, PROMISE)).toBe("untested");
    expect(judged(recoveryTime, 8000, null, PROMISE)).toMatchObject([
      { ...LATE[0], evidence: ['"list" recovered 3s after the heal'] },
    ]);
  });

  test("one that stays slow breaks only a promise that was made", () => {
    expect(judged(recoveryTime, Infinity, 500)).toBe("untested");
    expect(judged(availability, Infinity, 500)).toBe("held");
    expect(judged(recoveryTime, Infinity, 500, PROMISE)).toMatchObject(LATE);
  });

  test("one that never answers again is a failure, and not a broken promise too", () => {
    expect(judged(recoveryTime, Infinity, null, PROMISE)).toBe("untested");
    expect(judged(availability, Infinity, null, PROMISE)).toMatchObject([{ victim: "list", status: 503 }]);
  });

  test("an optional one is left out only if it fails with no fault", () => {
    const failingFrom = (fromMs: number) => {
      const { scenario, probe, changes } = scenarioWith();
      scenario.probes[0]!.optional = true;
      const samples = sampled(probe, MARKS, 15_000, (atMs) => (atMs < fromMs ? 10 : null));
      return verdictOf(availability, [samples, gaveUp()], changes);
    };
    expect(failingFrom(1000)).toBe("held");
    expect(failingFrom(MARKS.method)).toMatchObject([{ victim: "list" }]);
  });
});

const loaded = (met: boolean, problem?: string): Part => ({
  type: "load-ended",
  report: { thresholds: [{ rule: "p95 at most 500 ms", met, found: "812 ms" }], problem },
});

test("a load's thresholds are held against the app only if it ran as asked", () => {
  expect(verdictOf(loadThresholds, [loaded(true)])).toBe("untested");
  expect(verdictOf(loadThresholds, [loaded(false, "it fell short of its rate")])).toBe("untested");
  expect(verdictOf(loadThresholds, [loaded(false)])).toMatchObject(broken("the load has p95 at most 500 ms"));
});

describe("a stack that stays broken", () => {
  const STUCK = [attempt(sent("list", "round", answered(500))), gaveUp()];

  test("does not hide a broken promise by being accepted", () => {
    const history = historyOf([inPhase(SILENCE, []), STUCK, loaded(false)], scenarioWith().changes);
    const { failure } = judge(history);
    expect(failure).toMatchObject({ checker: "availability", evidence: [expect.stringContaining("Also, ")] });
    const accepted = [causeOf(history, failure!).fingerprint];
    expect(judge({ ...history, accepted }).failure).toMatchObject({ checker: "load" });
  });

  test("is spared while the method's activities may be in place, and not once they are undone", () => {
    const kindAfter = (rollback: Part, written = {}) => {
      const { changes } = scenarioWith({ method: [{ run: "break" }], rollbacks: [{ run: "mend" }], ...written });
      return judge(historyOf([sent("break", "activity", { part: "method" }), rollback, STUCK], changes)).failure!.kind;
    };
    const mend = (details = {}) => sent("mend", "activity", { part: "rollback" }, details);
    expect([kindAfter([]), kindAfter(mend(answered(500)))]).toEqual(["scenario_aborted", "scenario_aborted"]);
    expect(kindAfter(mend())).toBe("unexpected_status");
    expect(kindAfter([], { rollback_strategy: "never" })).toBe("unexpected_status");
  });
});
