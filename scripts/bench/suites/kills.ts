// Runs that are killed at seeded moments, side by side. BENCH_RUNS sets how many get SIGKILL; BENCH_SEEDS, the seed.
import { randomStream } from "../../../src/model/random.js";
import { type Kill, onRange } from "../kills.js";
import { figure, printHeader, printRow } from "../rounds.js";

const KILLS = Number(process.env.BENCH_RUNS ?? 50);
const CAUGHT: NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGINT", "SIGTERM"];
const AT_ONCE = 4;
/** Confirming takes most of a run that has to, so only one run in this many does. */
const RUNS_A_BUG = 6;

export async function run(): Promise<boolean> {
  const random = randomStream(Number(process.env.BENCH_SEEDS ?? 1), "kills");
  const { outcome: aftermaths, changes } = await onRange(async (range) => {
    const untouched = Array.from({ length: AT_ONCE }, (_, at): Kill => ({ signal: "SIGKILL", hasBug: at === 0 }));
    const whole = await range.fire(untouched, AT_ONCE);
    const lifeS = (hasBug: boolean): number => whole.find((each) => each.hasBug === hasBug)!.livedS;
    console.log(
      `${AT_ONCE} at a time, a run takes ${figure(lifeS(false))} s, or ${figure(lifeS(true))} s with a bug.\n`,
    );
    let count = 0;
    const drawn = (signal: NodeJS.Signals): Kill => {
      const hasBug = count++ % RUNS_A_BUG === 0;
      return { signal, hasBug, afterS: random.float() * lifeS(hasBug) };
    };
    const all = [...whole, ...(await range.fire(CAUGHT.map(drawn), AT_ONCE))];
    // A run that ends before its moment is no kill, and another takes its place.
    for (;;) {
      const missing = KILLS - all.filter(({ wasHit, signal }) => wasHit && signal === "SIGKILL").length;
      if (missing === 0) return all;
      all.push(
        ...(await range.fire(
          Array.from({ length: missing }, () => drawn("SIGKILL")),
          AT_ONCE,
        )),
      );
    }
  });

  printHeader("Signal", "While", "Runs", "Left a result", "With trials in it", "With a problem");
  const keyOf = ({ wasHit, signal, phase }: (typeof aftermaths)[number]): string[] =>
    wasHit ? [signal, phase] : ["none", "ran to its end"];
  for (const key of new Set(aftermaths.map((each) => keyOf(each).join()).toSorted())) {
    const group = aftermaths.filter((each) => keyOf(each).join() === key);
    const counts = [
      group,
      group.filter(({ trialsKept }) => trialsKept !== null),
      group.filter(({ trialsKept }) => trialsKept),
      group.filter(({ problems }) => problems.length > 0),
    ];
    printRow(...key.split(","), ...counts.map(({ length }) => String(length)));
  }
  const problems = [
    ...aftermaths.flatMap((each) => each.problems.map((text) => `${keyOf(each).join(", ")}: ${text}`)),
    ...changes,
  ];
  console.log(
    `\n${problems.join("\n") || "Nothing is left, no file is damaged, and the user's things are unchanged."}`,
  );
  return problems.length === 0;
}
