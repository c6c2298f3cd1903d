import { setMaxListeners } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Layout } from "../config/chaos-toolkit/aim.js";
import { type LoadedConfig, loadConfig } from "../config/load.js";
import type { Config } from "../model/config.js";
import { UsageError } from "../model/errors.js";
import { Flow } from "../model/flow.js";
import { findPort } from "../model/ports.js";
import { composeCredentials, envFileVariables } from "../stack/compose-secrets.js";
import { escapeRefusals, escapesOf } from "../stack/escapes.js";
import { isolationNotes } from "../stack/isolation.js";
import { surveyMachine } from "../stack/machine.js";
import { loadProject, type Project, selectServices } from "../stack/project.js";
import { frontCandidates, publishedPorts } from "../stack/published.js";
import { portVariable } from "../trial/access.js";
import { withOwnReferences } from "../stack/references.js";
import { fixedNetworks } from "../stack/subnets.js";
import type { Rules } from "../trial/rules.js";
import { credentialsOf } from "../workload/credentials.js";
import type { Secrets } from "../workload/secrets.js";
import { addressRefusals, needsFront, withAddresses } from "./addresses.js";
import { sweepKilledRuns } from "./clean.js";
import type { SourceOptions, Surroundings } from "./options.js";
import { learnConfigSecrets, learnVariables } from "./redact.js";

/** Everything that a run or a replay needs before it starts anything. */
export type Setting = {
  loaded: LoadedConfig;
  project: Project;
  notes: string[];
  /** Why the stack must not be started as it is. */
  refusals: string[];
  /** Only one copy of the stack can run at a time. */
  isAlone: boolean;
};

export function loadSource(
  { config: file, composeFiles }: SourceOptions,
  { cwd, env }: Pick<Surroundings, "cwd" | "env">,
  secrets: Secrets,
): LoadedConfig {
  const loaded = loadConfig(cwd, env, file);
  for (const name of composeFiles ?? [])
    if (!existsSync(resolve(cwd, name)))
      throw new UsageError(`${name}: no such Compose file. Paths start from ${cwd}.`);
  if (composeFiles?.length) loaded.config.file = composeFiles.map((name) => relative(loaded.dir, resolve(cwd, name)));
  secrets.add(loaded.variables);
  learnConfigSecrets(loaded.config, secrets);
  learnVariables(env, secrets);
  return loaded;
}

export async function loadSetting(
  loaded: LoadedConfig,
  env: NodeJS.ProcessEnv,
  secrets: Secrets,
  { willRun = false }: { willRun?: boolean } = {},
): Promise<Setting> {
  const { config } = loaded;
  const fromFiles = envFileVariables(config, loaded.dir);
  for (const [name, value] of Object.entries(fromFiles)) secrets.add(credentialsOf(name, value ?? ""));
  const whole = await loadProject(config, loaded.dir, { env }).catch((error: Error) => {
    error.message = secrets.maskQuoted(error.message);
    throw error;
  });
  loaded.checkServices(Object.keys(whole.model.services));
  const model = withAddresses(config, selectServices(withOwnReferences(whole.model), config.up));
  loaded.checkServices(Object.keys(model.services));
  loaded.checkTargets({ services: Object.keys(model.services), ports: publishedPorts(model) });
  loaded.aimAt(layoutOf(model, config.attach));
  secrets.add(composeCredentials(whole.model, { ...fromFiles, ...env }));
  for (const service of Object.keys(whole.model.services)) secrets.spared.add(service);

  const isUnisolated = !config.attach && escapesOf(model).length > 0;
  const swept: string[] = [];
  // What a killed run left would count as the user's, and may hold the stack's ports.
  const machine =
    isUnisolated &&
    (await surveyMachine(env, async (engine) => willRun && swept.push(...(await sweepKilledRuns(engine)))));
  return {
    loaded,
    project: { ...whole, model },
    notes: [
      ...loaded.warnings,
      ...swept,
      ...whole.warnings.map((warning) => `Compose: ${secrets.mask(warning)}`),
      ...(config.attach ? [] : isolationNotes(model, config.allow_hosts)),
    ],
    refusals: [
      ...(machine ? escapeRefusals(model, machine, config.allow_unisolated) : []),
      ...addressRefusals(config, model),
    ],
    isAlone: config.attach || isUnisolated || fixedNetworks(model).length > 0,
  };
}

export function rulesOf(
  { loaded, project }: Setting,
  config: Config,
  { env, signal }: Surroundings,
  secrets: Secrets,
): Rules {
  // Every request in flight, on every lane, listens for it.
  setMaxListeners(0, signal);
  const read = (file: string | undefined): Buffer | undefined =>
    file ? readFileSync(resolve(loaded.dir, file)) : undefined;
  return {
    config,
    configFile: loaded.file,
    flow: new Flow(config, Object.keys(config.initial_state)),
    watched: { background: [], breakers: {} },
    frontCandidates: needsFront(config) ? frontCandidates(project.model) : [],
    dir: loaded.dir,
    env,
    variables: loaded.variables,
    tls: {
      rejectUnauthorized: config.tls.verify,
      ca: read(config.tls.ca),
      cert: read(config.tls.cert),
      key: read(config.tls.key),
    },
    secrets,
    signal,
  };
}

function layoutOf(model: Project["model"], isAttached: boolean): Layout {
  const ports = publishedPorts(model);
  return {
    services: Object.fromEntries(
      Object.entries(model.services).map(([name, { container_name }]) => [name, container_name]),
    ),
    findPort: (port) => {
      const door = port <= 65_535 ? findPort(ports, new URL(`http://localhost:${port}`)) : undefined;
      return door && `\${${portVariable(door)}}`;
    },
    isAttached,
  };
}
