import { createHash } from "node:crypto";
import type { getOctokit } from "@actions/github";
import { messageOf } from "../model/errors.js";
import type { Workflow } from "./workflow.js";

type Octokit = ReturnType<typeof getOctokit>;

export type Comment = { pullNumber: number; name: string; markdown: string };

/** GitHub takes 65,536; the rest is room for the marker. */
export const MOST_COMMENT_CHARS = 64_000;
const REQUEST_TIMEOUT_MS = 20_000;

/** Writes the pull request's one comment for this `name`, over its earlier text if it is already there. */
export async function writeComment(
  { apiUrl, owner, repo }: Workflow,
  token: string,
  { pullNumber, name, markdown }: Comment,
): Promise<void> {
  if (token === "") throw new Error("the github-token input is empty.");
  const octokit = await connect(apiUrl, token);
  const marker = markerOf(name);
  const body = `${marker}\n${markdown}`;
  try {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, {
      owner,
      repo,
      issue_number: pullNumber,
      per_page: 100,
    });
    // Anyone can paste the marker, and a token that may write can edit anyone's comment.
    const marked = comments.filter((comment) => comment.body?.startsWith(marker));
    const login = marked.length > 0 ? await ownLogin(octokit) : undefined;
    const ours = marked.find(({ user }) => (login === undefined ? user?.type === "Bot" : user?.login === login));
    if (ours) await octokit.rest.issues.updateComment({ owner, repo, comment_id: ours.id, body });
    else await octokit.rest.issues.createComment({ owner, repo, issue_number: pullNumber, body });
  } catch (error) {
    if (!isForbidden(error)) throw error;
    const remedy =
      'The job needs "pull-requests: write", which a pull request from a fork never gets. "comment: false" turns the comment off.';
    throw new Error(`GitHub answered 403 (${messageOf(error)}). ${remedy}`, { cause: error });
  }
}

async function connect(baseUrl: string, token: string): Promise<Octokit> {
  // Loaded late, so that it adds nothing to the wait for the stack.
  const github = await import("@actions/github");
  const octokit = github.getOctokit(token, { baseUrl });
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return octokit;
}

/** A hash, since a name could be long or end the HTML comment. */
function markerOf(name: string): string {
  return `<!-- chaos-action ${createHash("sha256").update(name).digest("hex").slice(0, 16)} -->`;
}

/** Undefined for the workflow's token and an app's: they may not ask, and write as a bot. */
async function ownLogin(octokit: Octokit): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isForbidden(error)) return undefined;
    throw error;
  }
}

/** A rate limit is a 403 too, but no permission mends it. */
function isForbidden(error: unknown): boolean {
  return error instanceof Error && "status" in error && error.status === 403 && !/rate limit/i.test(error.message);
}
