import { realpathSync } from "node:fs";
import type { Engine } from "./engine.ts";
import { holds } from "./mounts.ts";

type Running = { Mounts: { Source: string; RW: boolean }[] | null };

/** Those of the engine's folders in which a running container can write. */
export async function foldersInUse(engine: Engine, folders: string[]): Promise<string[]> {
  if (folders.length === 0) return [];
  const running = await engine.call<Running[]>("GET", "/containers/json");
  const written = running
    .flatMap(({ Mounts }) => Mounts ?? [])
    .filter(({ RW, Source }) => RW && Source !== "")
    .flatMap(({ Source }) => [Source, resolved(Source)]);
  return folders.filter((folder) => written.some((source) => holds(folder, source) || holds(source, folder)));
}

/** The engine lists a path as it was given, and ours have their links resolved. */
function resolved(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
