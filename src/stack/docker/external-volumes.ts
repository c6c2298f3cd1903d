import { boundFolder } from "./binds.ts";
import { type ComposeModel, literal } from "./compose-model.ts";
import { type Engine, unlessStatus } from "./engine.ts";
import { mountOf, type Volume } from "./engine-side.ts";
import type { HelperContainer } from "./helper-container.ts";
import type { MountPlan, Overlay, Ownership } from "./mounts.ts";

const PRINT_OWNERSHIP = `const { uid, gid, mode } = fs.statSync("/volume"); console.log(JSON.stringify({ uid, gid, mode }))`;

/** Adds an overlay on each external volume that is a folder of the engine's machine. The others start empty. */
export async function withExternalVolumes(
  engine: Engine,
  runHelper: HelperContainer,
  model: ComposeModel,
  plan: MountPlan,
): Promise<MountPlan> {
  const mounted = new Set(Object.values(plan.mounts).flatMap((mounts) => mounts.map(({ source }) => source)));
  const overlayOn = async (key: string, name: string): Promise<[string, Overlay][]> => {
    const volume = await engine.call<Volume>("GET", `/volumes/${encodeURIComponent(name)}`).catch(unlessStatus(404));
    if (volume?.Driver !== "local") return [];
    const folder = volume.Options?.device ? boundFolder(volume.Options) : volume.Mountpoint;
    if (!folder) return [];
    // Only root could look at the folder from here.
    const origin = { volume: name };
    const Mounts = [mountOf(origin, "/volume", true)];
    const top = JSON.parse(await runHelper(PRINT_OWNERSHIP, [], { Mounts })) as Ownership;
    return [[key, { lower: [folder], top, origin }]];
  };
  const overlays = await Promise.all(
    Object.entries(model.volumes ?? {})
      .filter(([key, { external }]) => external && mounted.has(key))
      .map(([key, { name = key }]) => overlayOn(key, literal(name))),
  );
  return { ...plan, overlays: { ...plan.overlays, ...Object.fromEntries(overlays.flat()) } };
}
