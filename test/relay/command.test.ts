import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { type OutputEvent, outputEventSchema } from "../../src/core/proxy-output.ts";
import { until } from "./rig.ts";
import { readJournal, scratchFile } from "./served.ts";

function runFile(duration: string | null, name = "drill"): string {
  const proxies = [{ name: "db", protocol: "tcp", listen: "127.0.0.1:0", upstream: "127.0.0.1:1" }];
  return scratchFile(
    "run.json",
    JSON.stringify({ schema_version: 1, name, proxies, phases: [{ name: "only", duration, proxies: [] }] }),
  );
}

function start(...args: string[]): {
  output: { stdout: string; stderr: string };
  interrupt: () => void;
  exitCode: Promise<unknown>;
} {
  const child = spawn(process.execPath, ["src/cli/main.ts", "proxy", ...args, "--output", "json"]);
  onTestFinished(() => void child.kill());
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const)
    child[stream].setEncoding("utf8").on("data", (text: string) => (output[stream] += text));
  return {
    output,
    interrupt: () => child.kill("SIGINT"),
    exitCode: once(child, "close").then(([code]: unknown[]) => code),
  };
}

function eventsIn(stdout: string): OutputEvent[] {
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => outputEventSchema.parse(JSON.parse(line)));
}

test("a run that ends exits 0, having printed only JSON events", async () => {
  const name = "##[error]\u009b2J";
  const { output, exitCode } = start(runFile("100ms", name), "--seed", "7");
  expect(await exitCode).toBe(0);
  expect(eventsIn(output.stdout).at(-1)).toMatchObject({ type: "run-completed", result: { run_name: name, seed: 7 } });
  expect(output.stdout).not.toMatch(/##\[|\u009b/);
});

test("Ctrl-C exits 130, and completes the journal", async () => {
  const journal = scratchFile("journal.ndjson");
  const { output, interrupt, exitCode } = start(runFile(null), "--journal", journal);
  await until(() => output.stdout.includes("run-progress"));
  interrupt();
  expect(await exitCode).toBe(130);
  expect(readJournal(journal).at(-1)?.type).toBe("run-completed");
});

test("a bad file exits 2, and says why on both streams", async () => {
  const { output, exitCode } = start(runFile("soon"));
  expect(await exitCode).toBe(2);
  expect(eventsIn(output.stdout)).toEqual([
    { type: "error", message: expect.stringContaining("phases[0].duration: expected a duration") },
  ]);
  expect(output.stderr).toContain("phases[0].duration: expected a duration");
});
