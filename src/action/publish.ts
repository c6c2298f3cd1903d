import path from "node:path";
import * as core from "@actions/core";
import type { Result } from "../core/result.ts";
import type { Shard } from "../core/shard.ts";
import { resultMarkdown, unfinishedMarkdown } from "../report/markdown.ts";
import { plainText } from "../report/plain.ts";
import { resultText } from "../report/text.ts";
import { annotate } from "./annotations.ts";
import { readableName, uploadOutput } from "./artifact.ts";
import { fromArtifact } from "./download.ts";
import { recordHistory } from "./history.ts";
import { orWarn } from "./log.ts";
import { notify } from "./notify.ts";
import { uploadShard } from "./shards.ts";
import { outputFolder, type WorkflowStep } from "./step.ts";

/** Shows the result everywhere that it belongs. No part can stop another, and none throws. */
export async function publishResult(result: Result, step: WorkflowStep): Promise<void> {
  const { inputs, workflow } = step;
  const { name } = inputs;

  // What needs no network goes first: after a cancel, the runner gives us ten seconds.
  await printAndSetOutputs(result, step);
  await orWarn("Could not annotate the run", () => annotate(result, inputs));
  await writeSummary(() => resultMarkdown(result, { name }));

  const artifact = inputs.artifact
    ? await orWarn(`Could not upload the artifact; its files are in ${outputFolder(step)}`, () =>
        core.group("Uploading the artifact", () => uploadOutput(step, result, readableName(name))),
      )
    : undefined;
  const { shown, ...options } = { name, shown: result, ...(artifact && fromArtifact(result, artifact, step)) };
  if (artifact) {
    await setOutputs({ "artifact-url": artifact.url });
    await writeSummary(() => resultMarkdown(shown, options));
  }

  // A run is mostly cancelled for a newer one, whose comment must not be written over.
  if (result.error?.kind === "cancelled") return;
  if (artifact && inputs.history && workflow.isOfDefaultBranch && result.score !== null)
    await orWarn("Could not keep the result for later runs", () =>
      core.group("Keeping the result for later runs", () => recordHistory(step)),
    );
  await notify(step, shown, options);
}

/** A shard reports only to its log and to the job that merges. Returns whether that job has all that it needs. */
export async function publishShard(result: Result, shard: Shard, step: WorkflowStep): Promise<boolean> {
  await printAndSetOutputs(result, step);
  if (result.error) core.warning(plainText(result.error.message), { title: "The shard stopped early" });
  return (await uploadShard(step, result, shard)) && !result.error;
}

/** For a run that gave no result, so that an earlier "passed" is not left standing. */
export async function publishProblem(problem: string, step: WorkflowStep | undefined): Promise<void> {
  await writeSummary(() => unfinishedMarkdown({ name: step?.inputs.name, problem }));
  // The message may quote a secret. The runner masks the summary, but nothing masks a comment.
  if (step && !step.inputs.run.shard) await notify(step);
}

export async function setOutputs(outputs: Record<string, string | number>): Promise<void> {
  await orWarn("Could not set the outputs", () => {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  });
}

async function printAndSetOutputs(result: Result, step: WorkflowStep): Promise<void> {
  await orWarn("Could not print the report", () =>
    core.info(`\n${resultText(result, { color: !process.env.NO_COLOR })}`),
  );
  await setOutputs({
    status: result.status,
    score: result.score ?? "",
    findings: result.findings.length,
    seed: result.seed,
    "result-path": path.join(outputFolder(step), "result.json"),
    "junit-path": path.join(outputFolder(step), "junit.xml"),
  });
}

async function writeSummary(markdown: () => string): Promise<void> {
  await orWarn("Could not write the job summary", () =>
    core.summary.emptyBuffer().addRaw(markdown()).write({ overwrite: true }),
  );
}
