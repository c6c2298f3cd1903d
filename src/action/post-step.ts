import * as core from "@actions/core";
import { plainText } from "../report/plain.ts";
import { clean } from "../commands/clean.ts";
import { coreEnvironment } from "./environment.ts";
import { orWarn } from "./log.ts";

/** Containers outlive a main step that the runner has killed. Only this run's go: a runner may serve other jobs. */
export async function postStep(runId: string): Promise<void> {
  // A merge starts nothing, and its runner may have no Docker.
  if (core.getInput("merge").toLowerCase() === "true") return;
  await orWarn('Could not look for leftovers; "chaos-action clean" removes any', async () => {
    const done = await clean(coreEnvironment(process.env), runId);
    for (const line of done) core.info(plainText(line));
    if (done.length === 0) core.info("Nothing was left behind.");
  });
}
