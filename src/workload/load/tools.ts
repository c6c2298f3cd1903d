import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Load, LoadToolName } from "../../model/load.js";
import { jmeter } from "./jmeter.js";
import { k6 } from "./k6.js";
import { locust } from "./locust.js";
import type { Tool } from "./tool.js";

/** By the name of each one's program. */
export const TOOLS: Record<LoadToolName, Tool> = { k6, locust, jmeter };

/** A sentence for each tool that these loads need and that is not on PATH. */
export function missingTools(loads: Load[], env: NodeJS.ProcessEnv): string[] {
  const folders = env.PATH?.split(delimiter) ?? [];
  return [...new Set(loads.map(({ tool }) => tool))]
    .filter((tool) => tool !== "built-in")
    .filter((tool) => !folders.some((folder) => isProgram(join(folder, tool))))
    .map(
      (tool) =>
        `A scenario's load needs ${tool}, which is not on PATH. Install it first (${TOOLS[tool].home}), or use the built-in load.`,
    );
}

function isProgram(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (stats.mode & 0o111) !== 0;
  } catch {
    // PATH may name folders that are not there, or that we may not read.
    return false;
  }
}
