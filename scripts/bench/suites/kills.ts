// Runs that are killed at seeded moments, side by side. BENCH_RUNS sets how many get SIGKILL; BENCH_SEEDS, the seed.
import { randomStream } from "../../../src/core/random.ts";
import { type Aftermath, type Kill, onRange, type Stage } from "../kills.ts";
import { printHeader, printRow } from "../rounds.ts";

const KILLS = Number(process.env.BENCH_RUNS ?? 50);
const CAUGHT: NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGINT", "SIGTERM"];
const AT_ONCE = 4;
/** Kills go to these in turn. By the clock alone, hardly any would meet the short last stage, where most is written. */
const STAGES: Stage[] = ["start", "search", "clean", "confirm", "load", "start", "watch", "search", "start", "clean"];

export async function run(): Promise<boolean> {
  const random = randomStream(Number(process.env.BENCH_SEEDS ?? 1), "kills");
  const { outcome: aftermaths, changes } = await onRange(async (range) => {
    const untouched = Array.from({ length: AT_ONCE }, (_, at): Kill => ({ signal: "SIGKILL", hasBug: at === 0 }));
    const all = await range.fire(untouched, AT_ONCE);
    const [buggy, sound] = [true, false].map((hasBug) => all.find((each) => each.hasBug === hasBug)!);
    const drawn = (signal: NodeJS.Signals, turn: number): Kill => {
      const stage = STAGES[turn % STAGES.length]!;
      const { hasBug, spentS } = stage === "confirm" ? buggy! : sound!;
      return { signal, stage, hasBug, afterS: random.float() * spentS[stage]! };
    };
    all.push(...(await range.fire(CAUGHT.map(drawn), AT_ONCE)));
    // A run that ends before its moment is no kill, and another takes its place.
    for (let missing = KILLS; missing > 0;) {
      const kills = Array.from({ length: missing }, (_, turn) => drawn("SIGKILL", turn));
      const fired = await range.fire(kills, AT_ONCE);
      all.push(...fired);
      missing -= fired.filter(({ hitIn }) => hitIn).length;
    }
    return all;
  });

  printHeader("Signal, and the stage that it met", "Runs", "Left a result", "With trials in it", "With a problem");
  for (const label of new Set(aftermaths.map(labelOf).toSorted())) {
    const group = aftermaths.filter((each) => labelOf(each) === label);
    const counts = [
      group,
      group.filter(({ trialsKept }) => trialsKept !== null),
      group.filter(({ trialsKept }) => trialsKept),
      group.filter(({ problems }) => problems.length > 0),
    ];
    printRow(label, ...counts.map(({ length }) => String(length)));
  }
  const problems = [
    ...aftermaths.flatMap((each) => each.problems.map((text) => `${labelOf(each)}: ${text}`)),
    ...changes,
  ];
  console.log(
    `\n${problems.join("\n") || "Nothing is left, no file is damaged, and the user's things are unchanged."}`,
  );
  return problems.length === 0;
}

function labelOf({ signal, hitIn }: Aftermath): string {
  return hitIn ? `${signal}, ${hitIn}` : "none";
}
