import { readFileSync } from "node:fs";
import { UsageError } from "../model/errors.js";

/** The workflow run that we are a step of. */
export type Workflow = {
  event: string;
  apiUrl: string;
  owner: string;
  repo: string;
  runUrl: string;
  attempt: number;
  /** Runs this version of our command on a machine that hasn't installed it. Undefined under `uses: ./`. */
  command: string[] | undefined;
  pullRequest: { number: number; headSha: string | undefined; fromFork: boolean } | undefined;
};

type Branch = { sha?: string; repo?: { full_name?: string } | null };
type Payload = {
  pull_request?: { number: number; head?: Branch; base?: Branch };
  issue?: { number: number; pull_request?: unknown };
};

const GITHUB_URL = "https://github.com";

export function readWorkflow(env: NodeJS.ProcessEnv): Workflow {
  const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
  const payload: Payload = env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")) : {};
  const serverUrl = env.GITHUB_SERVER_URL ?? GITHUB_URL;
  const { GITHUB_ACTION_REPOSITORY: source, GITHUB_ACTION_REF: ref } = env;
  return {
    event: env.GITHUB_EVENT_NAME ?? "",
    apiUrl: env.GITHUB_API_URL ?? "https://api.github.com",
    owner,
    repo,
    runUrl: `${serverUrl}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID}`,
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    command: source && ref && serverUrl === GITHUB_URL ? ["npx", `github:${source}#${ref}`] : undefined,
    pullRequest: pullRequestOf(payload),
  };
}

function pullRequestOf({ pull_request, issue }: Payload): Workflow["pullRequest"] {
  const number = pull_request?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (number === undefined) return undefined;
  // A fork that has been deleted has no repository at all, so only a match counts as our own.
  const head = pull_request?.head?.repo?.full_name;
  return {
    number,
    headSha: pull_request?.head?.sha,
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
