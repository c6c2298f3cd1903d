import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { newRunId } from "../../src/commands/options.ts";
import { Engine } from "../../src/stack/docker/engine.ts";
import { planImages } from "../../src/stack/docker/image-plan.ts";
import { prepareImages } from "../../src/stack/docker/images.ts";
import { loadProject } from "../../src/stack/docker/project.ts";
import { makeRunFolder } from "../../src/stack/docker/run-folder.ts";
import type { Stack } from "../../src/stack/stack.ts";
import { sweepRun } from "../../src/stack/docker/sweep.ts";
import { configOf, folderWith } from "../config/files.ts";
import { startBareStack } from "./bare-stack.ts";
import { engineRelay } from "./engine-relay.ts";
import { mockRegistry } from "./mock-registry.ts";
import { notes, notesCompose } from "./notes.ts";
import { plainUser } from "./plain-user.ts";
import { docker, ROOT } from "./project.ts";

const IDLE = { image: "node:26-slim", command: ["sleep", "600"] };

async function started(dir: string, env = process.env) {
  const { stack, remove } = await startBareStack(dir, env);
  onTestFinished(remove);
  return stack;
}

async function shell(stack: Stack, line: string) {
  const { stdout, stderr } = (await stack.exec("app", ["sh", "-c", line], {}, AbortSignal.timeout(30_000)))!;
  return stdout.bytes().toString() + stderr.bytes().toString();
}

/** Builds and pulls as a run does, and gives each service's image. */
async function imagesOf(services: object, files: object = {}) {
  const { env } = process;
  const dir = folderWith({ ...files, "compose.yaml": stringify({ services }) });
  const { model, envFlags } = await loadProject(configOf(), dir, { env });
  const [engine, runId] = [await Engine.connect(env), newRunId()];
  onTestFinished(() => sweepRun(engine, runId).then(() => engine.close()));
  makeRunFolder(runId);
  const plan = planImages(model, runId);
  await prepareImages(engine, model, plan, runId, { env, envFlags });
  return plan.images;
}

test("a user who is not root gets a snapshot, even of a file that a service took for itself", async () => {
  const takeFile = "chown 999 /state && chmod 600 /state && echo booted >> /state && exec node /app.mjs store";
  const store = {
    command: ["sh", "-c", takeFile],
    environment: { FIRST_BOOT_S: "16" },
    volumes: ["./data:/data", "./state:/state"],
  };
  const checks = [
    { name: "carried over", service: "store", run: "head -n 3 /state", expect_stdout: "mine\nbooted\nbooted" },
  ];
  const project = notes(notesCompose({}, store), { health_path: "/", faults: ["kill"], services: ["store"], checks });
  project.write({ state: "mine\n", "data/.keep": "" });
  const user = await plainUser(project);
  const before = project.files();
  const { code, log } = await project.cliAs(user, ["run"]);
  expect(code, log).toBe(0);
  expect(project.result().notes).toContainEqual(expect.stringContaining("stacks start from a snapshot"));
  expect(project.result().reach.checks_run).toBeGreaterThan(0);
  expect(project.files()).toEqual(before);
  expect(readdirSync(user.env.TMPDIR)).toEqual([]);
  expect(project.leftovers()).toEqual([]);
});

test.each([
  ["has other files at our paths, or none", "redirect_dir=on", "overlay"],
  ["also refuses overlays", "redirect_dir=no", "other"],
])("a stack gets our files from an engine that %s", async (_, option, fileSystem) => {
  const app = {
    ...IDLE,
    volumes: [
      "./near/data:/data",
      "./near/data/in:/in:ro",
      "./near/look:/look:ro",
      "./near/one:/one",
      "./both:/both:ro",
    ],
    secrets: ["key"],
    configs: [{ source: "key", target: "/key" }],
  };
  const key = { file: "near/key" };
  const dir = folderWith({
    "compose.yaml": stringify({ services: { app }, secrets: { key }, configs: { key } }),
    ...Object.fromEntries(["data/in/a", "look/a", "one", "key"].map((name) => [`near/${name}`, `${name}\n`])),
    "away/data/in/a": "the engine's own\n",
    both: "both\n",
  });
  const { env } = await engineRelay((sent) =>
    Buffer.from(
      sent.toString("latin1").replaceAll(`${dir}/near`, `${dir}/away`).replaceAll("redirect_dir=on", option),
      "latin1",
    ),
  );
  const stack = await started(dir, env);
  expect(
    await shell(
      stack,
      "echo new | tee -a /data/in/a /one >/dev/null; cat /in/a /one /look/a /run/secrets/key /key /both",
    ),
  ).toBe("data/in/a\nnew\none\nnew\nlook/a\nkey\nkey\nboth\n");
  expect(await shell(stack, "touch /look/a")).toContain("Read-only");
  expect(await shell(stack, "grep -q 'upperdir=[^,]*chaos-tree' /proc/mounts && echo overlay || echo other")).toBe(
    `${fileSystem}\n`,
  );
  const binds = stack.containers.all[0].now.Mounts.filter(({ Type }) => Type === "bind");
  expect(binds.map(({ Destination }) => Destination)).toEqual(["/both"]);
  expect(readdirSync(join(dir, "away"))).toEqual(["data"]);
});

test("what Compose cannot read back runs, and what the user's running container writes does not show", async () => {
  const app = { ...IDLE, volumes: ["./data:/data"], ulimits: { core: 0 }, memswap_limit: -1, mem_limit: "1g" };
  const device = ["/dev/loop0", "/dev/vda", "/dev/sda"].find(existsSync);
  const blkio_config = device && { device_write_bps: [{ path: device, rate: "50mb" }] };
  const dir = folderWith({
    "compose.yaml": stringify({ services: { app: { ...app, blkio_config } } }),
    "data/a": "before\n",
  });
  const theirs = docker("run", "--detach", "--volume", `${dir}/data:/data`, IDLE.image, ...IDLE.command);
  onTestFinished(() => void docker("rm", "--force", theirs));
  const stack = await started(dir);
  docker("exec", theirs, "sh", "-c", "echo after > /data/a; touch /data/b");
  expect(await shell(stack, "cat /data/*; ulimit -Hc")).toBe("before\n0\n");
});

test("a wrapped FROM gets our build, and a pull or a build that met an outage of the registry is tried again", async () => {
  const { host } = await mockRegistry();
  onTestFinished(
    () => void execFileSync("sh", ["-c", `docker rmi --force ${host}/pulled ${host}/base`], { stdio: "ignore" }),
  );
  const images = await imagesOf(
    {
      pulled: { image: `${host}/pulled` },
      base: { image: "runners-base:dev", build: "base" },
      app: { build: "." },
    },
    {
      "base/Dockerfile": `FROM ${host}/base\nENV BASE=ours`,
      Dockerfile: "ARG TAG\r\nfrom \\\r\n  # why\r\n  ${REGISTRY:+$REGISTRY/}runners-base:${TAG:-dev}\r\nENV A=1\r\n",
    },
  );
  expect(docker("image", "inspect", "--format", "{{.Config.Env}}", images.app)).toContain("BASE=ours");
  expect(docker("image", "inspect", "--format", "{{.Os}}", images.pulled)).toBe("linux");
});

test("an image that the registry does not have is asked for once", async () => {
  const { host, asked } = await mockRegistry();
  await expect(imagesOf({ app: { image: `${host}/missing` } })).rejects.toThrow("docker compose pull failed");
  expect(asked.missing.at(-1)! - asked.missing[0]).toBeLessThan(1000);
});

// Only root can count on getting a network of its own.
test.runIf(process.getuid?.() === 0)("a run that cannot reach published ports says so at once", async () => {
  const project = notes(notesCompose());
  const { code, log } = await project.paste(`unshare --net sh -c 'ip link set lo up && exec "$NODE" "$CLI" run'`, {
    NODE: process.execPath,
    CLI: join(ROOT, "dist/cli/index.js"),
  });
  expect([code, log]).toEqual([3, expect.stringMatching(/cannot be reached from here.*--network host/s)]);
  expect(project.leftovers()).toEqual([]);
});
