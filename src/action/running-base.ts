import { setTimeout as sleep } from "node:timers/promises";
import * as core from "@actions/core";
import type { Octokit } from "./api.ts";
import { isBranchEvent, type Workflow } from "./workflow.ts";

export type Polling = { pollMs: number; mostMs: number };

const POLLING: Polling = { pollMs: 30_000, mostMs: 20 * 60_000 };

/**
 * The newest run of our workflow on the default branch that began before ours, is under way, and would be a newer base
 * than run `baseId`. A queued one doesn't count, since it may be waiting for the runner that we hold.
 */
export async function runningBase(octokit: Octokit, workflow: Workflow, baseId: number): Promise<number | undefined> {
  const { repository, defaultBranch: branch, id: ourId } = workflow;
  const { actions } = octokit.rest;
  const { workflow_id } = (await actions.getWorkflowRun({ ...repository, run_id: ourId })).data;
  const { data } = await actions.listWorkflowRuns({ ...repository, workflow_id, branch, status: "in_progress" });
  return data.workflow_runs.find(({ id, event }) => id > baseId && id < ourId && isBranchEvent(event))?.id;
}

/** Waits until `find` names no run. Without that run's result, a bug that it is about to find would count as new. */
export async function waitForBase(
  find: () => Promise<number | undefined>,
  cancel: AbortSignal,
  { pollMs, mostMs }: Polling = POLLING,
): Promise<void> {
  const deadline = Date.now() + mostMs;
  let runId = await find();
  if (runId !== undefined) core.info(`Waiting for run ${runId} of the default branch, whose result is the base.`);
  while (runId !== undefined && Date.now() < deadline) {
    await sleep(pollMs, undefined, { signal: cancel });
    runId = await find();
  }
  if (runId !== undefined)
    core.warning(`Run ${runId} has no result yet, so an older one is the base. Re-run this job once it has ended.`);
}
