import { createReadStream, type Stats } from "node:fs";
import { lstat, readdir, readlink, realpath } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type Pack, pack } from "tar-stream";
import { messageOf, StackError } from "../../core/errors.ts";
import type { EngineSide } from "./engine-side.ts";
import type { Ownership } from "./mounts.ts";

/** One thing to make on the engine's side: a copy of a file or folder of ours, a file with this text, or an empty folder. */
export type Parcel = { name: string } & (
  { source: string; isWritten: boolean } | { text: string } | { folder: Ownership }
);

/** Unpacks the parcels in a folder of a container, through the Engine API. */
export async function send(
  { engine, signal }: EngineSide,
  archivePath: string,
  folder: string,
  parcels: Parcel[],
): Promise<void> {
  const tar = pack();
  let unread: Error | undefined;
  fill(tar, parcels).catch((error: Error) => {
    if (error instanceof StackError) unread = error;
    tar.destroy(error);
  });
  try {
    await engine.call("PUT", archivePath, { query: { path: folder }, tar: Readable.from(tar), signal });
  } catch (error) {
    throw unread ?? error;
  } finally {
    tar.destroy();
  }
}

async function fill(tar: Pack, parcels: Parcel[]): Promise<void> {
  for (const { name, ...parcel } of parcels) {
    if ("text" in parcel) tar.entry({ name, mode: 0o644 }, parcel.text);
    else if ("folder" in parcel) tar.entry({ name, type: "directory", ...headerOf(parcel.folder) });
    else
      await realpath(parcel.source)
        .then((path) => add(tar, name, path, parcel.isWritten))
        .catch((cause: NodeJS.ErrnoException) => {
          if (!cause.syscall) throw cause;
          throw new StackError(
            `${parcel.source} must be sent to the engine, and cannot be read (${messageOf(cause)}). Let this user read it, or do not mount it.`,
            { cause },
          );
        });
  }
  tar.finalize();
}

/** Sockets, pipes and devices are left out. */
async function add(tar: Pack, name: string, path: string, isWritten: boolean): Promise<void> {
  const stats = await lstat(path);
  const header = { name, mtime: stats.mtime, ...headerOf(asShared(stats, isWritten)) };
  if (stats.isSymbolicLink()) tar.entry({ ...header, type: "symlink", linkname: await readlink(path) });
  else if (stats.isDirectory()) {
    tar.entry({ ...header, type: "directory" });
    for (const inner of await readdir(path))
      await add(tar, `${name}/${inner}`, join(path, inner), isWritten).catch((error: NodeJS.ErrnoException) => {
        // It has gone since the folder was listed.
        if (error.code !== "ENOENT" || error.syscall !== "lstat") throw error;
      });
  } else if (stats.isFile()) await pipeline(contentOf(path, stats.size), tar.entry({ ...header, size: stats.size }));
}

/** Just `size` bytes, which the header has promised, even if the file changes meanwhile. */
async function* contentOf(path: string, size: number): AsyncGenerator<Buffer> {
  let left = size;
  for await (const chunk of size > 0 ? (createReadStream(path, { end: size - 1 }) as AsyncIterable<Buffer>) : []) {
    left -= chunk.length;
    yield chunk;
  }
  if (left > 0) yield Buffer.alloc(left);
}

function headerOf({ uid, gid, mode }: Ownership): Ownership {
  // The library takes 0 to mean no mode, and would put in one that anyone can read.
  return { uid, gid, mode: mode & 0o7777 || 0o400 };
}

/** Off Linux, Docker's file sharing lets any user of a container do what the file's owner can. */
function asShared(stats: Stats, isWritten: boolean): Ownership {
  if (process.platform === "linux") return stats;
  const rights = (stats.mode >> 6) & (isWritten ? 0o7 : 0o5);
  return { uid: stats.uid, gid: stats.gid, mode: stats.mode | (rights << 3) | rights };
}
