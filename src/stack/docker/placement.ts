import { isLiveMount, kindOf } from "./binds.ts";
import { type ComposeModel, type ComposeMount, literal } from "./compose-model.ts";
import { createVolume, type EngineSide, freshName } from "./engine-side.ts";
import { withExternalVolumes } from "./external-volumes.ts";
import { copyFolders } from "./folder-copy.ts";
import { foldersInUse } from "./folders-in-use.ts";
import { HELD, holderOf } from "./holder.ts";
import { COPY, type MountPlan, type Overlay, planMounts } from "./mounts.ts";
import { canOverlay } from "./overlay.ts";
import { type Parcel, send } from "./parcel.ts";
import { seenPaths } from "./sight.ts";

/** The keys, in a private model, of the stack's own scratch volume and of the run's volume of sent files. */
export const SCRATCH_KEY = "chaos-scratch";
export const SENT_KEY = "chaos-sent";
/** The folder of the scratch volume that has the stack's copies of files. */
export const COPIES = "copies";

/** A mount plan that this engine can carry out. It names no path that the engine does not have. */
export type Placement = MountPlan & {
  /** If not, each stack gets a copy in place of each overlay. */
  canOverlay: boolean;
  /** What fills a stack's `COPIES`: these files of ours, in order, or that folder of an earlier stack's scratch volume. */
  copies: string[] | { volume: string };
  sentVolume: string | undefined;
};

/** Finds out, once for the run, what the engine sees and can mount, and brings it the rest. */
export async function placeMounts(side: EngineSide, model: ComposeModel): Promise<Placement> {
  const plan = withFileSecrets(model, planMounts(model));
  const all = Object.values(plan.mounts).flat();
  const sourcesOf = (type: string): string[] => [
    ...new Set(all.filter((mount) => mount.type === type).map(({ source }) => source!)),
  ];
  const trees = lowersOf(plan.overlays);
  const paths = [...new Set([...trees, ...sourcesOf("bind").filter((source) => !isLiveMount(source))])];
  // As a rule the engine sees them all, so the overlay is tried meanwhile.
  const [seen, canOverlayTrees, external] = await allOf([
    seenPaths(side, paths),
    canOverlay(side, trees),
    withExternalVolumes(side.engine, side.runHelper, model, plan),
  ]);

  const unseen = paths.filter((path) => !seen.has(path));
  const nameOf = (path: string): string => String(unseen.indexOf(path));
  const parcels = unseen.map((source): Parcel => ({ name: nameOf(source), source, isWritten: trees.includes(source) }));
  const sent = parcels.length > 0 ? await createVolume(side, freshName(side, "sent")) : undefined;
  if (sent) {
    await using holder = await holderOf(side, sent.Name);
    await send(side, holder.archivePath, HELD, parcels);
  }

  const overlays = { ...external.overlays };
  for (const [key, { lower, top }] of Object.entries(plan.overlays)) {
    const subpath = nameOf(lower[0]!);
    if (sent && unseen.includes(lower[0]!))
      overlays[key] = { lower: [`${sent.Mountpoint}/${subpath}`], top, origin: { volume: sent.Name, subpath } };
  }
  Object.assign(overlays, await stillCopies(side, overlays));

  const copies = sourcesOf(COPY);
  const place = (mount: ComposeMount): ComposeMount => {
    if (mount.type === COPY) return fromVolume(mount, SCRATCH_KEY, `${COPIES}/${copies.indexOf(mount.source!)}`);
    return mount.type === "bind" && unseen.includes(mount.source!)
      ? fromVolume(mount, SENT_KEY, nameOf(mount.source!))
      : mount;
  };
  const lowers = lowersOf(overlays);
  return {
    mounts: Object.fromEntries(Object.entries(plan.mounts).map(([name, mounts]) => [name, mounts.map(place)])),
    overlays,
    empties: plan.empties,
    canOverlay: lowers.join() === trees.join() ? canOverlayTrees : await canOverlay(side, lowers),
    copies,
    sentVolume: sent?.Name,
  };
}

export function fromVolume(
  { target, read_only }: Pick<ComposeMount, "target" | "read_only">,
  key: string,
  subpath: string,
): ComposeMount {
  return { type: "volume", source: key, target, read_only, volume: { nocopy: true, subpath } };
}

export function lowersOf(overlays: Record<string, Overlay>): string[] {
  return Object.values(overlays).flatMap(({ lower }) => lower);
}

/** What a running container writes below an overlay would show through, so such an overlay goes on a copy. */
async function stillCopies(side: EngineSide, overlays: Record<string, Overlay>): Promise<Record<string, Overlay>> {
  const inUse = await foldersInUse(side.engine, lowersOf(overlays));
  const moved: Record<string, Overlay> = {};
  const copies = [];
  for (const [key, { lower, top, origin }] of Object.entries(overlays)) {
    if (!inUse.includes(lower[0]!)) continue;
    const { Name: volume, Mountpoint } = await createVolume(side, freshName(side, "copy"));
    moved[key] = { lower: [Mountpoint], top, origin: { volume } };
    copies.push({ from: origin, volume });
  }
  await copyFolders(side, copies, { areInUse: true });
  return moved;
}

/** Compose binds the file of a secret or a config, unless the service has a mount of its own at that target. */
function withFileSecrets(model: ComposeModel, plan: MountPlan): MountPlan {
  const mounts = Object.entries(plan.mounts).map(([name, own]): [string, ComposeMount[]] => {
    const binds = (["secrets", "configs"] as const).flatMap((kind) =>
      (model.services[name]![kind] ?? []).flatMap(({ source, target = source }) => {
        const file = literal(model[kind]?.[source]?.file ?? "");
        const path = target.startsWith("/") ? target : `${kind === "secrets" ? "/run/secrets" : ""}/${target}`;
        return ["file", "folder"].includes(kindOf(file))
          ? [{ type: "bind", source: file, target: path, read_only: true }]
          : [];
      }),
    );
    const all = [...own, ...binds];
    return [name, all.filter((mount) => mount === all.find(({ target }) => target === mount.target))];
  });
  return { ...plan, mounts: Object.fromEntries(mounts) };
}

/** Waits for all even if one fails, or the others could make things after the run's sweep. */
async function allOf<T extends readonly unknown[] | []>(
  tasks: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
