// The zoo's fixed twins, where any finding is a false alarm. The last seed runs beside a busy loop on each core.
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { printHeader, printRow } from "../rounds.ts";
import { eachOf, twinRun, zoo } from "../stacks.ts";

const STARVED_SEED = "3";
const SEEDS = (process.env.BENCH_SEEDS ?? `1,2,${STARVED_SEED}`).split(",");

export async function run(): Promise<boolean> {
  let alarms = 0;
  let untested = 0;
  printHeader("Twin", "Seed", "Findings", "Weaknesses", "Unconfirmed", "Trials", "Score", "Verdict");
  for (const seed of SEEDS) {
    // Each loop also ends by itself once this process has gone.
    const spin = `while (process.ppid === ${process.pid});`;
    const loops = Array.from({ length: seed === STARVED_SEED ? availableParallelism() : 0 }, () =>
      spawn(process.execPath, ["-e", spin], { stdio: "ignore" }),
    );
    try {
      await eachOf(zoo(), async ({ name }) => {
        const { findings, weaknesses, unconfirmed, trials, score, status, reason } = await twinRun(name, seed);
        alarms += findings.length;
        untested += Number(status === "inconclusive");
        const counts = [findings, weaknesses, unconfirmed].map(({ length }) => String(length));
        printRow(
          name,
          seed,
          ...counts,
          `${trials.run} of ${trials.planned}`,
          String(score),
          findings[0]?.title ?? reason,
        );
      });
    } finally {
      for (const loop of loops) loop.kill();
    }
  }
  console.log(`\n${alarms} findings; ${untested} runs were inconclusive.`);
  return alarms + untested === 0;
}
