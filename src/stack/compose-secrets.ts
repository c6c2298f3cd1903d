import { readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseEnv } from "node:util";
import type { Config } from "../model/config.ts";
import { credentialsIn, credentialsOf } from "../workload/credentials.ts";
import { type ComposeModel, literal } from "./compose-model.ts";

const MOST_FILE_BYTES = 64 * 2 ** 10;

type Variables = Record<string, string | null | undefined>;
/** Parts of the model that only this file reads. */
type Bearers = {
  services: Record<string, { command?: string[] | null; entrypoint?: string[] | null; build?: { args?: Variables } }>;
};

/** The variables in the files from which Compose fills its `${NAME}`s. It needs no model, since Compose may quote them in refusing one. */
export function envFileVariables({ file, env_file }: Config, dir: string): Variables {
  const files = env_file.length > 0 ? env_file : [join(dirname(file[0] ?? "."), ".env")];
  return Object.assign({}, ...files.map((name) => parseEnv(textOf(resolve(dir, name))))) as Variables;
}

/** The credentials that the stack is given: in variables, build arguments, command lines and Compose's `secrets`. */
export function composeCredentials(model: ComposeModel, env: Variables): string[] {
  const { secrets = {} } = model;
  const { services } = model as Bearers;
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
  return [...ofServices, ...ofSecrets];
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
