import { buildInput, isRemote, readDockerfile } from "./build-source.ts";
import { type ComposeBuild, type ComposeModel, type ComposeService } from "./compose-model.ts";
import { baseImages, withBaseImages } from "./dockerfile.ts";
import { runLabels } from "./labels.ts";

export type Build = {
  /** With our tag as its image. */
  service: ComposeService;
  /** A build can start once those of all lower stages have ended. */
  stage: number;
  /** Set if it builds on an image of the project's: the Dockerfile to use in place of the user's. */
  dockerfile?: string;
  /** Set if we cannot read its Dockerfile: named contexts with which BuildKit takes our builds for the project's tags. */
  contexts?: Record<string, string>;
};

export type ImagePlan = {
  /** The image that each service runs. */
  images: Record<string, string>;
  /** One for each distinct build, by a service that has it. */
  builds: Record<string, Build>;
};

/**
 * A build under the user's own tag would move that tag, so every build gets one of ours, and all that names the tag follows.
 * `whole` has the services that do not run, too: others may still run their images, or build on them.
 */
export function planImages(model: ComposeModel, runId: string, whole: ComposeModel = model): ImagePlan {
  const services = { ...whole.services, ...model.services };
  const builders = new Map(
    Object.entries(services).flatMap(([name, { build, image = `${model.name}-${name}` }]) =>
      build ? [image, ...(build.tags ?? [])].map((tag) => [fullName(tag), name] as const) : [],
    ),
  );
  /** Whether it is, or stands on, a build whose Dockerfile we cannot read. */
  const needsRemote = (name: string): boolean => {
    const needed = new Set([name]);
    for (const service of needed) {
      const { build = {} } = services[service] ?? {};
      if (isRemote(build)) return true;
      const contexts = Object.values(build.additional_contexts ?? {});
      const images = baseImages(readDockerfile(build), buildInput(services[service] ?? {}));
      for (const image of [...images, ...contexts.map((context) => context.replace("docker-image://", ""))])
        needed.add(/^service:(.+)$/.exec(image)?.[1] ?? builders.get(fullName(image)) ?? name);
    }
    return false;
  };
  const builds: Record<string, Build> = {};
  const byRecipe = new Map<string, Build>();
  const planning = new Set<string>();

  const plan = (name: string, needsOwnName: boolean = false): Build => {
    const { build = {}, platform } = services[name]!;
    const recipe = JSON.stringify([build, platform]);
    const known = builds[name] ?? (needsOwnName ? undefined : byRecipe.get(recipe));
    if (known) return known;
    planning.add(name);
    const bases: Build[] = [];
    const ourTag = (image: string): string | undefined => {
      const builder = builders.get(fullName(image));
      // A build on its own tag is on the image that has the tag now.
      if (!builder || planning.has(builder)) return undefined;
      bases.push(plan(builder));
      return bases.at(-1)!.service.image;
    };

    const contexts = Object.entries(build.additional_contexts ?? {}).map(([key, context]): [string, string] => {
      const [, service, image] = /^(?:service:(.+)|docker-image:\/\/(.+))$/.exec(context) ?? [];
      if (service && services[service]?.build && !planning.has(service)) bases.push(plan(service, true));
      const tag = image && ourTag(image);
      return [key, tag ? `docker-image://${tag}` : context];
    });
    const original = readDockerfile(build);
    const unlessNamed = (image: string): string | undefined =>
      contexts.some(([key]) => fullName(key) === fullName(image)) ? undefined : ourTag(image);
    const dockerfile = withBaseImages(original, buildInput(services[name]!), unlessNamed);
    const offered = (isRemote(build) ? [...builders] : []).flatMap(([image, builder]): [string, string][] => {
      const tag = needsRemote(builder) ? undefined : unlessNamed(image);
      // BuildKit looks a context up under the shortest form of the name.
      return tag ? [[image.replace(/:latest$/, ""), `docker-image://${tag}`]] : [];
    });
    planning.delete(name);

    const ours: ComposeBuild = {
      ...build,
      tags: undefined,
      cache_to: undefined,
      // No registry has a tag of ours.
      pull: bases.length > 0 ? undefined : build.pull,
      additional_contexts: contexts.length > 0 ? Object.fromEntries(contexts) : undefined,
      labels: { ...build.labels, ...runLabels(runId) },
    };
    builds[name] = {
      service: { image: `chaos-action-${runId}:${Object.keys(builds).length}`, platform, build: ours },
      stage: Math.max(0, ...bases.map(({ stage }) => stage + 1)),
      dockerfile: dockerfile === original ? undefined : dockerfile,
      contexts: offered.length > 0 ? Object.fromEntries(offered) : undefined,
    };
    byRecipe.set(recipe, builds[name]);
    return builds[name];
  };

  const images = Object.entries(model.services).map(([name, { build, image = "" }]): [string, string] => {
    const builder = build ? name : builders.get(fullName(image));
    return [name, builder ? plan(builder).service.image! : image];
  });
  return { images: Object.fromEntries(images), builds };
}

function fullName(image: string): string {
  return (/:[^/]+$/.test(image) ? image : `${image}:latest`).replace(/^((index\.)?docker\.io\/)?(library\/)?/, "");
}
