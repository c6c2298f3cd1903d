import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { folderWith } from "../config/files.ts";
import { engineRelay } from "./engine-relay.ts";
import { docker, type Project, ROOT } from "./project.ts";

const UID = 4321;

/** A user who is not root, owns the project and may use the engine: the one who runs the tests, unless that is root. */
export async function plainUser(project: Project) {
  const home = folderWith();
  const TMPDIR = join(home, "tmp");
  mkdirSync(TMPDIR);
  if (process.getuid?.() !== 0) return { cli: join(ROOT, "dist/cli/index.js"), env: { TMPDIR } };

  // Root's programs and socket may lie in folders that nobody else can enter.
  const copy = (from: string, to: string) => cpSync(from, join(home, to), { recursive: true, dereference: true });
  const plugIns = JSON.parse(docker("info", "--format", "{{json .ClientInfo.Plugins}}"));
  copy(plugIns.find(({ Name }) => Name === "compose").Path, "config/cli-plugins/docker-compose");
  copy(execFileSync("sh", ["-c", "command -v docker"], { encoding: "utf8" }).trim(), "bin/docker");
  for (const name of ["dist", "package.json"]) copy(join(ROOT, name), name);
  const { DOCKER_HOST } = (await engineRelay()).env;
  execFileSync("chown", ["-R", `${UID}:${UID}`, home, project.dir, dirname(DOCKER_HOST.replace("unix://", ""))]);
  const PATH = `${home}/bin:${process.env.PATH}`;
  return {
    cli: join(home, "dist/cli/index.js"),
    uid: UID,
    env: { TMPDIR, HOME: home, PATH, DOCKER_HOST, DOCKER_CONFIG: join(home, "config") },
  };
}
