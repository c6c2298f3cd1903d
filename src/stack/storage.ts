import { chmodSync, chownSync, constants, cpSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ComposeMount, escaped } from "./compose-model.ts";
import type { Engine } from "./engine.ts";
import type { HubSpec } from "./hub-client.ts";
import { COPY, type MountPlan } from "./mounts.ts";
import type { Privacy } from "./private-model.ts";

export type Storage = Pick<Privacy, "mounts" | "volumes" | "fileOf"> & Pick<HubSpec, "scratch">;

/** As the engine describes one. */
export type Volume = { Driver: string; Mountpoint: string; Options: Record<string, string> | null };

export function scratchVolume(project: string): string {
  return `${project}-scratch`;
}

/** Where, inside the scratch volume, an overlay's writes go. */
export function upperFolder(key: string): string {
  return `${key}-upper`;
}

/** Carries out a mount plan for one stack: the layers of its overlays, and its own copies of files. */
export async function createStorage(
  engine: Engine,
  plan: MountPlan,
  folder: string,
  project: string,
  labels: Record<string, string>,
): Promise<Storage> {
  const volume = scratchVolume(project);
  const { Mountpoint } = await engine.call<Volume>("POST", "/volumes/create", {
    json: { Name: volume, Labels: labels },
  });
  mkdirSync(folder, { recursive: true });

  const paths = new Map<string, string>();
  const once = (key: string, make: (path: string) => void): string => {
    if (!paths.has(key)) {
      paths.set(key, join(folder, `file-${paths.size}`));
      make(paths.get(key)!);
    }
    return paths.get(key)!;
  };
  const withCopy = (mount: ComposeMount): ComposeMount =>
    mount.type === COPY
      ? { ...mount, type: "bind", source: once(mount.source!, (path) => copy(mount.source!, path)) }
      : mount;

  const storage: Storage = {
    mounts: Object.fromEntries(Object.entries(plan.mounts).map(([service, mounts]) => [service, mounts.map(withCopy)])),
    volumes: Object.fromEntries(plan.empties.map((key) => [key, { labels }])),
    scratch: { volume, folders: {} },
    fileOf: (text) => once(text, (path) => writeReadable(path, text)),
  };
  for (const [key, { lower, top }] of Object.entries(plan.overlays)) {
    const [upper, work] = [upperFolder(key), `${key}-work`];
    // The top of an overlay takes its owner and mode from the upper folder, and PostgreSQL, for one, checks them.
    Object.assign(storage.scratch.folders, { [upper]: top, [work]: { uid: 0, gid: 0, mode: 0o700 } });
    const o = `lowerdir=${lower.map(option).join(":")},upperdir=${option(`${Mountpoint}/${upper}`)},workdir=${option(`${Mountpoint}/${work}`)},redirect_dir=on`;
    storage.volumes[key] = {
      labels,
      driver: "local",
      driver_opts: { type: "overlay", device: "overlay", o: escaped(o) },
    };
  }
  return storage;
}

function option(path: string): string {
  return path.replace(/[\\,:]/g, "\\$&");
}

function copy(source: string, path: string): void {
  cpSync(source, path, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    mode: constants.COPYFILE_FICLONE,
  });
  const { uid, gid } = statSync(source);
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
}

/** Any user in a container must be able to read it, whatever our umask. */
function writeReadable(path: string, text: string): void {
  writeFileSync(path, text);
  chmodSync(path, 0o644);
}
