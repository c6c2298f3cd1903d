// Each of the zoo's bugs, with default settings and 45 s of search.
import { figure, printHeader, printRow } from "../rounds.ts";
import { bugRun, eachOf, zoo } from "../stacks.ts";

const LEAST_SHARE = 0.9;

export async function run(): Promise<boolean> {
  const stacks = zoo();
  let reported = 0;
  printHeader("Stack", "Reported", "First seen, s", "Replays", "Trials", "Faults", "Run, s", "As");
  await eachOf(stacks, async ({ name, shows_as }) => {
    const result = await bugRun(name);
    const [first] = [...result.findings, ...(shows_as === "weakness" ? result.weaknesses : [])].toSorted(
      (a, b) => a.first_seen_s - b.first_seen_s,
    );
    reported += Number(first !== undefined);
    const replays = first && "replay" in first ? `${first.replay.reproduced} of ${first.replay.attempted}` : "";
    const effort = [
      `${result.trials.run} of ${result.trials.planned}`,
      String(result.faults_injected),
      figure(result.duration_s),
    ];
    printRow(
      name,
      first ? "yes" : "no",
      first ? figure(first.first_seen_s) : "",
      replays,
      ...effort,
      first?.title ?? result.reason,
    );
  });
  console.log(`\n${reported} of ${stacks.length} reported.`);
  return reported >= LEAST_SHARE * stacks.length;
}
