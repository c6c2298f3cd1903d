// The bundled `report` on a large run. Its shards and its history are simulated, since only their size matters.
import { join } from "node:path";
import { SHARDS, writeResults } from "../projects.ts";
import { figure, interleaved, printHeader, printRow } from "../rounds.ts";
import { inScratch, resultOf } from "../stacks.ts";

const CASES = [
  { trials: 1000, earlier: 50 },
  { trials: 10_000, earlier: 0 },
  { trials: 10_000, earlier: 50 },
];
const MOST = { seconds: 5, megabytes: 400 };

export function run(): Promise<boolean> {
  return inScratch(async (scratch) => {
    const cases = CASES.map(({ trials, earlier }, number) => {
      const dir = join(scratch, String(number));
      return { trials, earlier, dir, whole: writeResults(dir, { trials, earlier }), peakMb: 0, isRight: true };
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
