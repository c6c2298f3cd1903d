import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { init, type InitOptions } from "../../src/commands/init/init.ts";
import { validate } from "../../src/commands/validate.ts";
import { Project } from "./project.ts";

// These need Compose to read files. They start nothing.

const WEB = { image: "nginx:1.30", ports: ["8080:80"] };
const PRIVILEGED = { image: "node:26-slim", privileged: true };

function repository(files: Record<string, object | string>) {
  const top = mkdtempSync(join(tmpdir(), "chaos init, "));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const git = (...args: string[]) => execFileSync("git", args, { cwd: top });
  git("init", "--quiet", "--initial-branch=trunk");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(top, name)), { recursive: true });
    writeFileSync(
      join(top, name),
      typeof content === "string" ? content : stringify({ name: "app", services: content }),
    );
  }
  const at = (folder: string) => ({ cwd: join(top, folder), env: { ...process.env, DEMO_PASSWORD: "a password" } });
  const read = (name: string): string => readFileSync(join(top, name), "utf8");
  return {
    top,
    git,
    read,
    yaml: (name: string) => parse(read(name)),
    init: async (folder = "", options: InitOptions = {}) => (await init(options, at(folder))).join("\n"),
    validate: async (folder = "") => (await validate({}, at(folder))).join("\n"),
  };
}

test("the bundled command writes a config that validates, and both workflows", async () => {
  const shop = new Project("examples/shop");
  rmSync(join(shop.dir, "chaos.yaml"));
  const { code, stdout } = await shop.cli(["init"]);
  expect({ code, wrote: stdout.match(/(?<=^Wrote ).*/gm) }).toEqual({
    code: 0,
    wrote: ["chaos.yaml", ".github/workflows/chaos-pull-request.yml", ".github/workflows/chaos-weekly.yml"],
  });
  expect(shop.read("chaos.yaml")).toMatch(
    /^# yaml-language-server: \$schema=https:\S+\/v1\/schemas\/config\.schema\.json\n/,
  );
  expect(parse(shop.read("chaos.yaml"))).toEqual({ base_url: "http://localhost:8080" });
  expect((await shop.cli(["validate"])).code).toBe(0);
});

test("every example is valid once its # is off, and no value of a variable is copied", async () => {
  const db = { image: "postgres:18", environment: { POSTGRES_USER: "a-private-name" } };
  const repo = repository({ "compose.yaml": { web: WEB, null: db } });
  await repo.init();
  expect(repo.read("chaos.yaml")).not.toContain("a-private-name");
  writeFileSync(join(repo.top, "chaos.yaml"), repo.read("chaos.yaml").replace(/^#(?! \S)/gm, ""));
  expect(await repo.validate()).toMatch(/Setup: log in[^]*Requests: create item, read item[^]*Checks: no item/);
  expect(repo.yaml("chaos.yaml").checks[0]).toMatchObject({
    service: "null",
    run: expect.stringContaining('-U "$POSTGRES_USER"'),
  });
});

test("from deep in a subfolder, the config goes beside the Compose file and the workflows to the top", async () => {
  const healthcheck = { test: "curl -f http://localhost/up || exit 1" };
  const repo = repository({
    "apps/my shop/compose.yaml": { web: { ...WEB, healthcheck } },
    "apps/my shop/src/a.js": "",
  });
  await repo.init("apps/my shop/src");
  expect(repo.yaml("apps/my shop/chaos.yaml")).toEqual({ base_url: "http://localhost:8080", health_path: "/up" });
  const [check, weekly] = ["pull-request", "weekly"].map((kind) =>
    repo.yaml(`.github/workflows/chaos-${kind}-apps-my-shop.yml`),
  );
  expect(check.on.push.branches).toEqual(["trunk"]);
  expect(check.jobs.chaos.with).toMatchObject({ "working-directory": "apps/my shop", name: "apps/my shop" });
  expect(weekly.jobs.chaos.with).toMatchObject({ "working-directory": "apps/my shop", name: "apps/my shop weekly" });
});

test("two stacks of one repository share no name and no concurrency group, and follow the remote's default branch", async () => {
  const repo = repository({ "compose.yaml": { web: WEB }, "other/compose.yaml": { web: WEB } });
  repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/release/next");
  await repo.init();
  await repo.init("other");
  const workflows = readdirSync(join(repo.top, ".github/workflows")).map((name) =>
    repo.yaml(`.github/workflows/${name}`),
  );
  expect(new Set(workflows.map(({ concurrency }) => concurrency.group)).size).toBe(4);
  expect(new Set(workflows.map(({ jobs }) => jobs.chaos.with.name)).size).toBe(4);
  expect(workflows.flatMap(({ on }) => on.push?.branches ?? [])).toEqual(["release/next", "release/next"]);
});

test("it overwrites nothing, shadows no config, and writes through no link", async () => {
  const mine = { "chaos.yml": "# mine\n", ".github/workflows/chaos-weekly.yml": "# mine too\n" };
  const repo = repository({ "compose.yaml": { web: WEB }, ...mine });
  symlinkSync("../../elsewhere", join(repo.top, ".github/workflows/chaos-pull-request.yml"));
  const said = await repo.init();
  expect(said.match(/^(Kept|Wrote)/gm)).toEqual(["Kept", "Kept", "Kept"]);
  for (const [name, text] of Object.entries(mine)) expect(repo.read(name)).toBe(text);
  expect(readdirSync(repo.top).toSorted()).toEqual([".git", ".github", "chaos.yml", "compose.yaml"]);
});

test("named files and profiles are written down", async () => {
  const repo = repository({ "deploy/a, b.yml": { web: { ...WEB, profiles: ["app"] } } });
  await repo.init("", { composeFiles: ["deploy/a, b.yml"], profiles: ["app"] });
  expect(repo.yaml("chaos.yaml")).toMatchObject({ file: ["deploy/a, b.yml"], profiles: ["app"] });
  expect(await repo.validate()).toContain("Services: web");
});

test("what cannot be isolated is left out if the rest can do without it, and is never allowed for the user", async () => {
  const spare = repository({ "compose.yaml": { web: WEB, watcher: PRIVILEGED } });
  await spare.init();
  expect(spare.yaml("chaos.yaml").up).toEqual(["web"]);
  expect(await spare.validate()).not.toContain("Refuses");

  const needed = repository({ "compose.yaml": { web: { ...WEB, depends_on: ["watcher"] }, watcher: PRIVILEGED } });
  expect(await needed.init()).toContain("Before it can run: watcher is privileged");
  expect(await needed.validate()).toContain("Refuses");
});

test.each([
  [{ "README.md": "" }, "", /no Compose file here or above.*--file/],
  [{ "compose.yaml": "services: [" }, "", /Compose rejects/],
  [{ "${{ x }}/compose.yaml": { web: WEB } }, "${{ x }}", /a workflow cannot name this folder/],
])("with %j it says why, and writes nothing", async (files, folder, why) => {
  const repo = repository(files);
  const listing = () => readdirSync(repo.top, { recursive: true });
  const before = listing();
  await expect(repo.init(folder)).rejects.toThrow(why);
  expect(listing()).toEqual(before);
});
