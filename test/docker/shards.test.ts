import { expect, test } from "vitest";
import type { Result } from "../../src/core/result.ts";
import { Project } from "./project.ts";

/** All but clocks, and the names of traces, which hash them. */
function substance({ findings, trial_reports, ...result }: Result) {
  return {
    ...result,
    started_at: "",
    duration_s: 0,
    traces: [],
    trial_reports: trial_reports.map((trial) => ({ ...trial, duration_s: 0 })),
    findings: findings.map((finding) => ({
      ...finding,
      first_seen_s: 0,
      trace: "",
      replay_command: "",
      logs: [],
      evidence: [],
    })),
  };
}

test("two shards, merged, give an unsharded run's result, with its finding's trace in the merged folder", async () => {
  const project = new Project("test/stacks/action", {
    "chaos.yaml": {
      base_url: "http://localhost:8080",
      explore: ["core"],
      faults: ["kill", "pause"],
      request_timeout: "500ms",
      recovery_timeout: "3s",
      replay_attempts: 1,
      requests: [{ name: "home", path: "/", headers: { "x-password": "any-password" }, expect_status: 200 }],
    },
  });
  const resultIn = (folder: string): Result => JSON.parse(project.read(`${folder}/result.json`));
  const runs = await Promise.all([
    project.cli(["run", "--out", "whole"]),
    project.cli(["run", "--shard", "1/2", "--out", "shards/1"]),
    project.cli(["run", "--shard", "2/2", "--out", "shards/2"]),
  ]);
  expect(
    runs.map(({ code }) => code),
    runs.map(({ log }) => log).join("\n"),
  ).toEqual([1, 0, 0]);
  for (const shard of ["shards/1", "shards/2"]) expect(resultIn(shard).trials.run).toBeGreaterThan(0);

  const merged = await project.cli(["report", "shards"]);
  expect(merged.code, merged.log).toBe(1);
  expect(substance(project.result())).toEqual(substance(resultIn("whole")));

  const half = await project.cli(["report", "shards/1", "--out", "half"]);
  expect(half.log).toContain("Shard 2 of 2 is missing.");

  const { trace, signature, replay_command } = project.result().findings[0]!;
  expect(replay_command.split(" ").slice(-2)).toEqual(["replay", `.chaos/${trace}`]);
  expect(project.trace(trace).failure_signature).toBe(signature);
  expect(project.leftovers()).toEqual([]);
});
