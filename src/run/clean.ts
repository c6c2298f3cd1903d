import { Engine } from "../stack/engine.js";
import { removeHubImages } from "../stack/hub-image.js";
import { endedRuns, sweepRun } from "../stack/sweep.js";

/** Removes what one run left behind, or with no id, what every run that has ended did. It names what went, and is safe to repeat. */
export async function clean(env: NodeJS.ProcessEnv, runId?: string): Promise<string[]> {
  const engine = await Engine.connect(env);
  try {
    if (runId) return await sweepRun(engine, runId);
    const removed: string[] = [];
    for (const ended of await endedRuns(engine)) removed.push(...(await sweepRun(engine, ended)));
    return [...removed, ...(await removeHubImages(engine))];
  } finally {
    await engine.close();
  }
}
