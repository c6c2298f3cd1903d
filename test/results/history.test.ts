import { describe, expect, test } from "vitest";
import { passedOnBase } from "../../src/results/compare.ts";
import { concluded } from "../../src/results/conclude.ts";
import type { Result } from "../../src/core/result.ts";
import { resultText } from "../../src/report/text.ts";
import { scenarioReport } from "../report/scenario-report.ts";
import { type Behaviour, DB, fingerprintOfBug, scripted, type Scripted, type Setup, simulated } from "./simulated.ts";

const BUG: Behaviour = { breaks: "list" };
const OTHER_BUG: Behaviour = { breaks: "read", isWrong: true };
const CLEAN = scripted("core / api / kill");
const db = (behaviour?: Behaviour) => scripted("core / db / kill", behaviour);
const timed = (exchange: number, behaviour?: Behaviour) =>
  scripted(`timed / ${DB} / lose-reply / #${exchange}`, behaviour);
const walk = (behaviour?: Behaviour) => scripted("walk / db / 1", behaviour);
const FINGERPRINT = fingerprintOfBug(db(BUG));

function after(runs: Result[], run: Result): Result {
  return concluded(
    { ...run, fail_on: "new-finding" },
    { runs, base: runs.at(-1), whyNone: "It is the first run.", notes: [] },
  );
}
const ran = (trials: Scripted[], setup?: Setup, changes?: Partial<Result>) =>
  simulated([CLEAN, ...trials], setup, changes);

describe("a finding", () => {
  test.each<[string, string, Result, Result]>([
    ["new", "its trial passed in the base", ran([db()]), ran([db(BUG)])],
    ["new", "the base has another bug there", ran([db(OTHER_BUG)]), ran([db(BUG)])],
    [
      "new",
      "the base passed a trial that repeats it",
      ran([db({ isNotRun: true }), timed(1)]),
      ran([db(BUG), timed(1, BUG)]),
    ],
    ["new", "the base has no such service", ran([], {}, { links: [] }), ran([db(BUG)])],
    ["new", "it is at an exchange that the change added", ran([timed(1)]), ran([timed(1), timed(2, BUG)])],
    ["known", "the base has it, from any trial", ran([timed(1, BUG)]), ran([db(BUG)])],
    ["known", "the base accepted it", ran([db(BUG)], { accept: [FINGERPRINT] }), ran([db(BUG)])],
    [
      "unreached",
      "the base had no time for its trial",
      ran([db(), timed(1, { isNotRun: true })]),
      ran([db(), timed(1, BUG)]),
    ],
    ["unreached", "the base left its tier out", ran([db()]), ran([db(), timed(1, BUG)])],
    ["unreached", "the base did not finish those exchanges", ran([timed(1, { isNotRun: true })]), ran([timed(2, BUG)])],
    ["unreached", "its fault hit nothing in the base", ran([db({ hitsNothing: true })]), ran([db(BUG)])],
    ["unreached", "the base saw it, unconfirmed", ran([db(BUG)], { rule: () => "no_time" }), ran([db(BUG)])],
    ["unreached", "the base's walk had another seed", ran([walk()], {}, { seed: 7 }), ran([walk(BUG)])],
    ["unreached", "the base has no such regression", ran([db()]), ran([scripted("regression / db / x.json", BUG)])],
  ])("is %s if %s", (standing, _, base, run) => {
    const result = after([base], run);
    expect(result.history!.standings).toEqual({ [FINGERPRINT]: standing });
    expect(result.exit_code).toBe(standing === "new" ? 1 : 0);
  });

  test("is new when there is no base, and the report says why", () => {
    const result = after([], ran([db(BUG)]));
    expect(result).toMatchObject({ status: "failed", history: { base: null, standings: { [FINGERPRINT]: "new" } } });
    expect(resultText(result, { color: false })).toContain("It is the first run. With no base, every finding is new.");
  });

  test("that is known still fails fail-on: finding, and still counts against min-score", () => {
    const run = ran([db(BUG)]);
    const past = { runs: [run], base: run, whyNone: "", notes: [] };
    expect(concluded(run, past).status).toBe("failed");
    expect(after(past.runs, { ...run, min_score: 4.5 }).reason).toBe("The score 3.75 is under min-score 4.5.");
    expect(after(past.runs, run).reason).toBe("No new finding; 1 that the base has too.");
  });

  test("that is not compared is named in the verdict, with min-score too", () => {
    expect(after([ran([db({ isNotRun: true })])], ran([db(BUG)], {}, { min_score: 3 })).reason).toBe(
      "No new finding; 1 that the base was not tested for. The score 3.75 meets min-score 3.",
    );
  });
});

describe("a trial that passed on the base", () => {
  const link = (behaviour?: Behaviour) => scripted(`core / ${DB} / blackhole`, behaviour);

  test.each<[string, Result, Scripted]>([
    ["shows a known finding", ran([db(BUG), link()]), link(BUG)],
    ["was cut short as a known finding", ran([db(BUG), timed(1)]), timed(1, BUG)],
    ["had only a weakness there", ran([db(BUG), link({ weakness: ["hang", "list"] })]), link(BUG)],
    ["shows what the base left unconfirmed", ran([db(BUG), link()], { rule: () => "no_time" }), link(BUG)],
  ])("fails the gate if it %s", (_, base, trial) => {
    expect(after([base], ran([db(BUG), trial]))).toMatchObject({
      exit_code: 1,
      reason: `The trial "${trial.id}" passed on the base and failed here.`,
      history: { newly_failing: [{ trial: trial.id, fingerprint: FINGERPRINT }] },
    });
  });

  test("is one that ran and recovered there, and a walk only under the same seed", () => {
    const weak = link({ weakness: ["hang", "list"] });
    const base = ran([db(BUG), weak, timed(1, { isNotRun: true }), timed(2, { hitsNothing: true }), walk()]);
    expect(passedOnBase(base, base.seed)).toEqual(new Set([CLEAN.id, weak.id, walk().id]));
    expect(passedOnBase(base, base.seed + 1)).toEqual(new Set([CLEAN.id, weak.id]));
  });
});

describe("a finding of the base", () => {
  const link = (behaviour?: Behaviour) => scripted(`core / ${DB} / blackhole`, behaviour);
  const base = ran([db(BUG), link(BUG)]);

  test.each<[string, string, Result]>([
    ["fixed", "its trials pass", ran([db(), link({ weakness: ["hang", "list"] })])],
    ["fixed", "one passes, and the other is no longer planned", ran([db()])],
    ["not_retested", "one of them did not run", ran([db(), link({ isNotRun: true })])],
    ["not_retested", "none is planned", ran([])],
    ["not_retested", "their faults hit nothing", ran([db({ hitsNothing: true })])],
    ["not_retested", "another bug hides it", ran([db(OTHER_BUG)])],
    ["not_retested", "it shows elsewhere, unconfirmed", ran([db(), timed(1, BUG)], { rule: () => "not_reproduced" })],
    ["neither", "it is accepted now", ran([db(BUG)], { accept: [FINGERPRINT] })],
  ])("is %s if %s", (list, _, run) => {
    const { fixed, not_retested } = after([base], run).history!;
    const lists = Object.entries({ fixed, not_retested }).filter(([, items]) => items.length > 0);
    expect(lists).toMatchObject(list === "neither" ? [] : [[list, [{ fingerprint: FINGERPRINT }]]]);
  });

  test("is not fixed if an accepted bug hides it, in a trial that counts as a weakness", () => {
    const other = db(OTHER_BUG);
    const run = ran([other], { accept: [fingerprintOfBug(other)] });
    // As when the accepted bug shows only in the second run that a weakness gets.
    const trial = run.trial_reports.find(({ id }) => id === other.id)!;
    Object.assign(trial, { outcome: "weakness", fingerprints: [...trial.fingerprints, "0badf00d"] });
    expect(after([base], run).history).toMatchObject({ fixed: [], not_retested: [{ fingerprint: FINGERPRINT }] });
  });
});

test("the score's change is from the newest run, and only between whole scores", () => {
  const [good, bad] = [ran([db()]), ran([db(BUG)])];
  expect(after([bad, good], bad).history!.score_change).toBe(-1.25);
  expect(after([{ ...good, partial: { needs_s: 60 } }], bad).history!.score_change).toBeNull();
});

test.each([
  [[5, 4.9, 4.7, 4.6, 4.4, 4.1], "degrading"],
  [[3, 3.5, 3.6, 4, 4.5, 5], "improving"],
  [[4.6, 4.9, 4.5, 4.8, 4.7, 4.6], "stable"],
  [[5, 4, 3], null],
])("scores of %j are %s", (scores, direction) => {
  const runs = scores.map((score) => ran([], {}, { score }));
  // A partial score is left out, however it stands.
  const earlier = [{ ...runs[0]!, score: 0, partial: { needs_s: 60 } }, ...runs.slice(0, -1)];
  expect(after(earlier, runs.at(-1)!).history!.score_trend).toEqual({ direction, runs: scores.length });
});

test("each scenario has its recovery trend and estimate accuracy, from the runs that tested it", () => {
  const runs = [2, 2.5, 3, 3.5, 4, 0].map((recoveryS) => {
    const slow = scenarioReport({ name: "slow database", outcome: recoveryS ? "passed" : "not_exercised" });
    const parts = [{ what: "recovery" as const, expected: "2s", observed: `${recoveryS}s`, met: recoveryS < 3 }];
    slow.observed = { ...slow.observed!, recovery_s: recoveryS };
    slow.estimate = { expected: { expected_recovery_s: 2 }, parts, accuracy: null, recovery_delta_s: recoveryS - 2 };
    return ran([], {}, { scenarios: [slow] });
  });
  const result = after(runs.slice(0, -1), runs.at(-1)!);
  expect(result.history).toMatchObject({
    accuracy: { estimates: 5, right: 2 },
    scenarios: [{ name: "slow database", recovery_trend: { direction: "degrading", runs: 5 }, recovery_error_s: 1 }],
  });
  expect(resultText(result, { color: false })).toContain(
    '"slow database": last recovered in 4s; trend: degrading over 5 runs',
  );
});
