import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import * as core from "@actions/core";
import { counted } from "../report/phrases.ts";
import type { VerdictOptions } from "../commands/options.ts";
import { type Octokit, withApi } from "./api.ts";
import { artifactClient, exactName } from "./artifact.ts";
import { warn } from "./log.ts";
import { type Polling, runningBase, waitForBase } from "./running-base.ts";
import { outputFolder, scratchFolder, type WorkflowStep } from "./step.ts";
import { BadZip, unzipFile } from "./unzip.ts";
import { isBranchEvent } from "./workflow.ts";

/** A pull request needs a base and no trend, and each result costs two of the repository's 1,000 requests an hour. */
const MOST_RESULTS = { pullRequest: 1, branch: 12 };
const MOST_ZIP_MIB = 8;
const MOST_RESULT_MIB = 64;
const REMEDY = 'The job needs "actions: read". "history: false" turns the comparison off.';

/**
 * Leaves `result.json` for later runs, as an artifact of its own: small to fetch, kept as long as the repository allows,
 * and under a name that pull requests' many artifacts don't share.
 */
export async function recordHistory(step: WorkflowStep): Promise<void> {
  const folder = outputFolder(step);
  const client = await artifactClient();
  await client.uploadArtifact(historyName(step), [path.join(folder, "result.json")], folder);
}

/** Fetches the default branch's earlier results for this `name`. Trouble is a warning, and what has arrived is kept. */
export async function fetchHistory(
  step: WorkflowStep,
  cancel: AbortSignal,
  polling?: Polling,
): Promise<Pick<VerdictOptions, "history" | "whyNoHistory" | "isHistoryEarlier">> {
  if (!step.inputs.history) return {};
  let history: string | undefined;
  let whyNoHistory = "No earlier run on the default branch has left a result under this name.";
  try {
    const folder = (history = scratchFolder());
    // Only this gate depends on the base, so no other is worth a wait.
    if (step.workflow.pullRequest && step.inputs.run.failOn === "new-finding") {
      const find = async (octokit: Octokit): Promise<number | undefined> =>
        runningBase(octokit, step.workflow, (await candidates(octokit, step))[0]?.runId ?? 0);
      await waitForBase(() => withApi(step, REMEDY, find, cancel), cancel, polling);
    }
    const count = await withApi(step, REMEDY, (octokit) => downloadResults(octokit, step, folder), cancel);
    core.info(`Fetched ${counted(count, "earlier result")} of the default branch.`);
  } catch (error) {
    warn("Could not fetch the default branch's results", error);
    whyNoHistory = "The default branch's results could not be fetched; the job's log says why.";
  }
  // A base that was queued or re-run may have begun its test after our shards did.
  return { history, whyNoHistory, isHistoryEarlier: true };
}

async function downloadResults(octokit: Octokit, step: WorkflowStep, folder: string): Promise<number> {
  const { repository, pullRequest } = step.workflow;
  const { actions } = octokit.rest;
  const most = pullRequest ? MOST_RESULTS.pullRequest : MOST_RESULTS.branch;
  let count = 0;
  for (const { id, runId, bytes } of await candidates(octokit, step)) {
    // Any run can upload under any name, and some that run a pull request's code claim the default branch.
    const { data: run } = await actions.getWorkflowRun({ ...repository, run_id: runId });
    if (!isBranchEvent(run.event)) continue;
    try {
      if (bytes > MOST_ZIP_MIB * 2 ** 20) throw new BadZip(`it is larger than the limit of ${MOST_ZIP_MIB} MiB.`);
      const { data } = await actions.downloadArtifact({ ...repository, artifact_id: id, archive_format: "zip" });
      const result = await unzipFile(Buffer.from(data as ArrayBuffer), "result.json", MOST_RESULT_MIB);
      await mkdir(path.join(folder, String(runId)), { recursive: true });
      await writeFile(path.join(folder, String(runId), "result.json"), result);
      count++;
    } catch (error) {
      if (!(error instanceof BadZip)) throw error;
      warn(`Skipped the result of run ${runId}`, error);
    }
    if (count === most) break;
  }
  return count;
}

/**
 * The last artifact of each run that seems to be the default branch's, newest run first. Runs that began after ours are
 * left out, so that a re-run is not compared with commits that it doesn't hold.
 */
async function candidates(
  octokit: Octokit,
  step: WorkflowStep,
): Promise<{ id: number; runId: number; bytes: number }[]> {
  const { repository, defaultBranch, id: ourRunId } = step.workflow;
  const { data } = await octokit.rest.actions.listArtifactsForRepo({
    ...repository,
    name: historyName(step),
    per_page: 100,
  });
  return data.artifacts
    .flatMap(({ id, expired, size_in_bytes: bytes, workflow_run: run }) =>
      // A fork has a `main` too.
      run?.id &&
      run.id < ourRunId &&
      !expired &&
      run.head_branch === defaultBranch &&
      run.head_repository_id === run.repository_id
        ? [{ id, runId: run.id, bytes }]
        : [],
    )
    .toSorted((a, b) => b.runId - a.runId || b.id - a.id)
    .filter(({ runId }, index, sorted) => runId !== sorted[index - 1]?.runId);
}

function historyName({ inputs }: WorkflowStep): string {
  return `${exactName(inputs.name)}-history`;
}
