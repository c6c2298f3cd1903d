// Whether an unchanged app gets the same result, run after run. BENCH_RUNS sets how many; BENCH_STACKS picks shop or forum.
import { figure, printHeader, printRow } from "../rounds.ts";
import { eachOf, exampleRun, isChosen } from "../stacks.ts";

const MOST_SPREAD = 0.1;
const MOST_FORUM_S = 600;
const RUNS = { shop: 10, forum: 5 };

export async function run(): Promise<boolean> {
  let holds = true;
  printHeader("App", "Run", "Verdict", "Score", "Findings", "Trials", "Seconds");
  for (const [app, count] of Object.entries(RUNS).filter(([name]) => isChosen(name))) {
    const runs: { verdict: string; score: number; durationS: number }[] = [];
    await eachOf([...Array(Number(process.env.BENCH_RUNS ?? count)).keys()], async (number) => {
      const { status, score, findings, trials, duration_s } = await exampleRun(app, number);
      const fingerprints = findings
        .map(({ fingerprint }) => fingerprint)
        .toSorted()
        .join(" ");
      runs.push({ verdict: `${status} ${fingerprints}`, score: score ?? NaN, durationS: duration_s });
      printRow(
        app,
        String(runs.length),
        status,
        String(score),
        fingerprints,
        `${trials.run} of ${trials.planned}`,
        figure(duration_s),
      );
    });
    const scores = runs.map(({ score }) => score);
    holds &&=
      app === "shop"
        ? Math.max(...scores) - Math.min(...scores) <= MOST_SPREAD
        : runs.every(({ verdict, durationS }) => verdict === runs[0]!.verdict && durationS < MOST_FORUM_S);
  }
  return holds;
}
