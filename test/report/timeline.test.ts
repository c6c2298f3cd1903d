import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readDrawnTrace } from "../../src/config/drawn-trace.ts";
import { timeScale } from "../../src/report/html/scales.ts";
import { failureTimeline } from "../../src/report/html/timeline.ts";
import { everySecond, killed, sample, sent } from "./traces.ts";

const momentsOf = (...trace: Parameters<typeof killed>): string[] =>
  failureTimeline(killed(...trace))!.moments.map(({ name }) => name);

test("a finding's timeline starts after start-up, and its band rests on what came before the fault", () => {
  const timeline = failureTimeline(killed(everySecond(["error", "ok", "error"])))!;
  expect(timeline.stretches).toEqual([
    { name: "Before", fromS: 4, toS: 10 },
    { name: "Fault", fromS: 10, toS: 14 },
    { name: "Healed", fromS: 14, toS: 24 },
  ]);
  expect(timeline.faults).toMatchObject([{ name: "kill db", spans: [{ fromS: 10, toS: 14 }] }]);
  expect(timeline.series).toMatchObject([{ name: "read", band: { lowMs: 12, highMs: 30 } }]);
  expect(timeline.series[0]!.points.map(({ atS }) => atS)).toEqual([4, 9, 11, 14, 15, 16]);
});

test("a stack that answers again with wrong data gets a recovery point", () => {
  const failure = { kind: "unexpected_status", message: "", action_index: 7, data: "lost_write" };
  expect(momentsOf(everySecond(["error", "ok", "no_answer", "wrong", "wrong"]), { failure })).toEqual([
    "Answering, 3s after the heal",
    "Data still wrong, 10s after the heal",
  ]);
});

test("a request that is still down leaves no recovery point, whatever else works", () => {
  expect(momentsOf([sample("read", 15, "error"), sample("write", 16, "ok")])).toEqual([
    "Still failing, 10s after the heal",
  ]);
  expect(momentsOf(everySecond(["error", "wrong"]))).toEqual(["Still failing, 10s after the heal"]);
  expect(momentsOf([])).toEqual(["Still failing, 10s after the heal"]);
});

test("a read that was polled until it held, before any fault, did not fail", () => {
  const trace = killed(everySecond(["wrong", "ok"]));
  trace.actions[2] = sent([sample("read", 4, "wrong"), sample("read", 5, "ok")]);
  const outcomes = failureTimeline(trace)!.series[0]!.points.map(({ outcome }) => outcome);
  expect(outcomes).toEqual(["not_yet", "ok", "ok", "no_answer", "wrong", "ok"]);
});

test("of a whole stack's trace, only the trial that failed is drawn", () => {
  const trace = killed(everySecond(["error"]), { replay: null });
  trace.actions[2] = sent([sample("earlier", 5, "ok")], "an earlier trial");
  expect(failureTimeline(trace)!.series.map(({ name }) => name)).toEqual(["read"]);
  expect(failureTimeline({ ...trace, replay: {} })!.series.map(({ name }) => name)).toEqual(["earlier", "read"]);
});

test("a trace with no samples has no timeline", () => {
  const trace = killed([]);
  expect(
    failureTimeline({ ...trace, actions: trace.actions.map((action) => ({ ...action, result: {} })) }),
  ).toBeUndefined();
});

test("a trace reads back from its file, and a damaged or missing one reads as none", () => {
  const dir = mkdtempSync(join(tmpdir(), "drawn-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const trace = killed(everySecond(["error"]));
  const text = JSON.stringify(trace);
  const read = (content: string): unknown => {
    writeFileSync(join(dir, "trace.json"), content);
    return readDrawnTrace(dir, "trace.json");
  };
  expect(read(text)).toEqual(trace);
  expect(read(text.slice(0, 200))).toBeUndefined();
  expect(read(text.replace('"ms":30', '"ms":"<b>"'))).toBeUndefined();
  expect(readDrawnTrace(dir, "other.json")).toBeUndefined();
});

test("time never runs backwards across a chart, and no stretch is a hairline", async () => {
  const lengths = fc.array(fc.oneof(fc.constant(0), fc.double({ min: 0.001, max: 600, noNaN: true })), {
    minLength: 1,
    maxLength: 4,
  });
  const time = fc.double({ min: -10, max: 2500, noNaN: true });
  await fc.assert(
    fc.property(lengths, time, time, (seconds, a, b) => {
      let atS = 0;
      const scale = timeScale(seconds.map((length) => ({ fromS: atS, toS: (atS += length) })));
      const [early, late] = [scale.at(Math.min(a, b)), scale.at(Math.max(a, b))];
      expect(early).toBeGreaterThanOrEqual(0);
      expect(late).toBeGreaterThanOrEqual(early);
      expect(late).toBeLessThanOrEqual(1 + 1e-9);
      for (const { from, to } of scale.places) expect(to - from).toBeGreaterThan(0.08);
    }),
    { seed: 1, numRuns: 500 },
  );
});
