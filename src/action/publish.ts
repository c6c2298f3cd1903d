import path from "node:path";
import * as core from "@actions/core";
import type { Result } from "../model/result.js";
import { resultMarkdown, unfinishedMarkdown } from "../report/markdown.js";
import { quotedCode } from "../report/quote.js";
import { resultText } from "../report/text.js";
import { DEFAULT_OUT } from "../run/options.js";
import { uploadArtifact } from "./artifact.js";
import { MOST_COMMENT_CHARS, writeComment } from "./comment.js";
import type { Inputs } from "./inputs.js";
import { orWarn } from "./log.js";
import type { Workflow } from "./workflow.js";

export type Step = { inputs: Inputs; workflow: Workflow; runId: string };

/** Shows the result everywhere that it belongs. No part can stop another, and none throws. */
export async function publishResult(result: Result, step: Step): Promise<void> {
  const { inputs, workflow, runId } = step;
  const { name, retentionDays } = inputs;
  const folder = path.resolve(inputs.cwd, inputs.run.out ?? DEFAULT_OUT);

  // What needs no network goes first: after a cancel, the runner gives us ten seconds.
  await orWarn("Could not print the report", () =>
    core.info(`\n${resultText(result, { color: !process.env.NO_COLOR })}`),
  );
  await setOutputs({
    status: result.status,
    score: result.score ?? "",
    findings: result.findings.length,
    seed: result.seed,
    "result-path": path.join(folder, "result.json"),
    "junit-path": path.join(folder, "junit.xml"),
  });
  await writeSummary(() => resultMarkdown(result, { name }));

  const upload = (): Promise<string> =>
    core.group("Uploading the artifact", () =>
      uploadArtifact(workflow, {
        folder,
        evidence: [...result.traces, ...result.log_files],
        name,
        runId,
        retentionDays,
      }),
    );
  const artifactUrl = inputs.artifact
    ? await orWarn(`Could not upload the artifact; its files are in ${folder}`, upload)
    : undefined;
  if (artifactUrl) {
    await setOutputs({ "artifact-url": artifactUrl });
    await writeSummary(() => resultMarkdown(result, { name, artifactUrl }));
  }

  // A run is mostly cancelled for a newer one, whose comment must not be written over.
  if (result.error?.kind === "cancelled") return;
  await updateComment(step, (mostChars) => resultMarkdown(result, { name, artifactUrl, mostChars }));
}

/** For a run that gave no result, so that an earlier "passed" is not left standing. */
export async function publishProblem(problem: string, step: Step | undefined): Promise<void> {
  await writeSummary(() => unfinishedMarkdown({ name: step?.inputs.name, problem }));
  // The message may quote a secret. The runner masks the summary, but nothing masks a comment.
  if (step) await updateComment(step, () => unfinishedMarkdown({ name: step.inputs.name }));
}

async function setOutputs(outputs: Record<string, string | number>): Promise<void> {
  await orWarn("Could not set the outputs", () => {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  });
}

async function writeSummary(markdown: () => string): Promise<void> {
  await orWarn("Could not write the job summary", () =>
    core.summary.emptyBuffer().addRaw(markdown()).write({ overwrite: true }),
  );
}

async function updateComment({ inputs, workflow }: Step, markdown: (mostChars: number) => string): Promise<void> {
  const { pullRequest, runUrl } = workflow;
  if (!inputs.comment || !pullRequest) return;
  const origin = [
    ...(pullRequest.headSha ? [`Commit ${quotedCode(pullRequest.headSha.slice(0, 7))}`] : []),
    ...(inputs.directory ? [`Commands run in ${quotedCode(inputs.directory)}`] : []),
    `[Job summary and log](${runUrl})`,
  ].join(" · ");
  await orWarn("Could not comment on the pull request; the job summary has the report", () =>
    writeComment(workflow, inputs.token, {
      pullNumber: pullRequest.number,
      name: inputs.name,
      markdown: `${markdown(MOST_COMMENT_CHARS - origin.length)}\n${origin}\n`,
    }),
  );
}
