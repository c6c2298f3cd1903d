import { expect, test } from "vitest";
import { type PhaseDriver, runPhases } from "../../src/relay/phases.ts";
import { elapsedMs } from "./rig.ts";

function recorder(onStarted: (index: number) => void = () => {}): {
  log: string[];
  driver: PhaseDriver<string, string>;
} {
  const log: string[] = [];
  const driver: PhaseDriver<string, string> = {
    inject(fault) {
      if (fault === "broken") throw new Error("cannot inject");
      log.push(`+${fault}`);
      return fault;
    },
    lift: (fault) => void log.push(`-${fault}`),
    started(index) {
      log.push(`started ${index}`);
      onStarted(index);
    },
    completed: (index) => void log.push(`completed ${index}`),
  };
  return { log, driver };
}

test("each phase lasts its time, and its faults go in before the last one's come out", async () => {
  const { log, driver } = recorder();
  const phases = [
    { durationMs: 40, faults: ["a", "b"] },
    { durationMs: 40, faults: ["c"] },
  ];
  expect(await elapsedMs(() => runPhases(phases, driver, new AbortController().signal))).toBeGreaterThanOrEqual(80);
  expect(log).toEqual(["+a", "+b", "started 0", "+c", "-b", "-a", "completed 0", "started 1", "-c", "completed 1"]);
});

test("a phase with no duration lasts until the stop, which heals it and skips the rest", async () => {
  const stop = new AbortController();
  const { log, driver } = recorder(() => setTimeout(() => stop.abort(log.push("stop")), 50));
  await runPhases([{ faults: ["a"] }, { faults: ["b"] }], driver, stop.signal);
  expect(log).toEqual(["+a", "started 0", "stop", "-a", "completed 0"]);
});

test("an error leaves no fault in place", async () => {
  const { log, driver } = recorder();
  const phases = [{ durationMs: 1, faults: ["a"] }, { faults: ["b", "broken"] }];
  await expect(runPhases(phases, driver, new AbortController().signal)).rejects.toThrow("cannot inject");
  expect(log).toEqual(["+a", "started 0", "+b", "-b", "-a"]);
});
