import { messageOf } from "../core/errors.ts";
import { Engine } from "../stack/docker/engine.ts";
import { removeHubImages } from "../stack/docker/hub-image.ts";
import { listRuns, sweepRun } from "../stack/docker/sweep.ts";

/** Undoes what one run left behind, or with no id, what every run that has ended did. It says what it did, and is safe to repeat. */
export async function clean(env: NodeJS.ProcessEnv, runId?: string): Promise<string[]> {
  const engine = await Engine.connect(env);
  try {
    if (runId) return await sweepRun(engine, runId);
    const sweeps = (await listRuns(engine)).filter(({ hasEnded }) => hasEnded).map(({ id }) => sweepRun(engine, id));
    await Promise.allSettled(sweeps);
    const done = (await Promise.all(sweeps)).flat();
    // A live run needs the hub's image for its next stack, even while no container holds it.
    const images = (await listRuns(engine)).every(({ hasEnded }) => hasEnded) ? await removeHubImages(engine) : [];
    return [...done, ...images.map((image) => `Removed ${image}`)];
  } finally {
    await engine.close();
  }
}

/** What a run does before it starts. It spares stacks that were kept on purpose, and gives notes in place of errors. */
export async function sweepKilledRuns(engine: Engine): Promise<string[]> {
  const killed = (await listRuns(engine)).filter(({ hasEnded, isKept }) => hasEnded && !isKept);
  const notes = killed.map(({ id }) =>
    sweepRun(engine, id).then(
      (done) => (done.length > 0 ? [`Cleaned up after the run ${id}, which was killed.`] : []),
      (error: unknown) => [`Could not clean up after the run ${id}, which was killed: ${messageOf(error)}`],
    ),
  );
  return (await Promise.all(notes)).flat();
}
