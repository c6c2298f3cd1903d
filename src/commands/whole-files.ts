import { randomBytes } from "node:crypto";
import { closeSync, mkdirSync, openSync, readdirSync, renameSync, rmSync, statfsSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { isAlive } from "../stack/docker/labels.ts";

const DRAFT = ".chaos-draft-";
const RESERVE_BYTES = 4 * 2 ** 20;

/** Has `write` make a draft, which then takes the path. So the file is whole, or as it was. */
export function placeWhole(path: string, write: (draft: string) => void): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = draftIn(dirname(path));
  try {
    write(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A process that was killed while it wrote has left its draft. */
export function removeDeadDrafts(folder: string): void {
  for (const name of readdirSync(folder))
    if (name.startsWith(DRAFT) && !isAlive(Number(name.slice(DRAFT.length))))
      rmSync(join(folder, name), { force: true });
}

/** Holds room on the folder's disk until the returned function gives it up. The file has no name, so a kill frees it too. */
export function reserveRoom(folder: string): () => void {
  const { bavail, bsize } = statfsSync(folder);
  const file = openSync(draftIn(folder), "w");
  rmSync(draftIn(folder));
  // Zeros would take no room on a disk that compresses.
  writeSync(file, randomBytes(Math.min(RESERVE_BYTES, Math.floor((bavail * bsize) / 2))));
  return () => closeSync(file);
}

function draftIn(folder: string): string {
  return join(folder, `${DRAFT}${process.pid}`);
}
