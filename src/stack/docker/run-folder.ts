import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, StackError } from "../../core/errors.ts";
import { thisOwner } from "./labels.ts";

const OWNER_FILE = "owner";

/** Holds a run's rewritten Compose files, which have secrets in them, or what it owes an attached stack. */
export function runFolder(runId: string): string {
  return join(tmpdir(), `chaos-action-${runId}`);
}

export function makeRunFolder(runId: string): void {
  try {
    mkdirSync(runFolder(runId), { mode: 0o700 });
    writeFileSync(join(runFolder(runId), OWNER_FILE), thisOwner());
  } catch (cause) {
    removeRunFolder(runId);
    throw new StackError(`${tmpdir()} cannot be written (${messageOf(cause)}). Make room there, or set TMPDIR.`, {
      cause,
    });
  }
}

export function removeRunFolder(runId: string): void {
  rmSync(runFolder(runId), { recursive: true, force: true });
}

/** From now on it goes only with what its run has on the engine. */
export function disownRunFolder(runId: string): void {
  rmSync(join(runFolder(runId), OWNER_FILE), { force: true });
}

/** The owner of each run that has a folder, by the run's id. Anyone can make a folder there, so only this user's count. */
export function folderOwners(): Map<string, string> {
  const owners = new Map<string, string>();
  const names = existsSync(tmpdir()) ? readdirSync(tmpdir()) : [];
  for (const [, runId] of names.map((name) => /^chaos-action-(\w+)$/.exec(name) ?? [])) {
    try {
      if (runId && lstatSync(runFolder(runId)).uid === (process.getuid?.() ?? 0))
        owners.set(runId, readFileSync(join(runFolder(runId), OWNER_FILE), "utf8"));
    } catch {
      // It has just gone, or is none of ours.
    }
  }
  return owners;
}
