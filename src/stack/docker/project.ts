import { dirname, resolve } from "node:path";
import { parse } from "yaml";
import type { Config } from "../../core/config.ts";
import { StackError, UsageError } from "../../core/errors.ts";
import { type ComposeModel, replicasOf } from "./compose-model.ts";
import { askDocker, type CliOptions } from "./docker-cli.ts";
import { readable } from "./read-back.ts";

/** The user's Compose project, as Compose resolves it. */
export type Project = {
  /** The services to start. */
  model: ComposeModel;
  whole: ComposeModel;
  /** The files that the config names; empty if Compose found them itself. */
  files: string[];
  /** The flags with which Compose reads the same env files again. */
  envFlags: string[];
  /** Compose's own warnings, such as of an unset variable. */
  warnings: string[];
};

/** Reads the files and starts nothing. Paths in the config start from `dir`. */
export async function loadProject(config: Config, dir: string, options: CliOptions): Promise<Project> {
  const files = config.file.map((file) => resolve(dir, file));
  const envFiles = config.env_file.flatMap((file) => ["--env-file", resolve(dir, file)]);
  const flags = [
    ...files.flatMap((file) => ["--file", file]),
    ...envFiles,
    ...config.profiles.flatMap((profile) => ["--profile", profile]),
    ...(config.project_name ? ["--project-name", config.project_name] : []),
  ];
  const print = (format: string): ReturnType<typeof askDocker> =>
    askDocker(["compose", ...flags, "config", "--format", format], { ...options, cwd: dir });
  const json = await print("json");
  // Compose cannot print some values as JSON at all, such as an SSH key with a path.
  const isJson = !json.stderr.includes("MarshalJSON");
  const { exitCode, stdout, stderr } = isJson ? json : await print("yaml");
  const said = stderr
    .split("\n")
    .flatMap((line) => (line.trim() === "" ? [] : [/ msg="(.*)"$/.exec(line)?.[1]?.replaceAll('\\"', '"') ?? line]));
  if (exitCode !== 0) {
    if (/unknown (command|flag|shorthand)|not a docker command/.test(stderr)) {
      throw new StackError(
        "Docker has no `compose` command. Install Compose 2.26 or newer: https://docs.docker.com/compose/install/",
      );
    }
    if (stderr.includes("no configuration file provided")) {
      throw new UsageError(
        `${dir}: there is no Compose file here (compose.yaml, compose.yml, docker-compose.yaml or docker-compose.yml). Name yours with \`file\` in chaos.yaml.`,
      );
    }
    throw new UsageError(`Compose rejects ${config.file.join(", ") || "the Compose file"}: ${said.join("\n")}`);
  }
  const envFlags = ["--project-directory", files[0] ? dirname(files[0]) : dir, ...envFiles];
  const model = readable((isJson ? JSON.parse(stdout) : parse(stdout)) as ComposeModel);
  return { model, whole: model, files, envFlags, warnings: said.filter((line) => !line.includes("obsolete")) };
}

/** Keeps the services in `up` and what they depend on; with none named, all that have a replica. */
export function selectServices(model: ComposeModel, up: string[]): ComposeModel {
  const wanted = new Set(up.length > 0 ? up : Object.keys(model.services));
  for (const name of wanted)
    for (const needed of Object.keys(model.services[name]?.depends_on ?? {})) wanted.add(needed);
  const kept = Object.entries(model.services).filter(([name, service]) => wanted.has(name) && replicasOf(service) > 0);
  const isKept = ([name]: [string, unknown]): boolean => kept.some(([other]) => other === name);
  const services = kept.map(
    ([name, service]) =>
      [
        name,
        { ...service, depends_on: Object.fromEntries(Object.entries(service.depends_on ?? {}).filter(isKept)) },
      ] as const,
  );
  if (services.length === 0)
    throw new UsageError(
      "The Compose file has no service to start. If its services are in profiles, list them under `profiles` in chaos.yaml.",
    );
  return { ...model, services: Object.fromEntries(services) };
}

/** The services that another waits to see finish. Others show that they are jobs by finishing. */
export function declaredJobs(model: ComposeModel): string[] {
  const dependencies = Object.values(model.services).flatMap((service) => Object.entries(service.depends_on ?? {}));
  return [
    ...new Set(
      dependencies.filter(([, { condition }]) => condition === "service_completed_successfully").map(([name]) => name),
    ),
  ];
}
