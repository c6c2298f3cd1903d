import { relative, resolve } from "node:path";
import type { Commit } from "../core/run-history.ts";
import { runProcess } from "../workload/process.ts";

const TIMEOUT_MS = 30_000;

/** What is checked out at `cwd`, or null if git cannot say. Our own folders, `ours`, do not make the tree dirty. */
export async function commitAt(cwd: string, env: NodeJS.ProcessEnv, ours: string[]): Promise<Commit | null> {
  try {
    const [sha = "", toTop = ""] = (await git(["rev-parse", "HEAD", "--show-cdup"], cwd, env)).split("\n");
    const inside = ours.map((folder) => relative(resolve(cwd, toTop), resolve(cwd, folder)));
    const excluded = inside.filter((path) => path !== "" && !/^\.\.(\/|$)/.test(path));
    const changes = await git(
      [
        "status",
        "--porcelain",
        "--untracked-files=normal",
        "--",
        ":/",
        ...excluded.map((path) => `:(top,exclude,literal)${path}`),
      ],
      cwd,
      env,
    );
    return { sha, dirty: changes !== "" };
  } catch {
    return null;
  }
}

/** What git prints. It throws if git fails or is missing. */
export async function git(args: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<string> {
  // Without the flag, `status` writes to the user's index.
  const options = { cwd, env, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const { exitCode, stdout } = await runProcess(["git", "--no-optional-locks", ...args], options);
  if (exitCode !== 0) throw new Error(`git ${args[0]} failed.`);
  return stdout.bytes().toString().trim();
}
