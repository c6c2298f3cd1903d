import { statSync } from "node:fs";
import { EngineError } from "./engine.ts";
import { type EngineSide, mountOf } from "./engine-side.ts";

const PRINT_IDENTITIES = `
for (const path of process.argv.slice(1)) {
  const { dev, ino, birthtimeNs } = fs.statSync(path, { bigint: true });
  console.log([dev, ino, birthtimeNs].join());
}`;

/** Those of our paths at which the engine has the very same file or folder. One that only looks the same does not count. */
export async function seenPaths(side: EngineSide, paths: string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const targets = paths.map((_, index) => `/paths/${index}`);
  try {
    const printed = await side.runHelper(PRINT_IDENTITIES, targets, {
      Mounts: paths.map((path, index) => mountOf({ path }, targets[index]!, true)),
      SecurityOpt: ["label=disable"],
    });
    const theirs = printed.split("\n");
    return new Set(paths.filter((path, index) => theirs[index] === identityOf(path)));
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    if (paths.length === 1) return new Set();
    // It lacks at least one of them, and may still have the others.
    const half = paths.length >> 1;
    return (await seenPaths(side, paths.slice(0, half))).union(await seenPaths(side, paths.slice(half)));
  }
}

function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && [stats.dev, stats.ino, stats.birthtimeNs].join();
}
