import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ComposeModel, ComposeService } from "./compose-model.js";
import { compose, type ComposeOptions } from "./docker-cli.js";
import { type Engine, unlessStatus } from "./engine.js";
import { runLabels } from "./labels.js";
import { runFolder } from "./sweep.js";

export type ImagePlan = {
  /** The image that each service runs. */
  images: Record<string, string>;
  /** One service for each distinct build, under a tag of ours. */
  builds: Record<string, ComposeService>;
};

/** A build under the user's own tag would move that tag, so every build gets one of ours. */
export function planImages(model: ComposeModel, runId: string, whole: ComposeModel = model): ImagePlan {
  const plan: ImagePlan = { images: {}, builds: {} };
  const tagsByBuild = new Map<string, string>();
  const tagsByImage = new Map<string, string>();
  const services = Object.entries(model.services);
  const contexts: string[] = [];
  // A service that others only build on need not be one that runs.
  for (const [, { build }] of services) {
    for (const context of Object.values(build?.additional_contexts ?? {})) {
      const base = context.replace(/^service:/, "");
      if (base !== context && whole.services[base] && !services.some(([name]) => name === base))
        services.push([base, whole.services[base]]);
      contexts.push(context);
    }
  }
  for (const [index, [name, { build, image, platform }]] of services.entries()) {
    if (!build) continue;
    const key = JSON.stringify([build, platform]);
    if (!tagsByBuild.has(key) || contexts.includes(`service:${name}`)) {
      const tag = `chaos-action-${runId}:${index}`;
      tagsByBuild.set(key, tag);
      plan.builds[name] = {
        image: tag,
        platform,
        build: { ...build, tags: undefined, cache_to: undefined, labels: { ...build.labels, ...runLabels(runId) } },
      };
    }
    plan.images[name] = tagsByBuild.get(key)!;
    tagsByImage.set(withTag(image ?? `${model.name}-${name}`), plan.images[name]);
  }
  // A service may run what another builds.
  for (const [name, { image = "" }] of services) plan.images[name] ??= tagsByImage.get(withTag(image)) ?? image;
  return plan;
}

/** Builds once for the whole run, and pulls only what is missing, so that no tag of the user's moves. */
export async function prepareImages(
  engine: Engine,
  model: ComposeModel,
  { images, builds }: ImagePlan,
  runId: string,
  options: ComposeOptions,
): Promise<void> {
  const tags = Object.values(builds).map(({ image }) => image);
  const missing: Record<string, ComposeService> = {};
  const pulled = Object.entries(images).filter(([, image]) => !tags.includes(image));
  await Promise.all(
    pulled.map(async ([name, image]) => {
      const found = await engine.call<object>("GET", `/images/${image}/json`).catch(unlessStatus(404));
      if (!found) missing[name] = { image, platform: model.services[name]?.platform };
    }),
  );
  const run = async (command: "build" | "pull", services: Record<string, ComposeService>): Promise<void> => {
    if (Object.keys(services).length === 0) return;
    const file = join(runFolder(runId), `${command}.json`);
    writeFileSync(file, JSON.stringify({ ...model, services, networks: undefined, volumes: undefined }));
    await compose(`chaos-${runId}`, file, command, options);
  };
  const outcomes = await Promise.allSettled([run("build", builds), run("pull", missing)]);
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

function withTag(image: string): string {
  return /:[^/]+$/.test(image) ? image : `${image}:latest`;
}
