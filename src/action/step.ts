import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { DEFAULT_OUT } from "../commands/options.ts";
import type { Inputs } from "./inputs.ts";
import type { Workflow } from "./workflow.ts";

/** One use of the Action. `runId` is ours, and labels what the step makes. */
export type WorkflowStep = { inputs: Inputs; workflow: Workflow; runId: string };

export function outputFolder({ inputs }: WorkflowStep): string {
  return path.resolve(inputs.cwd, inputs.run.out ?? DEFAULT_OUT);
}

/** A new folder outside the workspace, so in no build's context. The runner removes it when the job ends. */
export function scratchFolder(): string {
  return mkdtempSync(path.join(process.env.RUNNER_TEMP ?? tmpdir(), "chaos-action-"));
}
