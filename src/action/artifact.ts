import { readdir } from "node:fs/promises";
import path from "node:path";
import type { ArtifactClient } from "@actions/artifact";
import { REPORT_FILES } from "../commands/output.ts";
import { messageOf } from "../core/errors.ts";
import { sha256 } from "../core/hashes.ts";
import type { Result } from "../core/result.ts";
import { outputFolder, type WorkflowStep } from "./step.ts";

export type Artifact = { id: number | undefined; name: string; url: string };

const MOST_NAME_CHARS = 100;

/** The client is over half of the bundle, and nothing needs it while the stack runs. */
export async function artifactClient(): Promise<ArtifactClient> {
  return (await import("@actions/artifact")).default;
}

/** For an artifact that people fetch: `chaos-NAME`, in the characters that are allowed. */
export function readableName(name: string): string {
  return ["chaos", ...(name.slice(0, MOST_NAME_CHARS).match(/[\p{L}\p{N}_.]+/gu) ?? [])].join("-");
}

/** For an artifact that we look up again, where `a/b` must not be taken for `a b`. */
export function exactName(name: string): string {
  return `${readableName(name)}-${sha256(name).slice(0, 8)}`;
}

/** Uploads this result's part of the output folder, which may hold an earlier step's files too. */
export async function uploadOutput(step: WorkflowStep, result: Result, stem: string): Promise<Artifact> {
  const { inputs, workflow, runId } = step;
  const folder = outputFolder(step);
  const wanted = [...REPORT_FILES, ...result.traces, ...result.log_files].map((file) => path.join(folder, file));
  const files = await filesWithin(folder, new Set(wanted));
  const client = await artifactClient();
  const upload = async (name: string): Promise<Artifact> => {
    const { id } = await client.uploadArtifact(name, files, folder, { retentionDays: inputs.retentionDays });
    return { id, name, url: `${workflow.runUrl}/artifacts/${id}` };
  };

  const name = workflow.attempt > 1 ? `${stem}-attempt-${workflow.attempt}` : stem;
  try {
    return await upload(name);
  } catch (error) {
    // A name serves once in a workflow run, and a matrix may not have given its legs their own. The client's error has no status field.
    if (result.shard || !messageOf(error).includes("(409)")) throw error;
    return await upload(`${name}-${runId}`);
  }
}

/** The `wanted` paths that are files, with no link on the way: the client would upload whatever a link points at. */
async function filesWithin(folder: string, wanted: Set<string>): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const child = path.join(folder, entry.name);
    if (entry.isFile() && wanted.has(child)) files.push(child);
    if (entry.isDirectory() && [...wanted].some((file) => file.startsWith(child + path.sep)))
      files.push(...(await filesWithin(child, wanted)));
  }
  return files;
}
