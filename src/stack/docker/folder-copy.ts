import { type EngineSide, mountOf, type Place } from "./engine-side.ts";

const TIMEOUT_MS = 30 * 60_000;
const MOST_PASSES = 10;

/**
 * Its arguments are the most passes, then pairs of folders. Each pass copies what has changed since the last, so after
 * one that finds nothing, the copy is of one moment, which a database can recover from. Names are kept as bytes.
 */
export const COPY_FOLDERS = `
const [mostPasses, ...folders] = process.argv.slice(1);
const stamps = new Map();
const bytes = (path) => Buffer.from(path, "latin1");
const remove = (path) => fs.rmSync(path, { recursive: true, force: true });
let hasChanged = true;
function copy(fromPath, toPath) {
  const [from, to] = [bytes(fromPath), bytes(toPath)];
  try {
    const stats = fs.lstatSync(from);
    if (!stats.isDirectory() && !stats.isFile() && !stats.isSymbolicLink()) return;
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    const old = fs.lstatSync(to, { throwIfNoEntry: false });
    const isNew = !old || stamps.get(toPath) !== stamp;
    hasChanged ||= isNew;
    stamps.set(toPath, stamp);
    if (isNew && old && !(old.isDirectory() && stats.isDirectory())) remove(to);
    if (stats.isDirectory()) {
      if (!old?.isDirectory()) fs.mkdirSync(to);
      const names = new Set(fs.readdirSync(from, "latin1"));
      for (const name of fs.readdirSync(to, "latin1")) if (!names.has(name)) remove(bytes(toPath + "/" + name));
      for (const name of names) copy(fromPath + "/" + name, toPath + "/" + name);
    } else if (!isNew) return;
    else if (stats.isFile()) fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    else fs.symlinkSync(fs.readlinkSync(from, "buffer"), to);
    fs.lchownSync(to, stats.uid, stats.gid);
    if (!stats.isSymbolicLink()) fs.chmodSync(to, stats.mode);
    fs.lutimesSync(to, stats.atimeMs / 1000, stats.mtimeMs / 1000);
  } catch (error) {
    if (!["ENOENT", "ENOTDIR"].includes(error.code)) throw error;
    hasChanged = true;
    remove(to);
  }
}
for (let pass = 0; hasChanged && pass < mostPasses; pass += 1) {
  hasChanged = false;
  for (let index = 0; index < folders.length; index += 2) copy(folders[index], folders[index + 1]);
}`;

/** Copies each folder into a volume, on the engine's side, where even files that only root can read are within reach. */
export async function copyFolders(
  { runHelper, signal }: EngineSide,
  copies: { from: Place; volume: string }[],
  { areInUse }: { areInUse: boolean },
): Promise<void> {
  if (copies.length === 0) return;
  await runHelper(
    COPY_FOLDERS,
    [String(areInUse ? MOST_PASSES : 1), ...copies.flatMap((_, index) => [`/from/${index}`, `/to/${index}`])],
    {
      Mounts: copies.flatMap(({ from, volume }, index) => [
        mountOf(from, `/from/${index}`, true),
        mountOf({ volume }, `/to/${index}`, false),
      ]),
      CapAdd: ["CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID"],
      SecurityOpt: ["label=disable"],
    },
    { timeoutMs: TIMEOUT_MS, signal },
  );
}
