import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../config/files.ts";
import { pidOf, processesTagged } from "../load/host.ts";
import { SCRIPTS } from "../load/scripts.ts";
import { notes, notesCompose } from "./notes.ts";

const TOOLS = ["k6", "locust"] as const;
const DELAY_MS = 200;
/** For a test that does not compare the phases. */
const BRIEF = { baseline: { warmup: 0, duration: "200ms" }, post: { duration: "200ms" }, probes: [] };

function scenario(name: string, load: object, more: object = {}) {
  return {
    name,
    baseline: { warmup: "200ms", duration: "800ms" },
    method: [{ link: "front -> store", faults: [{ type: "latency", ms: DELAY_MS }], duration: "1.2s" }],
    post: { duration: "700ms" },
    load,
    ...more,
  };
}

function projectWith(scenarios: object[]) {
  const project = notes(notesCompose(), { explore: [], replay_attempts: 1, scenarios });
  for (const { file, text } of Object.values(SCRIPTS)) project.write({ [file]: text });
  return project;
}

const toolLoad = (tool: (typeof TOOLS)[number]) => ({
  tool,
  script: SCRIPTS[tool].file,
  users: 4,
  args: SCRIPTS[tool].args,
});

test("the built-in load, k6 and Locust each run through a scenario, and the tools' counts are ours", async () => {
  const thresholds = [{ error_rate: 0 }, { phase: "during", min_rate: 35 }];
  const project = projectWith([
    scenario("built in", { rate: 40, requests: ["write", "read"], thresholds }),
    ...TOOLS.map((tool) => scenario(tool, toolLoad(tool))),
  ]);
  const { result, log } = await project.run();
  expect(
    result.scenarios.map(({ outcome }) => outcome),
    log,
  ).toEqual(["passed", "passed", "passed"]);
  const loads = result.scenarios.map(({ load }) => load!);
  expect(loads[0]!.thresholds).toMatchObject([{ met: true }, { met: true }]);
  for (const [index, tool] of TOOLS.entries()) {
    const { totals, totalsFile } = SCRIPTS[tool];
    expect(loads[index + 1]!.whole).toMatchObject(totals(project.read(totalsFile)));
  }
  for (const { phases, whole } of loads) {
    expect(phases.map(({ phase }) => phase)).toEqual(["warmup", "baseline", "during", "post"]);
    const [, baseline, during, post] = phases;
    expect(during!.p95_ms).toBeGreaterThan(0.99 * DELAY_MS);
    expect(Math.max(baseline!.p50_ms!, post!.p50_ms!)).toBeLessThan(DELAY_MS / 2);
    expect(project.read(".chaos/junit.xml")).toContain(`${whole.requests} requests at ${whole.rate}/s`);
  }
});

test("a threshold that the fault breaks is a finding", async () => {
  const project = projectWith([scenario("slow", { rate: 40, thresholds: { phase: "during", p50: "150ms" } }, BRIEF)]);
  const { code, result, log } = await project.run();
  expect(code, log).toBe(1);
  expect(result.findings).toMatchObject([{ kind: "broken_expectation", replay: { reproduced: 1 } }]);
  expect(log).toContain("p50 at most 150 ms (during)");
});

test("a tool that ends before the scenario does leaves the run inconclusive", async () => {
  const project = projectWith([
    scenario("short", { tool: "k6", script: SCRIPTS.k6.file, args: ["--iterations=3"] }, BRIEF),
  ]);
  const { code, result, log } = await project.run();
  expect(code, log).toBe(3);
  expect(result.scenarios).toMatchObject([{ outcome: "aborted" }]);
  expect(log).toContain("k6 exited with code 0 before the scenario was over");
});

test("a missing tool is refused before anything starts", async () => {
  const project = projectWith([scenario("absent", { tool: "jmeter", script: "chaos.yaml" })]);
  const folders = process.env.PATH!.split(delimiter).filter((folder) => !existsSync(join(folder, "jmeter")));
  const env = { PATH: folders.join(delimiter) };
  const message = expect.stringContaining('"absent" needs jmeter, which is not on PATH');
  expect(await project.cli(["validate"], env)).toMatchObject({ log: message });
  expect(await project.cli(["run"], env)).toMatchObject({ code: 2, log: message });
});

test.each([
  ["k6", "SIGINT"],
  ["locust", "SIGKILL"],
] as const)("%s does not outlive a run that gets %s", async (tool, signal) => {
  const controls = [{ name: "tell", run: "touch began", before: ["method"] }];
  const method = [{ service: "store", faults: ["pause"], duration: "5m" }];
  const project = projectWith([scenario("long", toolLoad(tool), { ...BRIEF, controls, method })]);
  const [tag, scratch] = [crypto.randomUUID(), folderWith()];
  const { child, ended } = project.start(["run"], { LOAD_TAG: tag, TMPDIR: scratch });
  await expect.poll(() => existsSync(join(project.dir, "began")), { timeout: 120_000 }).toBe(true);
  const outputs = () => readdirSync(scratch).filter((name) => name.startsWith("chaos-load-"));
  expect(pidOf(tool, tag)).toBeGreaterThan(0);
  expect(outputs()).toHaveLength(1);

  child.kill(signal);
  await once(child, "exit");
  await expect.poll(() => [...processesTagged(tag), ...outputs()], { timeout: 5000 }).toEqual([]);
  await ended;
  if (signal === "SIGKILL") await project.cli(["clean"]);
  expect(project.leftovers()).toEqual([]);
});
