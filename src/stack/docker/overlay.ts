import { EngineError } from "./engine.ts";
import { createVolume, type EngineSide, freshName } from "./engine-side.ts";
import { HELD, holderOf } from "./holder.ts";

/** The options of a local volume that is an overlay. All paths are the engine's, and `lower` lists the topmost first. */
export function overlayOptions(
  lower: string[],
  upper: string,
  work: string,
): { type: string; device: string; o: string } {
  const option = (path: string): string => path.replace(/[\\,:]/g, "\\$&");
  const o = `lowerdir=${lower.map(option).join(":")},upperdir=${option(upper)},workdir=${option(work)},redirect_dir=on`;
  return { type: "overlay", device: "overlay", o };
}

/** Tries one on these folders. A rootless engine may refuse, and so does one whose own data is on an overlay. */
export async function canOverlay(side: EngineSide, folders: string[]): Promise<boolean> {
  if (folders.length === 0) return true;
  // The run's sweep removes these volumes.
  const name = freshName(side, "overlay");
  const [upper, work] = await Promise.all([createVolume(side, `${name}-upper`), createVolume(side, `${name}-work`)]);
  try {
    await createVolume(side, name, overlayOptions([...new Set(folders)], upper.Mountpoint, work.Mountpoint));
    await using holder = await holderOf(side, name);
    await side.engine.call("HEAD", holder.archivePath, { query: { path: HELD } });
    return true;
  } catch (error) {
    if (error instanceof EngineError) return false;
    throw error;
  }
}
