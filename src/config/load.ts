import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { faultNames } from "../faults/index.ts";
import type { Config } from "../core/config.ts";
import { UsageError } from "../core/errors.ts";
import { pieces, templatesOf, variablesIn } from "../core/template.ts";
import { fillBaseUrl } from "./base-url.ts";
import { isExperiment } from "../compat/chaos-toolkit/experiment.ts";
import { type Document, parseAs, problemsError, readDocument } from "./document.ts";
import type { Path, Problem } from "./problems.ts";
import { completeWorkload, SECTIONS, workloadProblems } from "./requests.ts";
import { unknownService } from "./scenario/problems.ts";
import { type LoadedScenarios, loadScenarios } from "./scenario/scenarios.ts";
import { configSchema } from "./schema.ts";
import { tidyConfig } from "./tidy.ts";
import { unsetVariable } from "./variables.ts";

export const CONFIG_FILES = ["chaos.yaml", "chaos.yml", "ordeal.toml"];

export type LoadedConfig = {
  config: Config;
  /** Relative to the working folder; null if there is none. */
  file: string | null;
  /** Where the config's paths start, and where its host commands run. */
  dir: string;
  /** The `${VARIABLE}`s that it names, with their values. All are secret. */
  variables: Record<string, string>;
  /** True if it lists no request, so that `GET /` must only answer as it did with no fault. */
  isWorkloadImplied: boolean;
  warnings: string[];
  /** Throws if the config names a service that is not one of these. */
  checkServices(services: string[]): void;
  checkTargets: LoadedScenarios["checkTargets"];
  aimAt: LoadedScenarios["aimAt"];
};

export function loadConfig(cwd: string, env: NodeJS.ProcessEnv, named: string | undefined): LoadedConfig {
  const file = named ?? CONFIG_FILES.find((name) => existsSync(join(cwd, name)));
  const document: Document = file ? readDocument(resolve(cwd, file), file) : { value: {}, locate: () => "config" };
  const dir = file ? dirname(resolve(cwd, file)) : cwd;
  const isOrdeal = file?.toLowerCase().endsWith(".toml") ?? false;
  const at: Path = isOrdeal ? ["compose"] : [];
  // An experiment that is named as the config runs alone.
  const own = isExperiment(document.value) ? { explore: [], scenarios: [basename(file!)] } : (document.value ?? {});
  const table = isOrdeal ? (document.value as { compose?: unknown }).compose : own;
  if (table === undefined) throw new UsageError(`${file}: there is no [compose] table. Put the settings under one.`);

  const spelt = isOrdeal ? (document.spelt as { compose?: unknown }).compose : document.spelt;
  const written = parseAs(document, configSchema, tidyConfig(table, spelt), at);
  const workload = completeWorkload(written, !isOrdeal && !written.attach);
  const { workload_mutations: mutations, scenarios: entries, ...settings } = written;
  const config: Config = { ...settings, ...workload, scenarios: [] };
  // These never reach the app, and only that format expects them.
  if (isOrdeal && !Object.hasOwn(table as object, "faults"))
    config.faults = [...config.faults, ...faultNames("response")];
  const fail = (problems: Problem[]): void => {
    if (problems.length > 0) throw problemsError(document, problems, at);
  };

  const uses = SECTIONS.flatMap((section) =>
    config[section].flatMap((request, index) =>
      Object.entries(templatesOf(request)).flatMap(([key, templates]) =>
        variablesIn(templates).map((name) => ({ name, path: [section, index, key] })),
      ),
    ),
  );
  const unset = [...uses, ...variablesIn(config.base_url).map((name) => ({ name, path: ["base_url"] }))].filter(
    ({ name }) => env[name] === undefined,
  );
  fail([
    ...workloadProblems(written, workload),
    ...missingFiles(config, dir),
    ...(pieces(config.health_path).every((piece) => "text" in piece)
      ? []
      : [{ path: ["health_path"], message: "nothing is filled in here. Write the path out." }]),
    ...unset.map(({ name, path }) => ({ path, message: unsetVariable(name) })),
  ]);
  const base = config.base_url ? fillBaseUrl(config.base_url, env) : undefined;
  if (base) {
    config.base_url = base.url;
    if (!/^https?:\/\/[^@{}?#]+$/i.test(config.base_url) || !URL.canParse(config.base_url)) {
      fail([
        {
          path: ["base_url"],
          message: "expected an address such as http://localhost:8080, with no password, query or {value} in it.",
        },
      ]);
    }
  }

  const { scenarios, variables, checkTargets, aimAt } = loadScenarios(entries, { config, document, at, dir, cwd, env });
  config.scenarios = scenarios;

  return {
    config,
    file: file ? relative(cwd, resolve(cwd, file)) : null,
    dir,
    variables: { ...Object.fromEntries(uses.map(({ name }) => [name, env[name]!])), ...variables, ...base?.secrets },
    isWorkloadImplied: written.requests.length === 0,
    warnings: mutations
      ? ["workload_mutations is ignored: a fault that hits nothing is reported as not exercised instead."]
      : [],
    checkServices: (services) => fail(unknownServices(config, services)),
    checkTargets,
    aimAt,
  };
}

function missingFiles({ file, env_file, tls }: Config, dir: string): Problem[] {
  const named: [Path, string | undefined][] = [
    ...file.map((name, index): [Path, string] => [["file", index], name]),
    ...env_file.map((name, index): [Path, string] => [["env_file", index], name]),
    ...(["ca", "cert", "key"] as const).map((key): [Path, string | undefined] => [["tls", key], tls[key]]),
  ];
  return named
    .filter(([, name]) => name !== undefined && !existsSync(resolve(dir, name)))
    .map(([path, name]) => ({ path, message: `there is no file "${name}". Paths start from the config's folder.` }));
}

function unknownServices(config: Config, services: string[]): Problem[] {
  const named: [Path, string][] = [
    ...(["up", "services", "allow_unisolated"] as const).flatMap((key) =>
      (config[key] ?? []).map((name, index): [Path, string] => [[key, index], name]),
    ),
    ...config.exclude.flatMap((target, index) =>
      target.split("->").map((end): [Path, string] => [["exclude", index], end.trim().replace(/:\d+(\/udp)?$/, "")]),
    ),
    ...SECTIONS.flatMap((section) =>
      config[section].flatMap(({ service }, index): [Path, string][] =>
        service ? [[[section, index, "service"], service]] : [],
      ),
    ),
  ];
  return named.flatMap(([path, name]) => {
    const message = unknownService(name, { services });
    return message ? [{ path, message }] : [];
  });
}
