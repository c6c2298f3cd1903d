import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { RunEvent } from "../../src/core/events.ts";
import { eventLine } from "../../src/report/progress.ts";
import { hostileText, runnerCommands, UNPRINTABLE } from "./hostile.ts";

test.each<[RunEvent, string | undefined]>([
  [{ type: "secret", value: "hunter2" }, undefined],
  [{ type: "trial-started", id: "core/db/kill" }, undefined],
  [{ type: "phase", phase: "start" }, "Building and starting the stack"],
  [
    { type: "planned", seed: 7, trials: 12, lanes: 1, essential: { trials: 6, about_s: 20 }, links: [] },
    "Found 0 links; planned 12 trials on 1 lane with seed 7. The 6 essential ones take about 20s",
  ],
  [
    { type: "trial-finished", id: "core/db/kill", outcome: "failed", duration_s: 3.21 },
    "  failed        core/db/kill (3.2s)",
  ],
  [
    { type: "confirm-finished", title: "It breaks", confirmed: false, attempted: 3, reproduced: 0 },
    "Not confirmed (reproduced in 0 of 3 replays): It breaks",
  ],
])("%j", (event, line) => {
  expect(eventLine(event)).toBe(line);
});

test("an event that quotes the app is still one harmless line", async () => {
  await fc.assert(
    fc.property(hostileText, (text) => {
      const events: RunEvent[] = [
        { type: "note", text },
        { type: "trial-finished", id: text, outcome: "passed", duration_s: 1 },
        { type: "confirm-started", title: text },
        { type: "confirm-finished", title: text, confirmed: true, attempted: 1, reproduced: 1 },
      ];
      const log = events.map(eventLine).join("\n");
      expect(log.split("\n")).toHaveLength(events.length);
      expect(runnerCommands(log)).toEqual([]);
      expect(log).not.toMatch(UNPRINTABLE);
    }),
  );
});
