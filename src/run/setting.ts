import { setMaxListeners } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Layout } from "../config/chaos-toolkit/aim.js";
import { type LoadedConfig, loadConfig } from "../config/load.js";
import type { Config, Request } from "../model/config.js";
import { UsageError } from "../model/errors.js";
import { Flow } from "../model/flow.js";
import { allowsHost } from "../model/hosts.js";
import type { Scenario } from "../model/scenario.js";
import { ownRequests } from "../model/scenario-calls.js";
import { allRequests } from "../model/workload.js";
import { composeCredentials, envFileVariables } from "../stack/compose-secrets.js";
import { escapesOf, isolationNotes } from "../stack/isolation.js";
import { hasStaticAddresses } from "../stack/networks.js";
import { loadProject, type Project, selectServices } from "../stack/project.js";
import { frontCandidates, publishedPorts } from "../stack/published.js";
import { portVariable } from "../trial/access.js";
import type { Rules } from "../trial/rules.js";
import { credentialsOf } from "../workload/credentials.js";
import { findPort, portOf } from "../workload/http.js";
import type { Secrets } from "../workload/secrets.js";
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

export async function loadSetting(loaded: LoadedConfig, env: NodeJS.ProcessEnv, secrets: Secrets): Promise<Setting> {
  const { config } = loaded;
  const fromFiles = envFileVariables(config, loaded.dir);
  for (const [name, value] of Object.entries(fromFiles)) secrets.add(credentialsOf(name, value ?? ""));
  const whole = await loadProject(config, loaded.dir, { env }).catch((error: Error) => {
    error.message = secrets.maskQuoted(error.message);
    throw error;
  });
  loaded.checkServices(Object.keys(whole.model.services));
  const model = selectServices(whole.model, config.up);
  loaded.checkServices(Object.keys(model.services));
  loaded.checkTargets({ services: Object.keys(model.services), ports: publishedPorts(model) });
  loaded.aimAt(layoutOf(model, config.attach));
  secrets.add(composeCredentials(whole.model, { ...fromFiles, ...env }));
  for (const service of Object.keys(whole.model.services)) secrets.spared.add(service);

  const escapes = config.attach ? [] : escapesOf(model);
  const refused = escapes.filter(({ service }) => !config.allow_unisolated.includes(service));
  const project = { ...whole, model };
  return {
    loaded,
    project,
    notes: [
      ...loaded.warnings,
      ...whole.warnings.map((warning) => `Compose: ${secrets.maskQuoted(warning)}`),
      ...(config.attach ? [] : isolationNotes(model)),
    ],
    refusals: [
      ...refused.map(
        ({ service, how }) =>
          `${service} ${how}, which a private stack cannot isolate. Leave it out with \`up\`, or if it can do no harm here, list it under allow_unisolated.`,
      ),
      ...addressRefusals(config, project, escapes.length > 0),
    ],
    isAlone: config.attach || escapes.length > 0 || hasStaticAddresses(model),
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

/** An optional probe that has nowhere to go is left out. */
function requestsSent(config: Config): Request[] {
  const ownOf = (scenario: Scenario): Request[] =>
    ownRequests({ ...scenario, probes: scenario.probes.filter(({ optional }) => !optional) });
  return [...allRequests(config), ...config.scenarios.flatMap(ownOf)];
}

/** A command on the host may call `$CHAOS_BASE_URL`. */
function needsFront(config: Config): boolean {
  return requestsSent(config).some(({ service }) => service === undefined);
}

function addressRefusals(config: Config, { model }: Project, hasEscapes: boolean): string[] {
  const ports = publishedPorts(model);
  const listed = ports.map(({ service, port, hostPort = port }) => `${hostPort} (${service})`).join(", ") || "none";
  if (config.base_url) {
    const url = new URL(config.base_url);
    if (findPort(ports, url) || allowsHost(config.allow_hosts, url.hostname)) return [];
    const hint = hasEscapes ? " A service on the host's network publishes nothing." : "";
    return [`base_url: the stack does not publish port ${portOf(url)}. Published ports: ${listed}.${hint}`];
  }
  const needsBase = requestsSent(config).some(({ run, path }) => run === undefined && !/^https?:/i.test(path));
  if (!needsBase || frontCandidates(model).length > 0) return [];
  return [
    `No published port looks like HTTP (published: ${listed}). Set base_url, publish a port, or make the requests commands that run in a service.`,
  ];
}
