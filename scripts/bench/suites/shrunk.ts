// The trace of each finding in the shop and the zoo: how many faults it has, and how often it reproduces.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { readTrace } from "../../../src/config/trace-file.ts";
import { distinctFaults } from "../../../src/core/fault-step.ts";
import type { ReplayResult } from "../../../src/core/replay.ts";
import { printHeader, printRow } from "../rounds.ts";
import { bugRun, CLI, eachOf, exampleRun, isChosen, ROOT, type Run, zoo } from "../stacks.ts";

const MOST_FAULTS = 2;
const ATTEMPTS = 10;
const LEAST_REPRODUCED = 9;

export async function run(): Promise<boolean> {
  const stacks: [string, () => Promise<Run>][] = [
    ["shop", () => exampleRun("shop", 0)],
    ...zoo().map(({ name }): [string, () => Promise<Run>] => [name, () => bugRun(name)]),
  ];
  const held: boolean[] = [];
  printHeader("Stack", "Faults", "Reproduced", "Finding");
  await eachOf(
    stacks.filter(([name]) => isChosen(name)),
    async ([name, explore]) => {
      const { findings, out } = await explore();
      for (const { trace, title } of findings) {
        const faults = distinctFaults(readTrace(out, trace).actions).length;
        const reproduced = await replay(join(out, trace));
        held.push(faults <= MOST_FAULTS && reproduced >= LEAST_REPRODUCED);
        printRow(name, String(faults), `${reproduced} of ${ATTEMPTS}`, title);
      }
    },
  );
  console.log(`\n${held.filter(Boolean).length} of ${held.length} findings meet both targets.`);
  return held.length > 0 && held.every(Boolean);
}

async function replay(trace: string): Promise<number> {
  const command = [CLI, "replay", trace, "--attempts", String(ATTEMPTS), "--json"];
  // It exits 1 when the failure comes back.
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: ROOT }).catch(
    (exit: { stdout: string }) => exit,
  );
  return (JSON.parse(stdout) as ReplayResult).replay.reproduced;
}
