import { expect, test } from "vitest";
import { onLink, onService } from "../../../src/plan/steps.ts";
import { judgeScenario } from "../../../src/results/scenario/verdict.ts";
import { load } from "../../config/files.ts";

const LINK = "api -> db:5432";
const SEEN = { services: ["api", "db"], links: [LINK], requests: { root: { called: ["api"] } } };
const CONFIG = "scenarios: [{ name: s, method: [{ link: api -> db, faults: blackhole }] }]";

const placed = (fault, seconds = 10, injected = true) => ({
  ...fault,
  phase: 0,
  result: { injected, in_place: { from_s: 1, until_s: 1 + seconds } },
});
const SILENCE = onLink(LINK, { type: "blackhole" });

function judged(faults, measured = {}, result = {}) {
  const last = { kind: "scenario", name: "s", result: { ...result, scenario: { probes: [{}], ...measured } } };
  return judgeScenario(load(CONFIG).config.scenarios[0], [...faults, last], SEEN as any, { request_timeout: 5 });
}

test.each([
  ["a long fault inside", [placed(SILENCE)], ["recovers", "contains", "fails_fast"]],
  ["one too short to show a hang", [placed(SILENCE, 2)], ["recovers", "contains"]],
  ["one on the edge", [placed({ ...SILENCE, params: { ...SILENCE.params, edge: true } })], ["recovers"]],
  ["one on the service that we call", [placed(onService("kill", "api"))], ["recovers"]],
  ["one that hit nothing", [placed(SILENCE, 10, false)], []],
  ["a link that was never seen", [], []],
])("%s tests %j", (_, faults, tested) => {
  const { verdict, idle } = judged(faults);
  expect(verdict.tested).toEqual(tested);
  expect([verdict.targets, idle === undefined]).toEqual(tested.length > 0 ? [['scenario "s"'], true] : [[], false]);
});

test("a fault that hit nothing beside one that did is named, and not counted", () => {
  const { verdict, missed } = judged([
    placed(SILENCE),
    placed(onLink("api -> cache:1", { type: "refuse" }), 10, false),
  ]);
  expect([missed, verdict.faultsInjected, verdict.reached]).toEqual([["refuse on api -> cache:1"], 1, [LINK]]);
});

test("an aborted scenario earns nothing", () => {
  expect(judged([placed(SILENCE)], {}, { failure_kind: "scenario_aborted" }).verdict.targets).toEqual([]);
});

test("a hang is a symptom, unless the scenario gives that request a time of its own", () => {
  const symptoms = (expectations) => judged([placed(SILENCE)], { hung: ["root"], expectations }).verdict.symptoms;
  expect(symptoms([])).toMatchObject([{ kind: "hang", victim: "root" }]);
  expect(symptoms([{ claim: '"root" succeeds within 8s' }])).toEqual([]);
});
