import path from "node:path";
import type { Artifact } from "@actions/artifact";
import * as core from "@actions/core";
import { messageOf } from "../core/errors.ts";
import type { Result } from "../core/result.ts";
import type { Shard } from "../core/shard.ts";
import { artifactClient, exactName, uploadOutput } from "./artifact.ts";
import { orWarn } from "./log.ts";
import { scratchFolder, type WorkflowStep } from "./step.ts";

const MOST_SHARD_MIB = 512;

/** The shards' results could not be had, so nothing can be said of the stack. */
export class NoShards extends Error {}

/** Leaves a shard's output for the job that merges. Returns whether it arrived. */
export async function uploadShard(step: WorkflowStep, result: Result, { index, count }: Shard): Promise<boolean> {
  const artifact = await orWarn("Could not upload this shard's result, so the merge will lack it", () =>
    core.group("Uploading the shard's result", () =>
      uploadOutput(step, result, `${exactName(step.inputs.name)}-shard-${index}-of-${count}`),
    ),
  );
  return artifact !== undefined;
}

/** Downloads the shards of this workflow run, and returns a folder for each that arrived. It needs no permission. */
export async function downloadShards({ inputs }: WorkflowStep): Promise<string[]> {
  const client = await artifactClient();
  const { artifacts } = await client.listArtifacts().catch((cause: unknown) => {
    throw new NoShards(`Could not list the shards' artifacts: ${messageOf(cause)}`, { cause });
  });
  const scratch = scratchFolder();
  const folders: string[] = [];
  for (const [shard, { id, size }] of newestShards(artifacts, inputs.name)) {
    await orWarn(`Could not download shard ${shard}`, async () => {
      if (size > MOST_SHARD_MIB * 2 ** 20) throw new Error(`it is larger than the limit of ${MOST_SHARD_MIB} MiB.`);
      const folder = path.join(scratch, `shard-${shard}`);
      await client.downloadArtifact(id, { path: folder });
      folders.push(folder);
    });
  }
  if (folders.length > 0) return folders;
  throw new NoShards(
    'No shard left a result; their logs say why. The job that merges must wait for them with "needs", and have their "name".',
  );
}

/** After a re-run of failed jobs, the others' artifacts are still those of an earlier attempt. */
function newestShards(artifacts: Artifact[], name: string): Map<string, Artifact> {
  const prefix = `${exactName(name)}-shard-`;
  const shards = artifacts.flatMap((artifact) => {
    const rest = artifact.name.startsWith(prefix) ? artifact.name.slice(prefix.length) : "";
    const [, shard, attempt = 1] = /^(\d+-of-\d+)(?:-attempt-(\d+))?$/.exec(rest) ?? [];
    return shard ? [{ shard, attempt: Number(attempt), artifact }] : [];
  });
  return new Map(shards.toSorted((a, b) => a.attempt - b.attempt).map(({ shard, artifact }) => [shard, artifact]));
}
