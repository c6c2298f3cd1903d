import { randomBytes } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { UsageError } from "../core/errors.ts";
import { hasEnded, thisOwner } from "../stack/docker/labels.ts";

const LOCK = /^\.chaos-lock-[\da-f]{12}$/;
const TOUCH_MS = 2000;
/** We cannot ask after a process on another machine or in a container, so it counts as live while it touches its lock. */
const SILENCE_MS = 20_000;

/** Keeps other processes out of the folder until the returned function is called, or this one ends. */
export function lockFolder(dir: string): () => void {
  const own = join(dir, `.chaos-lock-${randomBytes(6).toString("hex")}`);
  // Ours is written before we look, so of two runs that start together at least one sees the other.
  writeFileSync(own, thisOwner(), { flag: "wx" });
  const others = readdirSync(dir)
    .filter((name) => LOCK.test(name))
    .map((name) => join(dir, name))
    .filter((file) => file !== own);
  const [holder] = others.flatMap((file) => liveOwner(file) ?? []);
  if (holder !== undefined) {
    rmSync(own);
    throw new UsageError(
      `${dir}: another run (process ${Number(holder.split(" ").at(-1))}) is writing to this folder. Wait for it to end, or choose another folder with --out.`,
    );
  }
  for (const file of others) rmSync(file, { force: true });
  const timer = setInterval(() => touch(own), TOUCH_MS).unref();
  return () => {
    clearInterval(timer);
    rmSync(own, { force: true });
  };
}

function liveOwner(file: string): string | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const owner = readFileSync(file, "utf8");
  // A process does one thing at a time, so it has finished with a lock of its own.
  if (owner === "" || owner === thisOwner() || hasEnded(owner)) return undefined;
  const machineOf = (text: string): string => text.replace(/ \d+$/, "");
  // A suspended run touches nothing and is still live, but an id from before the last boot is another process's.
  const mostSilenceMs = machineOf(owner) === machineOf(thisOwner()) ? uptime() * 1000 : SILENCE_MS;
  return Date.now() - stats.mtimeMs < mostSilenceMs ? owner : undefined;
}

function touch(file: string): void {
  try {
    utimesSync(file, new Date(), new Date());
  } catch {
    // If the folder is gone, the next write says so.
  }
}
