import { type Stats, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { asBind, isLiveMount, kindOf } from "./binds.ts";
import type { ComposeModel, ComposeMount } from "./compose-model.ts";
import type { Place } from "./engine-side.ts";

export type Ownership = Pick<Stats, "uid" | "gid" | "mode">;

/** A folder that a stack sees through a layer of its own, where all its writes go. */
export type Overlay = {
  /** The engine's paths, the topmost first. */
  lower: string[];
  top: Ownership;
  /** The lowest layer, for when it must be copied. */
  origin: Place;
};

/** How each bind mount is kept from writing to the user's files. */
export type MountPlan = {
  /** Each service's mounts. A `copy` has the path of the original as its source. */
  mounts: Record<string, ComposeMount[]>;
  /** By the key of the volume that shows it. */
  overlays: Record<string, Overlay>;
  /** Keys of volumes that stand in for sources that do not exist. */
  empties: string[];
};

export const COPY = "copy";

/** The plan is the same for every engine. `placeMounts` fits it to one. */
export function planMounts(model: ComposeModel): MountPlan {
  const services = Object.entries(model.services).map(
    ([name, { volumes = [] }]) => [name, volumes.map((mount) => asBind(model, mount))] as const,
  );
  const binds = services
    .flatMap(([, mounts]) => mounts)
    .filter(({ type, source }) => type === "bind" && !isLiveMount(source!));
  const written = binds
    .filter((mount) => !mount.read_only && kindOf(mount.source!) === "folder")
    .map((mount) => mount.source!);
  // Mounts that hold one another share a tree, read-only ones too, or they would miss each other's writes.
  const shared = [
    ...new Set(binds.map((mount) => mount.source!).filter((source) => written.some((folder) => holds(source, folder)))),
  ];
  const trees = shared.filter((tree) => !shared.some((other) => other !== tree && holds(other, tree)));

  const plan: MountPlan = { mounts: {}, overlays: {}, empties: [] };
  const missing: string[] = [];
  const isolate = (mount: ComposeMount): ComposeMount => {
    if (!binds.includes(mount)) return mount;
    const { source = "", target, read_only } = mount;
    const kind = kindOf(source);
    if (kind === "missing") {
      // Docker would make the folder in the user's tree, owned by root.
      if (!missing.includes(source)) plan.empties.push(`chaos-empty-${missing.push(source)}`);
      return {
        type: "volume",
        source: plan.empties[missing.indexOf(source)],
        target,
        read_only,
        volume: { nocopy: true },
      };
    }
    const tree = trees.find((candidate) => holds(candidate, source));
    if (tree) {
      const key = `chaos-tree-${trees.indexOf(tree)}`;
      plan.overlays[key] = { lower: [tree], top: statSync(tree), origin: { path: tree } };
      return {
        type: "volume",
        source: key,
        target,
        read_only,
        volume: { nocopy: true, subpath: relative(tree, source) || undefined },
      };
    }
    const isWritten = binds.some((other) => other.source === source && !other.read_only);
    // `z` would relabel the user's files for SELinux.
    return { ...mount, type: isWritten ? COPY : "bind", bind: { ...mount.bind, selinux: undefined } };
  };
  for (const [name, mounts] of services) plan.mounts[name] = mounts.map(isolate);
  return plan;
}

export function holds(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}
