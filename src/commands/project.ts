import { setMaxListeners } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { dirname } from "node:path";
import type { Layout } from "../compat/chaos-toolkit/aim.ts";
import { loadConfig, type LoadedConfig } from "../config/load.ts";
import { portVariable, type RunContext } from "../engine/context.ts";
import type { Config } from "../core/config.ts";
import { UsageError } from "../core/errors.ts";
import { Flow } from "../core/flow.ts";
import { findPort } from "../core/ports.ts";
import { emptyProfile } from "../core/profile.ts";
import { onHostNetwork } from "../stack/docker/compose-model.ts";
import { composeCredentials, envFileVariables } from "../stack/docker/compose-secrets.ts";
import { escapeRefusals, escapesOf } from "../stack/docker/escapes.ts";
import { isolationNotes } from "../stack/docker/isolation.ts";
import { surveyMachine } from "../stack/docker/machine.ts";
import { loadProject, type Project, selectServices } from "../stack/docker/project.ts";
import { frontCandidates, publishedPorts } from "../stack/docker/published.ts";
import { withOwnReferences } from "../stack/docker/references.ts";
import { fixedNetworks } from "../stack/docker/subnets.ts";
import { credentialsOf } from "../workload/credentials.ts";
import { HostPorts } from "../workload/host-ports.ts";
import type { Secrets } from "../workload/secrets.ts";
import { systemClock } from "../workload/system-clock.ts";
import { addressRefusals, needsFront, withAddresses } from "./addresses.ts";
import { sweepKilledRuns } from "./clean.ts";
import { hostCommandRefusals, hostCommands } from "./host-commands.ts";
import type { SourceOptions, Invocation } from "./options.ts";
import { learnConfigSecrets, learnVariables } from "./redact.ts";

/** Everything that a run or a replay needs before it starts anything. */
export type LoadedProject = {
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
  { cwd, env }: Pick<Invocation, "cwd" | "env">,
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

export async function loadAndCheckProject(
  loaded: LoadedConfig,
  env: NodeJS.ProcessEnv,
  secrets: Secrets,
  { willRun = false }: { willRun?: boolean } = {},
): Promise<LoadedProject> {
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
  const commands = config.attach || config.allow_host_commands ? [] : hostCommands(config);
  const folder = dirname(whole.files[0] ?? resolve(loaded.dir, "compose.yaml"));
  const swept: string[] = [];
  // What a killed run left would count as the user's, and may hold the stack's ports.
  const machine =
    (isUnisolated || commands.length > 0) &&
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
      ...(machine ? hostCommandRefusals(commands, whole.model, folder, machine) : []),
      ...addressRefusals(config, model),
    ],
    isAlone: config.attach || isUnisolated || fixedNetworks(model).length > 0,
  };
}

export function contextOf(
  { loaded, project }: LoadedProject,
  config: Config,
  { env, signal, emit }: Invocation,
  secrets: Secrets,
): RunContext {
  // Every request in flight, on every lane, listens for it.
  setMaxListeners(0, signal);
  const read = (file: string | undefined): Buffer | undefined =>
    file ? readFileSync(resolve(loaded.dir, file)) : undefined;
  return {
    config,
    configFile: loaded.file,
    flow: new Flow(config, Object.keys(config.initial_state)),
    profile: emptyProfile(),
    clock: systemClock,
    emit,
    frontCandidates: needsFront(config) ? frontCandidates(project.model) : [],
    dir: loaded.dir,
    // An attached stack, and one beside the host's network, has the published ports itself.
    hostPorts:
      config.attach || onHostNetwork(project.model).length > 0 ? undefined : new HostPorts(config.allow_host_commands),
    hasSuccess: false,
    services: Object.fromEntries(
      Object.entries(project.model.services).map(([name, { image, build, volumes = [] }]) => [
        name,
        {
          image: build ? undefined : image,
          writesVolume: volumes.some(({ type, source, read_only }) => type === "volume" && source && !read_only),
        },
      ]),
    ),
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
      const entry = port <= 65_535 ? findPort(ports, new URL(`http://localhost:${port}`)) : undefined;
      return entry && `\${${portVariable(entry)}}`;
    },
    isAttached,
  };
}
