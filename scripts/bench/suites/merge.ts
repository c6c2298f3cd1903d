// The bundled `report` on a large run. Its shards and its history are simulated, since only their size matters.
import { join } from "node:path";
import type { Result } from "../../../src/model/result.js";
import { scripted, type Scripted, simulated } from "../../../test/judge/simulated.js";
import { writeRun } from "../../../test/run/folders.js";
import { figure, interleaved, printHeader, printRow } from "../rounds.js";
import { inScratch, resultOf } from "../stacks.js";

const SHARDS = 8;
const CASES = [
  { trials: 1000, earlier: 50 },
  { trials: 10_000, earlier: 0 },
  { trials: 10_000, earlier: 50 },
];
const MOST = { seconds: 5, megabytes: 400 };

/** 50 trials a link, of which 3 are `core`. One trial in 97 fails, and one in 41 hangs. */
function planOf(trials: number): Scripted[] {
  const links = trials / 50;
  return Array.from({ length: trials }, (_, index) =>
    scripted(
      `${index < 3 * links ? "core" : "timed"} / api -> store${index % links}:5432 / fault${index % 7} / #${index}`,
      {
        breaks: index % 97 === 0 ? "list orders" : undefined,
        weakness: index % 41 === 0 ? ["hang", "read order"] : undefined,
      },
    ),
  );
}

export function run(): Promise<boolean> {
  return inScratch(async (scratch) => {
    const cases = CASES.map(({ trials, earlier }, number) => {
      const [dir, plan] = [join(scratch, String(number)), planOf(trials)];
      for (let index = 1; index <= SHARDS; index++)
        writeRun(dir, `shards/${index}`, simulated(plan, { shard: { index, count: SHARDS } }));
      const whole = simulated(plan);
      for (let week = 0; week < earlier; week++) {
        const past: Result = {
          ...whole,
          started_at: new Date(Date.UTC(2026, 0, 1 + 7 * week)).toISOString(),
          traces: [],
          log_files: [],
        };
        writeRun(dir, `past/${week}`, past);
      }
      return { trials, earlier, dir, whole, peakMb: 0, isRight: true };
    });
    const seconds = await interleaved(cases, async (subject) => {
      const { dir, whole, earlier } = subject;
      const startedAtMs = performance.now();
      const merged = await resultOf(["report", join(dir, "shards"), "--history", join(dir, "past")], join(dir, "out"));
      subject.peakMb = Math.max(subject.peakMb, merged.peakMb);
      subject.isRight &&= merged.score === whole.score && (merged.history?.base === null) === (earlier === 0);
      return (performance.now() - startedAtMs) / 1000;
    });
    printHeader("Trials", "Findings", "Shards", "Earlier runs", "Seconds", "Peak MB");
    for (const [index, { trials, whole, earlier, peakMb }] of cases.entries())
      printRow(...[trials, whole.findings.length, SHARDS, earlier, seconds[index]!, peakMb].map(figure));
    return cases.every(
      ({ isRight, peakMb }, index) => isRight && peakMb < MOST.megabytes && seconds[index]! < MOST.seconds,
    );
  });
}
