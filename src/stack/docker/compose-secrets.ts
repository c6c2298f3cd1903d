import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parseEnv } from "node:util";
import type { Config } from "../../core/config.ts";
import { credentialsIn, credentialsOf } from "../../workload/credentials.ts";
import { type ComposeModel, literal } from "./compose-model.ts";

const MOST_FILE_BYTES = 64 * 2 ** 10;
const LEAST_SETTING_CHARS = 8;
/** Files of settings. In source code, what follows `token =` is seldom a token. */
const SETTINGS_FILE = /(^|\.)env(\.|$)|\.(json|ya?ml|toml|ini|conf|cnf|cfg|properties|acl|npmrc)$/i;
const SETTING_LINE = /^[ \t-]*(?:export )?["']?([\w.-]+)["']?(?:[ \t]*[=:][ \t]*|[ \t]+)["']?([^\s"']+)/gm;

type Variables = Record<string, string | null | undefined>;
/** Parts of the model that only this file reads. */
type Bearers = {
  services: Record<string, { command?: string[] | null; entrypoint?: string[] | null; build?: { args?: Variables } }>;
  configs?: Record<string, { file?: string; content?: string }>;
};

/** The variables in the files from which Compose fills its `${NAME}`s. It needs no model, since Compose may quote them in refusing one. */
export function envFileVariables({ file, env_file }: Config, dir: string): Variables {
  const files = env_file.length > 0 ? env_file : [join(dirname(file[0] ?? "."), ".env")];
  return Object.assign({}, ...files.map((name) => parseEnv(textOf(resolve(dir, name))))) as Variables;
}

/** The credentials that the stack is given: in variables, build arguments, command lines, Compose's `secrets`, and files of settings. */
export function composeCredentials(model: ComposeModel, env: Variables): string[] {
  const { secrets = {} } = model;
  const { services, configs = {} } = model as Bearers;
  const ofServices = Object.entries(model.services).flatMap(([name, { environment = {}, healthcheck }]) => {
    const { command, entrypoint, build } = services[name]!;
    const variables = [...Object.entries(environment), ...Object.entries(build?.args ?? {})];
    return [
      ...variables.flatMap(([key, value]) => credentialsOf(key, literal(value ?? ""))),
      ...[command, entrypoint, healthcheck?.test].flatMap((words) => credentialsIn(literal(words?.join(" ") ?? ""))),
    ];
  });
  const ofSecrets = Object.values(secrets).map(({ file, environment = "" }) =>
    file ? textOf(literal(file)) : (env[environment] ?? ""),
  );
  const mounted = Object.values(model.services)
    .flatMap(({ volumes = [] }) => volumes)
    .flatMap(({ type, source }) => (type === "bind" && source ? [literal(source), join(literal(source), ".env")] : []));
  const settings = [
    ...[...new Set(mounted)].filter((path) => SETTINGS_FILE.test(basename(path))).map(textOf),
    ...Object.values(configs).map(({ file, content = "" }) => (file ? textOf(literal(file)) : literal(content))),
  ];
  return [...ofServices, ...ofSecrets, ...settings.flatMap(settingsCredentials)];
}

function settingsCredentials(text: string): string[] {
  const ofLines = [...text.matchAll(SETTING_LINE)].flatMap(([, name = "", value = ""]) =>
    credentialsOf(name.replaceAll(".", "_"), value.replace(/[;,]$/, "")),
  );
  // Such a file has many switches with a credential's name, and they are set to short words.
  return [...ofLines, ...credentialsOf("", text)].filter(
    (value) => value.length >= LEAST_SETTING_CHARS && !/^[$/]/.test(value),
  );
}

/** Empty for what is not a small file that we can read. Compose says what is wrong with it, if anything is. */
function textOf(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_FILE_BYTES ? new TextDecoder().decode(readFileSync(path)) : "";
  } catch {
    return "";
  }
}
