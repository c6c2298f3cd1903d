import { withApi } from "./api.ts";
import { findOurs, markerOf } from "./marker.ts";
import type { WorkflowStep } from "./step.ts";

const REMEDY =
  'The job needs "pull-requests: write", which a pull request from a fork never gets. "comment: false" turns the comment off.';

/** Writes the pull request's one comment for this `name`. `markdown` is given the text that it replaces, if any. */
export async function writeComment(
  step: WorkflowStep,
  pullNumber: number,
  markdown: (earlier: string) => string,
): Promise<void> {
  const { name } = step.inputs;
  const { repository } = step.workflow;
  const pull = { ...repository, issue_number: pullNumber };
  await withApi(step, REMEDY, async (octokit) => {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...pull, per_page: 100 });
    const ours = await findOurs(octokit, comments, name);
    const body = `${markerOf(name)}\n${markdown(ours?.body ?? "")}`;
    if (ours) await octokit.rest.issues.updateComment({ ...repository, comment_id: ours.id, body });
    else await octokit.rest.issues.createComment({ ...pull, body });
  });
}
