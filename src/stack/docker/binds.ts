import { accessSync, constants, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { type ComposeModel, type ComposeMount, literal } from "./compose-model.ts";

const SOCKET_FOLDERS = /^\/(var\/?|run\/?|var\/run\/?|run\/user\/.*|(var\/)?run\/(docker|containerd|podman).*)?$/;
const KERNEL_FOLDERS = /^\/(proc|sys|dev)(\/|$)/;
const HARMLESS_DEVICES = /^\/dev\/(null|zero|u?random)$/;

/** A named volume that only points at a folder is a bind mount by another name. Sources become real, unescaped paths. */
export function asBind(model: ComposeModel, mount: ComposeMount): ComposeMount {
  const device = mount.type === "volume" ? boundFolder(model.volumes?.[mount.source ?? ""]?.driver_opts) : undefined;
  const folder = device && `${device}${sep}${mount.volume?.subpath ?? ""}`;
  if (!folder && mount.type !== "bind") return mount;
  const path = literal(folder ?? mount.source!);
  return {
    ...mount,
    type: "bind",
    volume: undefined,
    source: ["missing", "hidden"].includes(kindOf(path)) ? path : realpathSync(path),
  };
}

/** The folder that a volume with these options points at, if that is all that it does. */
export function boundFolder(options: Record<string, string> | null | undefined): string | undefined {
  return /\br?bind\b/.test(options?.o ?? "") ? options?.device : undefined;
}

/** The engine can mount what is `hidden`, but this user may not read it. `special` is a socket, a pipe or a device. */
export function kindOf(path: string): "folder" | "file" | "special" | "missing" | "hidden" {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return stats.isDirectory() ? "folder" : "special";
    accessSync(path, constants.R_OK);
    return "file";
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES" ? "hidden" : "missing";
  }
}

/** No copy can stand in for these: a socket, a device, a folder of them, or what we cannot read. */
export function isLiveMount(source: string): boolean {
  return isSocketPath(source) || KERNEL_FOLDERS.test(source) || ["special", "hidden"].includes(kindOf(source));
}

/** It is a live mount through which nothing can be changed. */
export function isOnlyLooking({ source = "", read_only }: ComposeMount): boolean {
  const isInert = KERNEL_FOLDERS.test(source) || (kindOf(source) === "hidden" && !isSocketPath(source));
  return HARMLESS_DEVICES.test(source) || (isInert && read_only === true);
}

/** The sockets at the top of a folder. A read-only mount does not keep anyone from connecting to them. */
export function socketsIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isSocket())
      .map(({ name }) => join(folder, name));
  } catch {
    // It is a file, or we may not list it.
    return [];
  }
}

function isSocketPath(source: string): boolean {
  return source.endsWith(".sock") || SOCKET_FOLDERS.test(source);
}
