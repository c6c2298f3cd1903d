import { Readable } from "node:stream";
import { extract } from "tar-stream";
import type { ComposeModel, ComposeMount } from "./compose-model.ts";
import type { Container } from "./containers.ts";
import type { Engine } from "./engine.ts";
import type { EngineSide, Volume } from "./engine-side.ts";
import { STACK_LABEL } from "./labels.ts";
import type { MountPlan, Ownership } from "./mounts.ts";
import { canOverlay } from "./overlay.ts";
import { lowersOf, type Placement, SCRATCH_KEY, SENT_KEY } from "./placement.ts";
import type { Blueprint } from "./private-stack.ts";
import { selectServices } from "./project.ts";
import type { DockerStack } from "./docker-stack.ts";
import { scratchVolume, upperFolder } from "./storage.ts";
import { sweep } from "./sweep.ts";

/**
 * Stops the stack for good, and gives a blueprint of stacks that start where it left off, with its jobs done.
 * No data is copied: its volumes become the lower layers of theirs, and its containers their images.
 */
export async function snapshotStack(
  side: EngineSide,
  stack: DockerStack,
  from: Blueprint,
  runId: string,
): Promise<Blueprint> {
  const { engine } = side;
  const { services, project } = stack;
  await Promise.all(services.map((service) => stack.stop(service)));
  const volume = (name: string): Promise<Volume> => engine.call("GET", `/volumes/${name}`);
  const scratch = await volume(scratchVolume(project));
  const mounts: MountPlan = { mounts: {}, overlays: {}, empties: [] };
  const images: Record<string, string> = {};
  const plan = await from.mounts;

  for (const [index, service] of services.entries()) {
    const container = stack.containers.of(service)[0]!;
    const planned = withInherited(from.model, plan, service);
    mounts.mounts[service] = planned.filter(
      ({ type, source }) => type !== "volume" || source === SCRATCH_KEY || source === SENT_KEY,
    );
    // This lists the image's own unnamed volumes too.
    for (const { Name = "", Destination: target } of container.now.Mounts.filter(({ Type }) => Type === "volume")) {
      if (Name === scratch.Name || Name === plan.sentVolume) continue;
      const mount = planned.find((candidate) => candidate.target.replace(/(.)\/$/, "$1") === target);
      // Compose names a volume after its project and key. One from `volumes_from` has no mount of its own to tell the key.
      const key = Name.startsWith(`${project}_`) ? Name.slice(project.length + 1) : `chaos-unnamed-${Name}`;
      const { Mountpoint, Options } = await volume(Name);
      const earlier = plan.canOverlay ? plan.overlays[key] : undefined;
      if (earlier)
        mounts.overlays[key] = {
          ...earlier,
          lower: [`${scratch.Mountpoint}/${upperFolder(key)}`, ...earlier.lower],
          top: mount?.volume?.subpath ? earlier.top : await ownership(engine, container, target),
        };
      else if (Options?.type !== "tmpfs")
        mounts.overlays[key] = {
          lower: [Mountpoint],
          top: await ownership(engine, container, target),
          origin: { volume: Name },
        };
      mounts.mounts[service].push({
        ...mount,
        type: "volume",
        source: key,
        target,
        volume: { ...mount?.volume, nocopy: true },
      });
    }
    const [repo, tag] = [`chaos-action-${runId}`, `snapshot-${index}`];
    await engine.call("POST", "/commit", {
      query: { container: container.id, repo, tag, changes: `LABEL ${STACK_LABEL}=snapshot` },
    });
    images[service] = `${repo}:${tag}`;
  }
  // The stopped containers keep their unnamed volumes alive until the run's last sweep.
  stack.leave();
  await engine.call("DELETE", `/containers/${project}-hub`, { query: { force: true } });
  await sweep(engine, `${STACK_LABEL}=${project}`, ["network"]);

  const kept = Object.entries(from.model.services).filter(([name]) => services.includes(name));
  const model = selectServices(
    {
      ...from.model,
      services: Object.fromEntries(kept.map(([name, service]) => [name, { ...service, volumes_from: undefined }])),
    },
    [],
  );
  const hasTried = Object.keys(plan.overlays).length > 0;
  const placement: Placement = {
    ...mounts,
    canOverlay: hasTried ? plan.canOverlay : await canOverlay(side, lowersOf(mounts.overlays)),
    // Later stacks copy this stack's copies, with what it wrote there.
    copies: Array.isArray(plan.copies) && plan.copies.length === 0 ? [] : { volume: scratch.Name },
    sentVolume: plan.sentVolume,
  };
  return { model, images: Promise.resolve(images), mounts: Promise.resolve(placement), jobs: [] };
}

/** A service's mounts with those from `volumes_from`, which later stacks cannot have, since it may name a job. */
function withInherited(model: ComposeModel, plan: MountPlan, service: string): ComposeMount[] {
  const inherited = (model.services[service]?.volumes_from ?? []).flatMap((entry) => {
    const [other = "", mode] = entry.split(":");
    const mounts = withInherited(model, plan, other).filter(({ type }) => type !== "tmpfs");
    return mounts.map((mount) => (mode === "ro" ? { ...mount, read_only: true } : mount));
  });
  return [...new Map([...inherited, ...(plan.mounts[service] ?? [])].map((mount) => [mount.target, mount])).values()];
}

/** Only an archive of a folder tells its owner, so this reads the first entry and hangs up. */
async function ownership(engine: Engine, { id }: Container, path: string): Promise<Ownership> {
  const { body } = await engine.open("GET", `/containers/${id}/archive`, { query: { path } });
  const entries = extract();
  try {
    return await new Promise((resolve, reject) => {
      entries.on("entry", ({ uid, gid, mode }) => resolve({ uid, gid, mode })).on("error", reject);
      Readable.from(body)
        .on("error", reject)
        .on("data", (chunk: Buffer) => entries.write(chunk));
    });
  } finally {
    body.destroy();
  }
}
