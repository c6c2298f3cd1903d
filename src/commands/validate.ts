import { isolatedThings } from "../stack/docker/isolation.ts";
import { declaredJobs } from "../stack/docker/project.ts";
import { frontCandidates } from "../stack/docker/published.ts";
import { missingTools } from "../workload/load/tools.ts";
import { Secrets } from "../workload/secrets.ts";
import type { SourceOptions, Invocation } from "./options.ts";
import { maskedAddress } from "./redact.ts";
import { regressionTrials } from "./regressions.ts";
import { loadAndCheckProject, loadSource } from "./project.ts";

/** Loads the config and the Compose files, and says, a line each, what `run` would do. It starts nothing. */
export async function validate(options: SourceOptions, invocation: Pick<Invocation, "cwd" | "env">): Promise<string[]> {
  const secrets = new Secrets();
  const loaded = loadSource(options, invocation, secrets);
  const regressions = regressionTrials(loaded, invocation.cwd);
  const { project, notes, refusals, isAlone } = await loadAndCheckProject(loaded, invocation.env, secrets);
  const { config } = loaded;
  const { model } = project;
  const jobs = declaredJobs(model);
  const [front] = frontCandidates(model);
  const listed = (label: string, items: string[]): string[] =>
    items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
  return [
    `Config: ${loaded.file ?? "none, so every default applies"}`,
    ...listed(
      "Services",
      Object.keys(model.services).filter((name) => !jobs.includes(name)),
    ),
    ...listed("One-shot jobs", jobs),
    ...listed(
      "Base URL",
      config.base_url
        ? [maskedAddress(config.base_url, secrets)]
        : front
          ? [`chosen from traffic; likely port ${front.hostPort ?? front.port} (${front.service})`]
          : [],
    ),
    ...(["setup", "requests", "checks"] as const).flatMap((section) =>
      listed(
        section[0]!.toUpperCase() + section.slice(1),
        config[section].map(({ name }) => name),
      ),
    ),
    ...listed(
      "Scenarios",
      config.scenarios.map(({ name }) => name),
    ),
    ...listed(
      "Regressions",
      regressions.map(({ id }) => id.replace("regression / ", "")),
    ),
    ...(config.attach
      ? [`Attaches to the running project ${model.name}.`]
      : isolatedThings(model).map((thing) => `Isolates ${thing}.`)),
    ...(isAlone ? ["Runs one lane."] : []),
    ...notes.map((note) => `Note: ${secrets.maskQuoted(note)}`),
    ...[...refusals, ...missingTools(config.scenarios, invocation.env)].map(
      (refusal) => `Refuses to run: ${secrets.maskQuoted(refusal)}`,
    ),
  ];
}
