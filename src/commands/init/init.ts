import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { CONFIG_FILES } from "../../config/load.ts";
import { messageOf, UsageError } from "../../core/errors.ts";
import { escapesOf } from "../../stack/docker/escapes.ts";
import { MAIN_FILES } from "../../stack/docker/service-lines.ts";
import { Secrets } from "../../workload/secrets.ts";
import { git } from "../commit.ts";
import type { Invocation } from "../options.ts";
import { loadAndCheckProject, loadSource, type LoadedProject } from "../project.ts";
import { callersFor } from "./callers.ts";
import { starterConfig } from "./starter-config.ts";

export type InitOptions = { composeFiles?: string[]; profiles?: string[] };

/** The owner in the shipped callers, until they name a real one. */
const PLACEHOLDER = "org/";

/** Writes a config beside the Compose file, and the workflows at the top of the repository. Says what it did, a line each. */
export async function init(
  options: InitOptions,
  { cwd: given, env }: Pick<Invocation, "cwd" | "env">,
): Promise<string[]> {
  // Git names the top by its real path.
  const cwd = realpathSync(given);
  const ask = (...args: string[]): Promise<string | undefined> => git(args, cwd, env).catch(() => undefined);
  const top = await ask("rev-parse", "--show-toplevel");
  const dir = options.composeFiles ? cwd : stackFolder(cwd, top ?? cwd);
  const existing = CONFIG_FILES.find((name) => existsSync(join(dir, name)));
  const folder = relative(top ?? dir, dir).replaceAll(sep, "/");
  const { files, repository, ref } = callersFor({ folder, defaultBranch: await defaultBranch(ask) });

  // All that can be refused comes before the first file is written.
  const setting = existing ? undefined : await firstSetting(options, dir, env);
  const schemaUrl = `https://raw.githubusercontent.com/${repository}/${ref}/schemas/config.schema.json`;
  const shown = (path: string): string => relative(cwd, path);
  const kept = (path: string): string => `Kept ${shown(path)}, which is already there.`;
  const create = (path: string, text: string): string => (created(path, text) ? `Wrote ${shown(path)}` : kept(path));
  return [
    setting
      ? create(join(dir, "chaos.yaml"), starterConfig({ ...setting.project, config: setting.loaded.config, schemaUrl }))
      : kept(join(dir, existing!)),
    ...files.map(({ name, text }) => create(join(top ?? dir, ".github", "workflows", name), text)),
    "",
    ...(top ? [] : ["This is no git repository, so the workflows assume that this folder will be the top of one."]),
    ...(repository.startsWith(PLACEHOLDER)
      ? [`Where these files say ${repository}, put the repository that you take the Action from.`]
      : []),
    ...(setting?.refusals ?? []).map((refusal) => `Before it can run: ${refusal}`),
    `Next: describe a write and its read under \`requests\`, and try \`chaos-action run\`${dir === cwd ? "" : ` in ${shown(dir)}`}.`,
  ];
}

/** Like Compose, it looks upwards, but not past the top of the repository. */
function stackFolder(cwd: string, top: string): string {
  for (let dir = cwd; ; dir = dirname(dir)) {
    if ([...CONFIG_FILES, ...MAIN_FILES].some((name) => existsSync(join(dir, name)))) return dir;
    if (dir === resolve(top) || dir === dirname(dir))
      throw new UsageError(
        `${cwd}: there is no Compose file here or above (${MAIN_FILES.join(", ")}). Run init beside yours, or name it with --file.`,
      );
  }
}

/** The remote knows best. Without one, a usual name that exists, or else the branch that is checked out. */
async function defaultBranch(ask: (...args: string[]) => Promise<string | undefined>): Promise<string> {
  const remote = await ask("symbolic-ref", "refs/remotes/origin/HEAD");
  const usual = await ask("for-each-ref", "--count=1", "--format=%(refname)", "refs/heads/main", "refs/heads/master");
  const full = remote || usual || (await ask("symbolic-ref", "HEAD")) || "main";
  return full.replace(/^refs\/(remotes\/origin|heads)\//, "");
}

/** Leaves out the services that cannot be isolated, if the rest can run without them. Allowing them is for the user alone. */
async function firstSetting(
  { composeFiles, profiles = [] }: InitOptions,
  dir: string,
  env: NodeJS.ProcessEnv,
): Promise<LoadedProject> {
  const load = (up: string[]): Promise<LoadedProject> => {
    const secrets = new Secrets();
    const loaded = loadSource({ composeFiles }, { cwd: dir, env }, secrets);
    Object.assign(loaded.config, { profiles, up });
    return loadAndCheckProject(loaded, env, secrets);
  };
  const whole = await load([]);
  const { model } = whole.project;
  const escaping = escapesOf(model).map(({ service }) => service);
  const others = Object.keys(model.services).filter((name) => !escaping.includes(name));
  if (escaping.length === 0 || others.length === 0) return whole;
  const rest = await load(others);
  return rest.refusals.length === 0 ? rest : whole;
}

/** False if something has that name already, be it a link that leads nowhere. */
function created(path: string, text: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new UsageError(`${path}: cannot be written (${messageOf(cause)}). Mend that, and run init again.`, { cause });
  }
}
