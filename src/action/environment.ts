import { INPUT_NAMES, inputVariable } from "./inputs.ts";

/** The key under which the main step leaves its run id for the post step. */
export const RUN_ID_STATE = "chaosRunId";

const STEP_VARIABLES = new Set([
  ...INPUT_NAMES.map(inputVariable),
  `STATE_${RUN_ID_STATE}`,
  "GITHUB_STATE",
  "GITHUB_OUTPUT",
]);

/**
 * What Compose, `${NAME}` and the user's commands may see. The runner gives an action more than it gives a `run:`
 * step, and a Compose file could copy any of it into a container. The job's own INPUT_DIR or STATE_BUCKET stays.
 */
export function coreEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const token = env[inputVariable("github-token")]?.trim();
  const withheld = (name: string, value: string = ""): boolean =>
    STEP_VARIABLES.has(name) || name.startsWith("ACTIONS_") || (!!token && value.includes(token));
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !withheld(name, value)));
}
