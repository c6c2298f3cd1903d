import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LoadToolName } from "../../core/load.ts";
import type { Scenario } from "../../core/scenario.ts";
import { jmeter } from "./jmeter.ts";
import { k6 } from "./k6.ts";
import { locust } from "./locust.ts";
import type { Tool } from "./tool.ts";

/** By the name of each one's program. */
export const TOOLS: Record<LoadToolName, Tool> = { k6, locust, jmeter };

/** A sentence for each of these scenarios whose load needs a tool that is not on PATH. */
export function missingTools(scenarios: Pick<Scenario, "name" | "load">[], env: NodeJS.ProcessEnv): string[] {
  const folders = env.PATH?.split(delimiter) ?? [];
  return scenarios.flatMap(({ name, load }) =>
    !load || load.tool === "built-in" || folders.some((folder) => isProgram(join(folder, load.tool)))
      ? []
      : `The load of the scenario "${name}" needs ${load.tool}, which is not on PATH. Install it first (${TOOLS[load.tool].home}), or use the built-in load.`,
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
