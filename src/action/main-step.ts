import * as core from "@actions/core";
import { messageOf, UsageError } from "../model/errors.js";
import type { Result } from "../model/result.js";
import { plainText } from "../report/plain.js";
import { runChaos } from "../run/run.js";
import { coreEnvironment } from "./environment.js";
import { readInputs } from "./inputs.js";
import { logEvent } from "./log.js";
import { publishProblem, publishResult, type Step } from "./publish.js";
import { readWorkflow, refuseForkWithSecrets } from "./workflow.js";

/** Runs the test and reports it. Returns the exit code. */
export async function mainStep(runId: string, signal: AbortSignal): Promise<number> {
  let step: Step | undefined;
  let result: Result;
  try {
    const workflow = readWorkflow(process.env);
    refuseForkWithSecrets(workflow);
    const inputs = readInputs(process.env);
    step = { inputs, workflow, runId };
    result = await runChaos(inputs.run, {
      cwd: inputs.cwd,
      env: coreEnvironment(process.env),
      runId,
      signal,
      emit: logEvent,
      command: workflow.command,
    });
  } catch (error) {
    const isUsage = error instanceof UsageError;
    const problem = !isUsage && error instanceof Error && error.stack ? error.stack : messageOf(error);
    core.error(plainText(problem), { title: "Chaos test could not run" });
    await publishProblem(problem, step);
    return isUsage ? 2 : 3;
  }

  await publishResult(result, step);
  // Under `fail-on: never` the step is green, and the run's page should still say what happened.
  const annotate = result.exit_code === 0 ? core.warning : core.error;
  if (result.status !== "passed") annotate(plainText(result.reason), { title: `Chaos test ${result.status}` });
  return result.exit_code;
}
