import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Kill, onRange } from "../../scripts/bench/kills.ts";
import { clean } from "../../src/commands/clean.ts";
import { Engine } from "../../src/stack/docker/engine.ts";
import { engineRelay } from "./engine-relay.ts";
import { nextRun, notes, notesCompose } from "./notes.ts";
import { docker, Project, ROOT } from "./project.ts";
import { unruly } from "./unruly.ts";

const WAIT = { timeout: 120_000, interval: 20 };
/** More trials than any test waits for. */
const ENDLESS = { explore: ["core", "walk"], steps: 5000, faults: ["latency", "connection-reset"], lanes: 1 };

async function afterFirstTrial(project: Project, env: NodeJS.ProcessEnv = {}) {
  const run = project.start(["run"], env);
  await vi.waitFor(() => expect(project.result().trials.run, run.log()).toBeGreaterThan(0), WAIT);
  return run;
}

function expectNoVerdict(project: Project, reason: RegExp) {
  const result = project.result();
  expect(result).toMatchObject({ status: "inconclusive", reason: expect.stringMatching(reason), findings: [] });
  expect(result.trials.run).toBeGreaterThan(0);
  expect(result.traces.map((path) => project.trace(path).runner)).toContain("compose");
}

// These mostly wait, so they go side by side.
test("when the engine or the hub dies or a disk fills, a run keeps what it learnt and blames the app for nothing", async () => {
  const engineDies = async () => {
    const [project, relay] = [notes(notesCompose(), ENDLESS), await engineRelay()];
    const run = await afterFirstTrial(project, relay.env);
    relay.die();
    expect((await run.ended).code, run.log()).toBe(3);
    expectNoVerdict(project, /Docker|hub/);
    expect(project.result().notes.join()).toContain("chaos-action clean");
    expect(project.leftovers()).not.toEqual([]);
    await nextRun();
    expect(project.leftovers()).toEqual([]);
  };

  const hubDies = async () => {
    const project = notes(notesCompose(), ENDLESS);
    const run = await afterFirstTrial(project);
    const names = project.leftovers().map((line) => String(JSON.parse(line).Names));
    docker("kill", ...names.filter((name) => name.endsWith("-hub")));
    expect((await run.ended).code, run.log()).toBe(3);
    expectNoVerdict(project, /hub/);
    expect(project.leftovers()).toEqual([]);
  };

  const outputFills = async () => {
    const fill = "if grep -qs '\"run\": [1-9]' disk/result.json; then cat /dev/zero >> disk/.filler; fi; true";
    const project = notes(notesCompose(), { ...ENDLESS, checks: [{ run: fill }] });
    project.write({
      "run.sh":
        'mkdir disk; mount -t tmpfs -o size=4m none disk; "$@" run --out disk; code=$?; cp -r disk .chaos; exit $code',
    });
    const { code, log } = await project.paste(`unshare --mount --map-root-user sh run.sh "$NODE" "$CLI"`, {
      NODE: process.execPath,
      CLI: join(ROOT, "dist/cli/index.js"),
    });
    expect(code, log).toBe(3);
    expectNoVerdict(project, /disk: the output folder cannot be written \(ENOSPC/);
    expect(readdirSync(join(project.dir, ".chaos")).filter((name) => name.includes("draft"))).toEqual([]);
    expect(project.leftovers()).toEqual([]);
  };

  // The engine's disk cannot be filled, so the volume through which we gauge it is made tiny.
  const engineFills = async () => {
    const tiny = '"DriverOpts":{"type":"tmpfs","device":"tmpfs","o":"size=1m"},';
    const relay = await engineRelay((sent) => {
      const text = sent.toString("latin1");
      if (!/^POST \S+\/volumes\/create.*-scratch",/s.test(text)) return sent;
      const longer = text.replace(/(?<=content-length: )\d+/i, (length) => String(Number(length) + tiny.length));
      return Buffer.from(longer.replace('-scratch",', `$&${tiny}`), "latin1");
    });
    const project = notes(notesCompose({ environment: { WEDGES: "1" } }), {
      faults: ["connection-reset"],
      recovery_timeout: "1s",
    });
    const { code, log, result } = await project.run([], relay.env);
    expect(code, log).toBe(3);
    expect(result).toMatchObject({ reason: expect.stringContaining("Docker's disk is full"), findings: [] });
  };

  await Promise.all([engineDies(), hubDies(), outputFills(), engineFills()]);
});

test("an engine that hangs is given up, and every call to it then fails", async () => {
  const relay = await engineRelay();
  const engine = await Engine.connect(relay.env, 600);
  const { body } = await engine.open("GET", "/events");
  relay.hang();
  const waits = await Promise.allSettled([engine.call("GET", "/version"), body.text()]);
  expect(waits).toMatchObject([{ reason: { message: "Docker has not answered for 0.6s." } }, { status: "rejected" }]);
  await expect(engine.call("GET", "/version")).rejects.toBe(engine.lost.reason);
});

test("an attached stack is given back after SIGKILL, and a second run is kept off it", async () => {
  const project = new Project("test/stacks/unruly", {
    "compose.yaml": {
      services: {
        back: unruly("back", { ports: ["18083:8000"], environment: { IS_SLOW_TO_STOP: "1" }, stop_grace_period: "1s" }),
      },
    },
  });
  const compose = project.up();
  const id = compose("ps", "--quiet");
  const state = () => docker("inspect", "--format", "{{.State.Status}} {{.State.StartedAt}}", id);
  const attach = (fault: string) => {
    const config = { attach: true, project_name: project.name, base_url: "http://localhost:18083" };
    project.write({ "chaos.yaml": { ...config, faults: [fault], explore: ["core", "single"], request_timeout: 30 } });
    return project.start(["run"]);
  };

  // Here all of the run's processes die at once, as when a machine's job is torn down.
  const pausing = attach("pause");
  await vi.waitFor(() => expect(state(), pausing.log()).toMatch(/^paused/), WAIT);
  expect((await project.cli(["run", "--out", "second"])).log).toContain("Another run is attached");
  const { pid } = pausing.child;
  for (const child of readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim().split(" "))
    process.kill(Number(child), "SIGKILL");
  pausing.child.kill("SIGKILL");
  await pausing.ended;
  expect(state()).toMatch(/^paused/);
  expect((await nextRun()).log).toContain("Cleaned up after the run");
  const before = state();
  expect(before).toMatch(/^running/);

  // The engine goes on with this stop after the run has died.
  const restarting = attach("restart");
  await vi.waitFor(() => expect(compose("logs"), restarting.log()).toContain("asked to stop"), WAIT);
  restarting.child.kill("SIGKILL");
  await vi.waitFor(() => expect(state()).toSatisfy((now) => now.startsWith("running") && now !== before), WAIT);
});

test("the next run spares what belongs to another machine, or to no run", async () => {
  const volumes = {
    [`elsewhere-${process.pid}`]: ["chaos-action.run=elsewhere", "chaos-action.owner=another-machine 4194000"],
    [`chaos-unlabelled-${process.pid}`]: [],
  };
  for (const [name, labels] of Object.entries(volumes)) {
    docker("volume", "create", ...labels.flatMap((label) => ["--label", label]), name);
    onTestFinished(() => void docker("volume", "rm", name));
  }
  await nextRun();
  expect(docker("volume", "ls", "--quiet").split("\n")).toEqual(expect.arrayContaining(Object.keys(volumes)));
});

test("a sweep spares the user's tag of our image, and their container of it", async () => {
  const id = `tagged${process.pid}`;
  const [ours, theirs] = [`chaos-action-${id}:0`, `mine-${process.pid}`];
  docker("create", "--name", `chaos-${id}-1-app-1`, "--label", `chaos-action.run=${id}`, "redis:8");
  docker("commit", `chaos-${id}-1-app-1`, ours);
  docker("tag", ours, theirs);
  docker("create", "--name", theirs, theirs);
  onTestFinished(() => {
    docker("rm", "--volumes", theirs);
    docker("rmi", theirs);
  });

  await clean(process.env, id);
  const left = (...list: string[]) => docker(...list, "--filter", `label=chaos-action.run=${id}`);
  expect(left("ps", "--all", "--format", "{{.Names}}")).toBe(theirs);
  expect(left("images", "--format", "{{.Repository}}")).toBe(theirs);
});

test("runs killed side by side leave nothing after clean, and no damaged file", async () => {
  const kills: Kill[] = [
    { signal: "SIGKILL", stage: "start", afterS: 0.2 },
    { signal: "SIGKILL", stage: "start", afterS: 1.5 },
    { signal: "SIGKILL", stage: "search", afterS: 0.1 },
    { signal: "SIGTERM", stage: "start", afterS: 1 },
  ];
  const { outcome, changes } = await onRange((range) => range.fire(kills, kills.length));
  expect(outcome).toMatchObject(kills.map(() => ({ hitIn: expect.any(String), problems: [] })));
  expect(changes).toEqual([]);
});

test("a gigabyte, an answer with no end and a flooded log cost bounded memory and disk", async () => {
  const project = new Project("test/stacks/unruly", {
    "compose.yaml": {
      services: {
        front: unruly("front", { ports: ["18080:8000"], environment: { BACK: "back", FLOODS: "1" } }),
        back: unruly("back"),
      },
    },
    "chaos.yaml": {
      base_url: "http://localhost:18080",
      health_path: "/endless",
      setup: [{ name: "huge", path: "/huge", capture: { all: "body" } }],
      requests: [{ path: "/endless" }],
      request_timeout: 1,
      recovery_timeout: 1,
    },
  });
  const peak = "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";
  const run = project.start(["run"], { NODE_OPTIONS: `--import=${peak}` });
  const front = await vi.waitFor(() => {
    const [line] = project.leftovers().filter((left) => /"Names":"[^"]*-front-1"/.test(left));
    return String(JSON.parse(line!).ID);
  }, WAIT);
  const { Config: limits } = JSON.parse(docker("inspect", "--format", "{{json .HostConfig.LogConfig}}", front));
  expect(limits).toMatchObject({ "max-size": "10m", "max-file": "2" });

  const { code, log } = await run.ended;
  expect(code, log).toBe(3);
  const result = project.result();
  expect(result.error).toMatchObject({ kind: "request_error", evidence: ["GET /endless: no answer within 1s"] });
  expect(project.trace(result.traces[0]!).actions.find(({ name }) => name === "huge")!.result).toMatchObject({
    // Of 2^30 times "x".
    body_sha256: "e99508f2bd8ee171c7e41eb0370907eeddf47dba62efbcf99dd25e48ee87c4c8",
    captured_state: { all: expect.stringMatching(/^<\d+ characters>$/) },
  });
  expect(Number(/^peak (\d+)$/m.exec(log)![1]) / 1024, log).toBeLessThan(400);
  expect(project.read(".chaos/logs/error-front.log")).toMatch(/^(x{2000}\.\.\.\n)+$/);
  expect(project.output().length).toBeLessThan(2 ** 20);
});
