import * as core from "@actions/core";
import { messageOf, UsageError } from "../core/errors.ts";
import type { Result } from "../core/result.ts";
import { plainText } from "../report/plain.ts";
import { reportResults } from "../commands/report.ts";
import { runChaos } from "../commands/run.ts";
import { coreEnvironment } from "./environment.ts";
import { fetchHistory } from "./history.ts";
import { readInputs } from "./inputs.ts";
import { refuseJobContainer } from "./job-container.ts";
import { logEvent } from "./log.ts";
import { publishProblem, publishResult, publishShard, setOutputs } from "./publish.ts";
import { downloadShards, NoShards } from "./shards.ts";
import type { WorkflowStep } from "./step.ts";
import { commandOf, readWorkflow, refuseForkWithSecrets } from "./workflow.ts";

/** Runs the test or one shard of it, or merges the shards; then reports. Returns the exit code. */
export async function mainStep(runId: string, signal: AbortSignal): Promise<number> {
  let step: WorkflowStep | undefined;
  let result: Result;
  try {
    const workflow = readWorkflow(process.env);
    refuseForkWithSecrets(workflow);
    step = { inputs: readInputs(process.env), workflow, runId };
    // A merge starts no stack.
    if (!step.inputs.merge) refuseJobContainer(process.execPath, process.env);
    result = await resultOf(step, signal);
  } catch (error) {
    const isExpected = error instanceof UsageError || error instanceof NoShards;
    const problem = !isExpected && error instanceof Error && error.stack ? error.stack : messageOf(error);
    core.error(plainText(problem), { title: "Chaos test could not run" });
    await publishProblem(problem, step);
    if (error instanceof UsageError) return 2;
    await setOutputs({ status: "inconclusive" });
    return couldNotTest(step);
  }

  if (!result.shard) {
    await publishResult(result, step);
    return result.exit_code;
  }
  // A shard judges nothing. It fails when it has not done its part, so that a re-run of failed jobs takes it.
  const isDone = await publishShard(result, result.shard, step);
  return result.exit_code || (isDone ? 0 : couldNotTest(step));
}

async function resultOf(step: WorkflowStep, signal: AbortSignal): Promise<Result> {
  const { inputs, workflow, runId } = step;
  const env = coreEnvironment(process.env);
  const invocation = { cwd: inputs.cwd, env, runId, signal, emit: logEvent, command: commandOf(workflow) };
  const options = { ...inputs.run, ...(inputs.run.shard ? {} : await fetchHistory(step, signal)) };
  if (!inputs.merge) return runChaos(options, invocation);
  const dirs = await core.group("Downloading the shards' results", () => downloadShards(step));
  return reportResults({ ...options, dirs }, invocation);
}

function couldNotTest(step: WorkflowStep | undefined): number {
  return step?.inputs.run.failOn === "never" ? 0 : 3;
}
