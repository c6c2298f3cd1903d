import type { Engine } from "./engine.ts";
import type { HelperContainer } from "./helper-container.ts";
import { RUN_LABEL } from "./labels.ts";

/** What it takes to work on files where the engine is, which may not be where we are. */
export type EngineSide = {
  engine: Engine;
  /** The hub's, for containers of our own. */
  image: Promise<string>;
  labels: Record<string, string>;
  runHelper: HelperContainer;
  signal: AbortSignal | undefined;
};

/** As the engine describes one. */
export type Volume = { Name: string; Driver: string; Mountpoint: string; Options: Record<string, string> | null };

/** A folder of the engine's: at a path of its machine, or in a volume. */
export type Place = { path: string } | { volume: string; subpath?: string };

/** A name by which the run's sweep knows the thing for ours. */
export function freshName({ labels }: EngineSide, kind: string): string {
  return `chaos-${labels[RUN_LABEL]}-${kind}-${crypto.randomUUID().slice(0, 8)}`;
}

export function createVolume(
  { engine, labels }: EngineSide,
  name: string,
  options?: Record<string, string>,
): Promise<Volume> {
  return engine.call("POST", "/volumes/create", { json: { Name: name, Labels: labels, DriverOpts: options } });
}

/** An entry of a container's `Mounts`. Unlike one of its `Binds`, it never makes a missing path. */
export function mountOf(place: Place, target: string, isReadOnly: boolean): object {
  const source =
    "path" in place
      ? { Type: "bind", Source: place.path }
      : { Type: "volume", Source: place.volume, VolumeOptions: { NoCopy: true, Subpath: place.subpath } };
  return { ...source, Target: target, ReadOnly: isReadOnly };
}
