import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dockerfilePath } from "./build-source.ts";
import { type ComposeModel, type ComposeService, escaped } from "./compose-model.ts";
import { compose, type ComposeOptions } from "./docker-cli.ts";
import { type Engine, unlessStatus } from "./engine.ts";
import type { Build, ImagePlan } from "./image-plan.ts";
import { mayBuildPass, mayPullPass, outputOf, withRetries } from "./retry.ts";
import { runFolder } from "./run-folder.ts";

/** Builds once for the whole run, and pulls only what is missing, so that no tag of the user's moves. */
export async function prepareImages(
  engine: Engine,
  model: ComposeModel,
  { images, builds }: ImagePlan,
  runId: string,
  options: ComposeOptions,
): Promise<void> {
  const run = async (
    command: "build" | "pull",
    services: Record<string, ComposeService>,
    names: string[],
  ): Promise<void> => {
    if (names.length === 0) return;
    const file = join(runFolder(runId), `${command}.json`);
    writeFileSync(file, JSON.stringify({ ...model, services, networks: undefined, volumes: undefined }));
    await withRetries(
      () => compose(`chaos-${runId}`, file, command, options, names),
      command === "pull" ? mayPullPass : mayBuildPass,
      options.signal,
    );
  };

  const build = async (): Promise<void> => {
    const names = Object.keys(builds);
    const services = Object.fromEntries(
      names.map((name) => [name, buildable(builds[name]!, join(runFolder(runId), `${name}.Dockerfile`))]),
    );
    const offered = Object.fromEntries(names.map((name) => [name, withContexts(services[name]!, builds[name]!)]));
    // Compose would run them all at once, since it does not read Dockerfiles.
    for (let stage = 0; stage < names.length; stage += 1) {
      const due = names.filter((name) => builds[name]!.stage === stage);
      await run("build", offered, due).catch((error: unknown) => {
        if (!outputOf(error)?.includes("classic builder doesn't support additional contexts")) throw error;
        return run("build", services, due);
      });
    }
  };

  const pull = async (): Promise<void> => {
    const tags = Object.values(builds).map(({ service }) => service.image);
    const missing: Record<string, ComposeService> = {};
    await Promise.all(
      Object.entries(images)
        .filter(([, image]) => !tags.includes(image))
        .map(async ([name, image]) => {
          const found = await engine.call<object>("GET", `/images/${image}/json`).catch(unlessStatus(404));
          if (!found) missing[name] = { image, platform: model.services[name]?.platform };
        }),
    );
    await run("pull", missing, Object.keys(missing));
  };

  for (const outcome of await Promise.allSettled([build(), pull()]))
    if (outcome.status === "rejected") throw outcome.reason;
}

/** Puts a rewritten Dockerfile at `path`, and beside it the ignore file that goes by the original's name. */
function buildable({ service, dockerfile }: Build, path: string): ComposeService {
  if (dockerfile === undefined) return service;
  writeFileSync(path, dockerfile);
  const ignored = `${dockerfilePath(service.build!)}.dockerignore`;
  if (existsSync(ignored)) copyFileSync(ignored, `${path}.dockerignore`);
  return { ...service, build: { ...service.build, dockerfile: escaped(path), dockerfile_inline: undefined } };
}

function withContexts(service: ComposeService, { contexts }: Build): ComposeService {
  const additional_contexts = { ...contexts, ...service.build?.additional_contexts };
  return contexts ? { ...service, build: { ...service.build, additional_contexts } } : service;
}
