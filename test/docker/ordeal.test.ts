import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { notes, notesCompose, role } from "./notes.ts";

test("an ordeal.toml runs the walk's exact cycles, and a passing run leaves a trace", async () => {
  const project = notes(notesCompose());
  project.write({
    "ordeal.toml": `[compose]
base_url = "http://127.0.0.1:18080/"
services = ["store"]
faults = ["kill", "restart", "delay_response", "corrupt_response"]
explore = ["walk"]
steps = 16
fault_probability = 1.0
delay_seconds = 0.05
trace_dir = ".ordeal/traces"
workload_mutations = 2

[[compose.requests]]
name = "create"
method = "POST"
path = "/notes"
json = { words = "hello" }
capture = { id = "json.id" }

[[compose.requests]]
name = "read"
path = "/notes/{id}"
requires = ["id"]
expect_json = { "json.words" = "hello" }
`,
  });
  const { code, log, result } = await project.run(["-c", "ordeal.toml"]);
  expect(code, log).toBe(0);
  expect(log).toContain("workload_mutations is ignored");
  expect(result.traces).toEqual([expect.stringMatching(/^traces\/compose-42-[\da-f]{12}\.json$/)]);
  expect(readdirSync(join(project.dir, ".ordeal/traces")).map((name) => `traces/${name}`)).toEqual(result.traces);

  const { actions, failure } = project.trace(result.traces[0]!);
  expect(failure).toBeNull();
  const walk = actions.filter(({ trial }) => trial !== undefined);
  const words = walk
    .map((action) => (action.kind === "request" && !action.params.validate ? `${action.name}?` : action.name))
    .join(" ");
  const cycles = [
    "kill read? start_service wait_ready read",
    "restart wait_ready read",
    "delay_response read? read",
    "corrupt_response read? read",
  ];
  for (const cycle of cycles) expect(words).toContain(cycle);
  // Writes are not faultable in an ordeal.toml, so all that is left beside the cycles is plain creates.
  expect(cycles.reduce((left, cycle) => left.replaceAll(cycle, ""), words)).toMatch(/^(create| )+recover$/);
  const corrupted = walk.find(({ result: { response_fault } }) => response_fault === "corrupt_response")!.result;
  expect(corrupted.body_sha256).not.toBe(corrupted.original_body_sha256);
  expect(walk[walk.findIndex(({ name }) => name === "kill") + 1]!.result).toMatchObject({
    status: 503,
    expected_fault_window: true,
  });
});

test("with no config, the entry point is found, and one seed gives one plan", async () => {
  const compose = notesCompose({ depends_on: [] }, { ports: ["17000:7000"] });
  const project = notes(compose);
  rmSync(join(project.dir, "chaos.yaml"));
  const first = await project.run(["--max-time", "8"]);
  // This front has nothing at /, and a run that only saw 404 has earned no pass.
  expect(first.result, first.log).toMatchObject({ exit_code: 3, findings: [], reach: { has_success: false } });
  expect(first.result.trials.run).toBeGreaterThan(0);
  expect(first.result.notes).toContain("No base_url is set, so requests go to http://localhost:18080 (front).");
  expect(project.trace(first.result.traces[0]!).compose.requests).toMatchObject([
    { name: "root", expect_status: [404] },
  ]);
  expect(first.log.replace(/\s+/g, " ")).toContain("no write was read back");

  const hashOf = async (...args: string[]) => (await project.run(["--max-time", "1ms", ...args])).result.plan_sha256;
  expect(first.result.plan_sha256).toMatch(/^[\da-f]{64}$/);
  expect(await hashOf()).toBe(first.result.plan_sha256);
  expect(await hashOf("--seed", "7")).not.toBe(first.result.plan_sha256);

  // The same services, first without and then with one more link.
  const withCaller = (script: string) => ({
    ...compose,
    services: {
      ...compose.services,
      other: role("", { init: true, command: ["node", "-e", `setInterval(() => ${script}, 100)`] }),
    },
  });
  project.write({ "compose.yaml": withCaller("0") });
  const quiet = await hashOf();
  project.write({ "compose.yaml": withCaller("fetch('http://store:7000').catch(() => 0)") });
  expect(await hashOf()).not.toBe(quiet);
  expect(project.result()).toMatchObject({
    status: "inconclusive",
    exit_code: 3,
    links: [{ from: "front" }, { from: "other" }],
  });
});
