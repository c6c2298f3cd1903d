import { readdir } from "node:fs/promises";
import path from "node:path";
import { messageOf } from "../model/errors.js";
import type { Workflow } from "./workflow.js";

export type Artifact = {
  /** The output folder. */
  folder: string;
  /** This run's traces and logs, relative to `folder`, which may hold an earlier step's too. */
  evidence: string[];
  name: string;
  runId: string;
  retentionDays: number | undefined;
};

const REPORTS = ["result.json", "junit.xml", "summary.md"];
const MOST_NAME_CHARS = 100;

/** Returns the page that downloads it. */
export async function uploadArtifact(
  workflow: Workflow,
  { folder, evidence, name, runId, retentionDays }: Artifact,
): Promise<string> {
  // The client is over half of the bundle, and nothing needs it until the run is over.
  const { default: client } = await import("@actions/artifact");
  const files = await filesWithin(
    folder,
    [...REPORTS, ...evidence].map((entry) => path.join(folder, entry)),
  );
  const upload = async (as: string): Promise<string> => {
    const { id } = await client.uploadArtifact(as, files, folder, { retentionDays });
    return `${workflow.runUrl}/artifacts/${id}`;
  };

  const wanted = artifactName(name, workflow.attempt);
  try {
    return await upload(wanted);
  } catch (error) {
    // A name serves once in a workflow run, and a matrix may not have given its legs their own. The client's error has no status field.
    if (!messageOf(error).includes("(409)")) throw error;
    return await upload(`${wanted}-${runId}`);
  }
}

function artifactName(name: string, attempt: number): string {
  const words = name.slice(0, MOST_NAME_CHARS).match(/[\p{L}\p{N}_.]+/gu) ?? [];
  return ["chaos", ...words, ...(attempt > 1 ? ["attempt", attempt] : [])].join("-");
}

/** The files at or under the `wanted` paths. Links are left out: the client would upload whatever they point at. */
async function filesWithin(folder: string, wanted: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const child = path.join(folder, entry.name);
    const isWanted = wanted.some((each) => isWithin(child, each));
    if (entry.isFile() && isWanted) files.push(child);
    if (entry.isDirectory() && (isWanted || wanted.some((each) => isWithin(each, child))))
      files.push(...(await filesWithin(child, wanted)));
  }
  return files;
}

function isWithin(inner: string, outer: string): boolean {
  return inner === outer || inner.startsWith(outer + path.sep);
}
