import { clip, oneLine } from "../report/plain.ts";
import { withApi } from "./api.ts";
import { findOurs, markerOf } from "./marker.ts";
import type { WorkflowStep } from "./step.ts";

/** `report` is the issue's text. `news` is one line for a comment, since an edit notifies nobody. */
export type IssueUpdate = { passed: boolean; report: string; news: string };

const REMEDY = 'The job needs "issues: write". "issue: false" turns the issue off.';
const MOST_TITLE_CHARS = 200;

/** Keeps one issue open for this `name` for as long as the gate fails. */
export async function writeIssue(step: WorkflowStep, { passed, report, news }: IssueUpdate): Promise<void> {
  const { name } = step.inputs;
  const { repository } = step.workflow;
  const body = `${markerOf(name)}\n${report}`;
  await withApi(step, REMEDY, async (octokit) => {
    const { issues } = octokit.rest;
    const open = await octokit.paginate(issues.listForRepo, { ...repository, state: "open", per_page: 100 });
    const ours = await findOurs(octokit, open, name);
    if (!ours) {
      const title = clip(oneLine(`The chaos gate is failing${name && `: ${name}`}`), MOST_TITLE_CHARS);
      if (!passed) await issues.create({ ...repository, title, body });
      return;
    }
    const issue = { ...repository, issue_number: ours.number };
    // A closed issue keeps its last report, as the record of what failed.
    await issues.update(passed ? { ...issue, state: "closed", state_reason: "completed" } : { ...issue, body });
    await issues.createComment({ ...issue, body: news });
  });
}

export function triageSteps({ workflow: { source } }: WorkflowStep): string {
  const manual = source
    ? `[docs/triage.md](https://github.com/${source.repository}/blob/${encodeURI(source.ref)}/docs/triage.md)`
    : "`docs/triage.md` of chaos-action";
  return `### What to do

1. If the run is inconclusive, mend what stopped it. If the score fell with no finding, read the weaknesses.
2. Replay each finding with its commands, at the commit named below. \`report.html\` in the artifact has its timeline.
3. Fix it, and replay until the trace passes. Or list its fingerprint under \`accept\` in the config, with the reason.
4. Run the workflow again by hand with this run's seed, since another seed may miss the bug. A pass closes this issue.

More, and how to pause the gate with a sign-off, is in ${manual}.
`;
}
