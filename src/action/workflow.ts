import { readFileSync } from "node:fs";
import { UsageError } from "../core/errors.ts";

/** The workflow run that we are a step of. */
export type Workflow = {
  id: number;
  event: string;
  apiUrl: string;
  repository: { owner: string; repo: string };
  runUrl: string;
  attempt: number;
  /** The commit that people know the run by: for a pull request its head, not the merge. */
  sha: string | undefined;
  defaultBranch: string | undefined;
  /** Only such a run speaks for the repository: it alone leaves history, and opens or closes the issue. */
  isOfDefaultBranch: boolean;
  /** Where on github.com this version of the Action is. Undefined under a bare `uses: ./`. */
  source: { repository: string; ref: string } | undefined;
  pullRequest: { number: number; fromFork: boolean } | undefined;
};

type Branch = { sha?: string; repo?: { full_name?: string } | null };
type Payload = {
  repository?: { default_branch?: string };
  pull_request?: { number: number; head?: Branch; base?: Branch };
  issue?: { number: number; pull_request?: unknown };
};

const GITHUB_URL = "https://github.com";

export function readWorkflow(env: NodeJS.ProcessEnv): Workflow {
  const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
  const payload: Payload = env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")) : {};
  const serverUrl = env.GITHUB_SERVER_URL ?? GITHUB_URL;
  const event = env.GITHUB_EVENT_NAME ?? "";
  // A schedule runs on no other branch, and its payload is not documented to name the repository.
  const defaultBranch = event === "schedule" ? env.GITHUB_REF_NAME : payload.repository?.default_branch;
  // The reusable workflow runs the Action from a path, so it has to say where that came from.
  const repository = env.CHAOS_ACTION_REPOSITORY ?? env.GITHUB_ACTION_REPOSITORY;
  const ref = env.CHAOS_ACTION_REF ?? env.GITHUB_ACTION_REF;
  const pullRequest = pullRequestOf(payload);
  return {
    id: Number(env.GITHUB_RUN_ID),
    event,
    apiUrl: env.GITHUB_API_URL ?? "https://api.github.com",
    repository: { owner, repo },
    runUrl: `${serverUrl}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID}`,
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    sha: pullRequest ? payload.pull_request?.head?.sha : env.GITHUB_SHA,
    defaultBranch,
    isOfDefaultBranch: isBranchEvent(event) && env.GITHUB_REF === `refs/heads/${defaultBranch}`,
    source: repository && ref && serverUrl === GITHUB_URL ? { repository, ref } : undefined,
    pullRequest,
  };
}

/** Whether a run of this event tests its own branch. `workflow_run` and `issue_comment` often check out a pull request. */
export function isBranchEvent(event: string): boolean {
  return ["push", "schedule", "workflow_dispatch"].includes(event);
}

/** Runs this version of our command on a machine that hasn't installed it. Unless told to, npm 12 fetches nothing with git. */
export function commandOf({ source }: Workflow): string[] | undefined {
  return source && ["npx", "--allow-git=root", `github:${source.repository}#${source.ref}`];
}

function pullRequestOf({ pull_request, issue }: Payload): Workflow["pullRequest"] {
  const number = pull_request?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (number === undefined) return undefined;
  // A fork that has been deleted has no repository at all, so only a match counts as our own.
  const head = pull_request?.head?.repo?.full_name;
  return {
    number,
    fromFork: head === undefined || head !== pull_request?.base?.repo?.full_name,
  };
}

/** We can't tell whose files an earlier step checked out, so the event alone decides. */
export function refuseForkWithSecrets({ event, pullRequest }: Workflow): void {
  if (event !== "pull_request_target" || pullRequest?.fromFork === false) return;
  throw new UsageError(
    "Refusing to run for a fork under pull_request_target: its Compose file would run with this repository's secrets " +
      "and write token. Use the pull_request event instead.",
  );
}
