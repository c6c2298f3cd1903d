import { Readable } from "node:stream";
import { escaped } from "./compose-model.ts";
import { createVolume, type EngineSide, type Volume } from "./engine-side.ts";
import { copyFolders } from "./folder-copy.ts";
import { HELD, holderOf } from "./holder.ts";
import { overlayOptions } from "./overlay.ts";
import { type Parcel, send } from "./parcel.ts";
import { COPIES, type Placement, SCRATCH_KEY, SENT_KEY } from "./placement.ts";
import type { Privacy } from "./private-model.ts";

/** Where the hub has the scratch volume. */
const SCRATCH = "/scratch";
const ROOTS_FOLDER = { uid: 0, gid: 0, mode: 0o755 };

export type Storage = Pick<Privacy, "mounts" | "volumes" | "fileOf"> & {
  /** Makes all that the mounts need in the scratch volume, through the hub's container. It comes after the last `fileOf`. */
  fill(hubId: string): Promise<void>;
};

export function scratchVolume(project: string): string {
  return `${project}-scratch`;
}

/** Where, inside the scratch volume, an overlay's writes go. */
export function upperFolder(key: string): string {
  return `${key}-upper`;
}

/** Carries out a placement for one stack: the layers of its overlays, and its own copies of files. */
export async function createStorage(
  side: EngineSide,
  placement: Placement,
  project: string,
  scratch: Volume,
): Promise<Storage> {
  const { labels } = side;
  const { copies, sentVolume } = placement;
  const volumes: Storage["volumes"] = {
    ...Object.fromEntries(placement.empties.map((key) => [key, { labels }])),
    [SCRATCH_KEY]: { name: scratch.Name, external: true },
    ...(sentVolume && { [SENT_KEY]: { name: sentVolume, external: true } }),
  };
  const parcels: Parcel[] = [];
  if (Array.isArray(copies))
    parcels.push(
      { name: COPIES, folder: ROOTS_FOLDER },
      ...copies.map((source, index) => ({ name: `${COPIES}/${index}`, source, isWritten: true })),
    );

  const folderCopies = [];
  for (const [key, { lower, top, origin }] of Object.entries(placement.overlays)) {
    if (placement.canOverlay) {
      const [upper, work] = [upperFolder(key), `${key}-work`];
      // The top of an overlay takes its owner and mode from the upper folder, and PostgreSQL, for one, checks them.
      parcels.push({ name: upper, folder: top }, { name: work, folder: ROOTS_FOLDER });
      const options = overlayOptions(lower, `${scratch.Mountpoint}/${upper}`, `${scratch.Mountpoint}/${work}`);
      volumes[key] = { labels, driver: "local", driver_opts: { ...options, o: escaped(options.o) } };
    } else {
      // Named as Compose would name it, since a snapshot goes by that.
      const { Name } = await createVolume(side, `${project}_${key}`);
      volumes[key] = { name: Name, external: true };
      folderCopies.push({ from: origin, volume: Name });
    }
  }
  await copyFolders(side, folderCopies, { areInUse: false });

  const texts: string[] = [];
  return {
    mounts: placement.mounts,
    volumes,
    fileOf: (text) => `file-${texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1}`,
    fill: async (hubId) => {
      const archivePath = `/containers/${hubId}/archive`;
      const files = texts.map((text, index) => ({ name: `file-${index}`, text }));
      await send(side, archivePath, SCRATCH, [...parcels, ...files]);
      if (!Array.isArray(copies)) await carryCopies(side, copies.volume, archivePath);
    },
  };
}

async function carryCopies(side: EngineSide, volume: string, archivePath: string): Promise<void> {
  const { engine, signal } = side;
  await using holder = await holderOf(side, volume);
  const { body } = await engine.open("GET", holder.archivePath, { query: { path: `${HELD}/${COPIES}` }, signal });
  try {
    await engine.call("PUT", archivePath, { query: { path: SCRATCH }, tar: Readable.from(body), signal });
  } finally {
    // The holder cannot be removed while it is being read.
    body.on("error", () => undefined).destroy();
  }
}
