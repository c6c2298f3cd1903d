// What our start-up adds to Compose's own, on the shop, with its images built and its database made.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { PHASE_LINES } from "../../../src/report/progress.ts";
import { figure, interleaved, printHeader, printRow } from "../rounds.ts";
import { CLI, copyOf, inScratch } from "../stacks.ts";

const MOST_ADDED_S = 2;

export function run(): Promise<boolean> {
  return inScratch(async (scratch) => {
    const cwd = copyOf("examples/shop", scratch);
    const compose = (...args: string[]): unknown =>
      execFileSync("docker", ["compose", "--project-name", `bench-${process.pid}`, ...args], { cwd, stdio: "ignore" });
    const timeUp = async (...flags: string[]): Promise<number> => {
      const startedAtMs = performance.now();
      compose("up", "--wait", ...flags);
      const tookS = (performance.now() - startedAtMs) / 1000;
      compose("down");
      return tookS;
    };
    // From the start of the process until the stack is ready and has answered one round of requests.
    const timeOurs = async (): Promise<number> => {
      const startedAtMs = performance.now();
      const child = spawn(process.execPath, [CLI, "run"], { cwd, stdio: ["ignore", "ignore", "pipe"] });
      let tookS = NaN;
      createInterface({ input: child.stderr }).on("line", (line) => {
        if (line !== PHASE_LINES.watch) return;
        tookS = (performance.now() - startedAtMs) / 1000;
        child.kill("SIGINT");
      });
      await once(child, "close");
      return tookS;
    };

    try {
      await timeUp("--build");
      await timeOurs();
      const [plainS, buildingS, oursS] = (await interleaved(
        [() => timeUp(), () => timeUp("--build"), timeOurs],
        (subject) => subject(),
      )) as [number, number, number];
      printHeader("Start", "Seconds", "We add", "Ratio");
      printRow("`docker compose up --wait`", figure(plainS), figure(oursS - plainS), figure(oursS / plainS));
      printRow(
        "`docker compose up --wait --build`",
        figure(buildingS),
        figure(oursS - buildingS),
        figure(oursS / buildingS),
      );
      printRow("`chaos-action run`, which always builds", figure(oursS), "", "");
      return oursS - plainS <= MOST_ADDED_S;
    } finally {
      compose("down", "--volumes", "--rmi", "local");
    }
  });
}
