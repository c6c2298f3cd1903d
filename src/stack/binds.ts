import { realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { type ComposeModel, type ComposeMount, literal } from "./compose-model.js";

const SOCKET_FOLDERS = /^\/(var\/?|run\/?|var\/run\/?|run\/user\/.*|(var\/)?run\/(docker|containerd|podman).*)?$/;
export const KERNEL_FOLDERS = /^\/(proc|sys|dev)(\/|$)/;

/** A named volume that only points at a folder is a bind mount by another name. Sources become real, unescaped paths. */
export function asBind(model: ComposeModel, mount: ComposeMount): ComposeMount {
  const options = mount.type === "volume" ? model.volumes?.[mount.source ?? ""]?.driver_opts : undefined;
  const folder =
    options?.device && /\br?bind\b/.test(options.o ?? "")
      ? `${options.device}${sep}${mount.volume?.subpath ?? ""}`
      : undefined;
  if (!folder && mount.type !== "bind") return mount;
  const path = literal(folder ?? mount.source!);
  return { ...mount, type: "bind", volume: undefined, source: kindOf(path) === "missing" ? path : realpathSync(path) };
}

export function kindOf(path: string): "folder" | "file" | "missing" {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? (stats.isDirectory() ? "folder" : "file") : "missing";
}

/** No copy can stand in for these: a socket, a device, or a folder of them. */
export function isLiveMount(source: string): boolean {
  const stats = statSync(source, { throwIfNoEntry: false });
  return (
    source.endsWith(".sock") ||
    SOCKET_FOLDERS.test(source) ||
    KERNEL_FOLDERS.test(source) ||
    (stats !== undefined && !stats.isFile() && !stats.isDirectory())
  );
}
