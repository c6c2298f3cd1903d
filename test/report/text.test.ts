import { stripVTControlCharacters } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Result } from "../../src/core/result.ts";
import { resultText } from "../../src/report/text.ts";
import { hostileText, runnerCommands, UNPRINTABLE } from "./hostile.ts";
import { failed, finding, neverStarted, passed, saying, trial } from "./results.ts";

const text = (result: Result): string => resultText(result, { color: false });

test("a failed run", async () => {
  await expect(text(failed())).toMatchFileSnapshot("snapshots/failed.txt");
});

test("a stack that never came up", async () => {
  await expect(text(neverStarted())).toMatchFileSnapshot("snapshots/never-started.txt");
});

test("the last line is the score with its reach", () => {
  expect(text(passed({ score: 4.6 }))).toMatch(/Score 4\.6\/5; reached 2 of 5 services; no write was read back\n$/);
});

test("a partial score says what time it needs", () => {
  expect(text(passed({ score: null, partial: { needs_s: 270 } }))).toContain(
    "No score (the essential trials need a max-time of about 4m30s)",
  );
});

test("colour changes nothing else", () => {
  const colored = resultText(failed(), { color: true });
  expect(colored).toContain("\u001b[31mFINDING");
  expect(stripVTControlCharacters(colored)).toBe(text(failed()));
});

test("a long replay command stays on one line", () => {
  const replay_command = `chaos-action replay '${"a long folder/".repeat(12)}trace.json' -c chaos.yaml`;
  expect(text(failed({ findings: [finding({ replay_command })] }))).toContain(`  Replay    ${replay_command}\n`);
});

test("only the end of a log is shown", () => {
  const lines = Array.from({ length: 50 }, (_, index) => `line ${index + 1}`);
  const shown = text(failed({ findings: [finding({ logs: [{ service: "api", lines }] })] })).match(
    /(?<=api \| line )\d+/g,
  );
  expect(shown).toEqual(["39", "40", "41", "42", "43", "44", "45", "46", "47", "48", "49", "50"]);
});

test("a repeated log line is shown once, and doesn't push out what came before", () => {
  const lines = ["lost the connection", ...Array<string>(40).fill("query failed")];
  expect(text(failed({ findings: [finding({ logs: [{ service: "api", lines }] })] }))).toMatch(
    /api \| lost the connection\n +api \| query failed \(40 times\)\n/,
  );
});

test("coverage of 15 faults with 120 trials a cell fits in 100 columns, and loses no cell", () => {
  const faults =
    "latency jitter bandwidth blackhole connection-reset refuse timeout limit-data slicer slow-close partition dns lose-request lose-reply kill-caller".split(
      " ",
    );
  const targets = ["orders-api -> postgres-primary:5432", "worker -> cache:6379"];
  const trial_reports = targets.flatMap((target) =>
    faults.flatMap((fault) =>
      Array.from({ length: 120 }, (_, index) =>
        trial(target, fault, fault === "lose-reply" && index < 2 ? "finding" : "passed"),
      ),
    ),
  );
  const report = text(failed({ trial_reports }));
  expect(report.split("\n").filter((line) => line.length > 100)).toEqual([]);
  for (const fault of faults) expect(report).toContain(`  ${fault}`);
  expect(report.match(/ok 120\/120/g)).toHaveLength(28);
  expect(report.match(/FINDING 2\/120/g)).toHaveLength(2);
});

test("the app's text can't command the runner or the terminal", async () => {
  await fc.assert(
    fc.property(hostileText, (hostile) => {
      const report = text(saying(hostile));
      expect(runnerCommands(report)).toEqual([]);
      expect(report).not.toMatch(UNPRINTABLE);
    }),
    { numRuns: 500 },
  );
});

test("wrapping doesn't bring a command to the start of a line", () => {
  const report = text(failed({ findings: [finding({ advice: `${"x".repeat(85)} ::error::boo` })] }));
  expect(report).toContain("\n            : :error::boo");
});
