import { expect, onTestFinished, test, vi } from "vitest";
import { nextRun, notes, NOTES_CONFIG, notesCompose } from "./notes.ts";
import { docker } from "./project.ts";

test("bad input exits 2, and says where and what", async () => {
  const project = notes(notesCompose());
  const refusal = async (args: string[], files: Record<string, string> = {}) => {
    project.write(files);
    const { code, log } = await project.cli(args);
    expect(code, log).toBe(2);
    return log;
  };
  expect(await refusal(["run"], { "chaos.yaml": "seed: 1\nmax_tiem: 3m\n" })).toMatch(
    /chaos\.yaml:2:1 +max_tiem: unknown key\. Did you mean "max_time"/,
  );
  expect(await refusal(["run"], { "chaos.yaml": "services:\n  - front\n  - stor\n" })).toMatch(
    /chaos\.yaml:3:5 +services\[1\]: "stor" is not a service.*Did you mean "store"/,
  );
  expect(await refusal(["run"], { "chaos.yaml": "file: compose.ci.yaml\n" })).toMatch(
    /chaos\.yaml:1:1 +file\[0\]: there is no file "compose.ci.yaml"/,
  );
  expect(await refusal(["run"], { "chaos.yaml": "base_url: http://localhost:9\n" })).toMatch(
    /does not publish port 9\. Published ports: 18080 \(front\)/,
  );
  expect(
    await refusal(["replay", "cut.json"], { "cut.json": '{\n  "runner": "compose",\n  "actions": [{"ind' }),
  ).toMatch(/cut\.json.*cut off at line 3/);
  expect(await refusal(["run", "--max-time", "soon"])).toMatch(/--max-time: expected a duration/);
  expect(await refusal(["run", "--sede", "1"])).toMatch(/unknown option '--sede'/);
  project.write({
    "chaos.yaml": "",
    "compose.yaml": notesCompose({ volumes: ["./other.sock:/other.sock:ro"] }),
  });
  expect(await refusal(["run"])).toMatch(/front mounts .*other\.sock.*allow_unisolated/);
  expect(await project.cli(["validate"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Refuses to run: front mounts"),
  });
});

test("a stack that cannot be tested exits 3, with the reason and the service's log", async () => {
  const project = notes(notesCompose({}, { command: ["sh", "-c", "echo no licence file; exit 7"] }));
  const dead = await project.run();
  expect(dead.code, dead.log).toBe(3);
  expect(dead.log).toMatch(/store \| no licence file/);
  expect(project.trace(dead.result.traces[0]!).failure).toMatchObject({
    kind: "service_down",
    evidence: [expect.stringContaining("code 7")],
  });

  const errorWith = async (compose: object, config: object) => {
    project.write({ "compose.yaml": compose, "chaos.yaml": { ...NOTES_CONFIG, ...config } });
    const { code, log, result } = await project.run();
    expect(code, log).toBe(3);
    expect(result).toMatchObject({ status: "inconclusive", score: null });
    return result.error;
  };
  expect(await errorWith(notesCompose(), { requests: [{ path: "/notes/none" }] })).toMatchObject({
    kind: "unexpected_status",
    evidence: [expect.stringContaining("no such note")],
  });
  expect(await errorWith(notesCompose(), { requests: [{ run: "true" }] })).toMatchObject({
    kind: "no_traffic",
    evidence: [expect.stringContaining("CHAOS_BASE_URL")],
  });
  expect(await errorWith(notesCompose({ command: ["sleep", "60"] }), { startup_timeout: "3s" })).toMatchObject({
    kind: "readiness_timeout",
  });
  expect(
    await errorWith(notesCompose({ build: { context: ".", dockerfile_inline: "FROM node:26-slim\nRUN exit 4" } }), {}),
  ).toMatchObject({ kind: "compose_command" });
  expect(project.leftovers()).toEqual([]);
  expect((await project.run([], { DOCKER_HOST: `unix://${project.dir}/none.sock` })).result.reason).toContain(
    "Install or start Docker",
  );
});

test("a cancelled run removes its stacks and reports; the next run removes a killed run's, and spares a live one's", async () => {
  const project = notes(notesCompose(), { explore: ["core", "single", "walk"], steps: 5000 });
  const searching = async (out: string) => {
    const run = project.start(["run", "--out", out]);
    await vi.waitFor(() => expect(JSON.parse(project.read(`${out}/result.json`)).trials.run).toBeGreaterThan(0), {
      timeout: 120_000,
    });
    return run;
  };
  const [killed, live] = await Promise.all([searching("killed"), searching(".chaos")]);
  killed.child.kill("SIGKILL");
  await killed.ended;
  const ownedBy = ({ child }: typeof live) =>
    project.leftovers().filter((line) => new RegExp(`owner[^,]* ${child.pid}\\b`).test(line));
  expect(ownedBy(killed)).not.toEqual([]);
  expect(JSON.parse(project.read("killed/result.json"))).toMatchObject({
    status: "inconclusive",
    reason: expect.stringContaining("killed"),
  });
  expect((await nextRun()).log).toContain("Cleaned up after the run");
  expect(ownedBy(killed)).toEqual([]);
  expect((await project.cli(["clean"])).code).toBe(0);
  expect(ownedBy(live)).not.toEqual([]);

  live.child.kill("SIGINT");
  expect((await live.ended).code).toBe(3);
  expect(project.result()).toMatchObject({ error: { kind: "cancelled" }, findings: [] });
  expect(project.result().trials.run).toBeGreaterThan(0);
  expect(project.leftovers()).toEqual([]);
});

test("attach tests the running project in place, and leaves it running with its data", async () => {
  const project = notes(notesCompose({ environment: { WEDGES: "1" } }));
  project.write({ "chaos.yaml": { ...NOTES_CONFIG, attach: true, project_name: project.name } });
  expect((await project.run()).result.reason).toContain("is not running");
  const compose = project.up();
  const post = () => fetch("http://127.0.0.1:18080/notes/mine", { method: "PUT", body: "mine" });
  await vi.waitFor(async () => expect((await fetch("http://127.0.0.1:18080/via/store")).status).toBe(200), {
    timeout: 20_000,
  });
  await post();
  const running = () => compose("ps", "--quiet", "--status", "running").split("\n").toSorted();
  const before = running();

  project.write({
    "chaos.yaml": {
      ...NOTES_CONFIG,
      attach: true,
      project_name: project.name,
      faults: ["kill", "blackhole"],
      replay_attempts: 1,
    },
  });
  const { code, log, result } = await project.run();
  expect(code, log).toBe(1);
  expect(result).toMatchObject({
    links: [],
    trials: { planned: 2 },
    findings: [{ target: "store", replay: { reproduced: 1 } }],
  });
  expect(result.reach.services_reached).toBe(2);
  expect(running()).toEqual(before);
  await vi.waitFor(async () => expect(await (await fetch("http://127.0.0.1:18080/notes/mine")).text()).toBe("mine"), {
    timeout: 20_000,
  });
});

test("keep_running leaves one stack up, with working names, until clean", async () => {
  const project = notes(notesCompose(), { keep_running: true, faults: ["restart"], services: ["store"] });
  onTestFinished(async () => {
    await project.cli(["clean"]);
  });
  const { code, log, result } = await project.run();
  expect(code, log).toBe(0);
  const [, name, address] = /project (\S+) is left running.*front:8000 is at ([\d.:]+\d)/.exec(result.notes.join())!;
  await nextRun();
  expect(await (await fetch(`http://${address}/via/store`)).text()).toBe("store");
  expect(docker("ps", "--quiet", "--filter", `label=chaos-action.run=${name!.split("-")[1]}`).split("\n")).toHaveLength(
    3,
  );
  expect((await project.cli(["clean"])).stdout).toContain(`Removed container ${name}-front-1`);
  expect(project.leftovers()).toEqual([]);
});
