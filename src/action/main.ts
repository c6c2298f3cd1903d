import * as core from "@actions/core";
import { newRunId } from "../commands/options.ts";
import { stopSignal } from "../commands/stop.ts";
import { RUN_ID_STATE } from "./environment.ts";
import { mainStep } from "./main-step.ts";
import { postStep } from "./post-step.ts";

// One bundle serves both steps. Only the post step is given the state that the main step saved.
const savedRunId = core.getState(RUN_ID_STATE);
if (savedRunId) {
  await postStep(savedRunId);
} else {
  const runId = newRunId();
  // Before anything else, so that a kill at any later moment is still swept up.
  core.saveState(RUN_ID_STATE, runId);
  // Never released, so that a stray error while reporting cannot change the exit code either.
  process.exitCode = await mainStep(runId, stopSignal().signal);
}
