import type { Result } from "../core/result.ts";
import { commentMarkdown, unfinishedMarkdown } from "../report/markdown.ts";
import type { MarkdownOptions } from "../report/markdown/options.ts";
import { capitalised, counted, scorePhrase } from "../report/phrases.ts";
import { quotedCode } from "../report/quote.ts";
import { writeComment } from "./comment.ts";
import { triageSteps, writeIssue } from "./issue.ts";
import { fixedSince, memoOf } from "./last-push.ts";
import { orWarn } from "./log.ts";
import { MOST_POST_CHARS } from "./marker.ts";
import type { WorkflowStep } from "./step.ts";

/** A pull request gets the comment, and the default branch the issue. With no result, they say that there is none. */
export async function notify(step: WorkflowStep, result?: Result, options: MarkdownOptions = {}): Promise<void> {
  const { inputs, workflow } = step;
  const { pullRequest, sha } = workflow;
  const origin = [
    ...(sha ? [`Commit ${quotedCode(sha.slice(0, 7))}`] : []),
    ...(inputs.directory ? [`Commands run in ${quotedCode(inputs.directory)}`] : []),
    `[Job summary and log](${workflow.runUrl})`,
  ].join(" · ");
  const report = (end: string, lastPush?: MarkdownOptions["lastPush"]): string => {
    const mostChars = MOST_POST_CHARS - end.length;
    const markdown = result
      ? commentMarkdown(result, { ...options, lastPush, mostChars })
      : unfinishedMarkdown({ name: inputs.name });
    return `${markdown}\n${end}\n`;
  };
  const comment = (earlier: string): string =>
    result && sha ? report(`${origin}\n\n${memoOf(result, sha)}`, fixedSince(earlier, result, sha)) : report(origin);

  if (inputs.comment && pullRequest)
    await orWarn("Could not comment on the pull request; the job summary has the report", () =>
      writeComment(step, pullRequest.number, comment),
    );
  if (inputs.issue && workflow.isOfDefaultBranch)
    await orWarn("Could not update the issue; the job summary has the report", () =>
      writeIssue(step, {
        passed: result?.status === "passed",
        report: report(`${triageSteps(step)}\n${origin}`),
        news: `${verdictLine(result)}\n\n${origin}\n`,
      }),
    );
}

function verdictLine(result: Result | undefined): string {
  if (!result) return "Chaos test could not run.";
  const verdict = `Chaos test ${result.status}, with seed ${result.seed}. ${capitalised(scorePhrase(result))}.`;
  // A pass closes the issue, though another seed may only have missed the bug.
  const missed = result.history?.not_retested.length ?? 0;
  return missed === 0 ? verdict : `${verdict} Not shown to be fixed: ${counted(missed, "finding")} of the last run.`;
}
