import path from "node:path";
import type { Finding } from "../core/finding.ts";
import type { Result } from "../core/result.ts";
import { DEFAULT_OUT } from "../commands/options.ts";
import { shellLine } from "../commands/replay-command.ts";
import type { Artifact } from "./artifact.ts";
import type { WorkflowStep } from "./step.ts";

/**
 * The result for a reader who has only the artifact: the command that fetches it, and replay commands that point into
 * it. It gets a folder of its own, because `gh` stops at a file that is already there.
 */
export function fromArtifact(
  result: Result,
  { id, name, url }: Artifact,
  { inputs, workflow }: WorkflowStep,
): { shown: Result; artifactUrl: string; download: string } {
  const folder = `artifact-${id}`;
  const moved = <Item extends Pick<Finding, "trace" | "replay_command">>(item: Item): Item => ({
    ...item,
    replay_command: item.replay_command.replace(item.trace, (trace) => `${folder}/${trace}`),
  });
  const { owner, repo } = workflow.repository;
  const flags = [
    "--repo",
    `${owner}/${repo}`,
    "--name",
    name,
    "--dir",
    path.join(inputs.run.out ?? DEFAULT_OUT, folder),
  ];
  return {
    shown: { ...result, findings: result.findings.map(moved), unconfirmed: result.unconfirmed.map(moved) },
    artifactUrl: url,
    download: shellLine(["gh", "run", "download", String(workflow.id), ...flags]),
  };
}
