import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import unzip from "unzip-stream";
import { type FakeArtifact, FakeArtifacts, type FakeRun, runtimeToken } from "./fake-artifacts.ts";
import { pageOf, type Reply, type Request } from "./fake-http.ts";

type User = { login: string; type: "Bot" | "User" };
export type FakeComment = { id: number; body: string; user: User };
export type FakeIssue = { number: number; title: string; body: string; user: User; state: string; comments: string[] };
/** It answers the requests whose route matches, `times` times or for ever. With `isLate`, the work is done first. */
export type Trouble = { on: RegExp; reply: Reply | "silence"; times?: number; isLate?: boolean };

export const REPOSITORY = "acme/shop";
export const PULL_NUMBER = 7;
export const WORKFLOW_TOKEN = "workflow-token-for-the-fake";
export const PERSONAL_TOKEN = "personal-token-for-the-fake";
export const BOT: User = { login: "github-actions[bot]", type: "Bot" };
export const PULL_RUN: FakeRun = { id: 99, event: "pull_request", branch: "topic" };

const USERS: Record<string, User> = {
  [`token ${WORKFLOW_TOKEN}`]: BOT,
  [`token ${PERSONAL_TOKEN}`]: { login: "token-owner", type: "User" },
};
const FORBIDDEN: Reply = { status: 403, body: { message: "Resource not accessible by integration" } };
const ISSUES = `/repos/${REPOSITORY}/issues`;

export function pullRequestEvent(headRepository: string = REPOSITORY): object {
  const head = { sha: "abcdef1".padEnd(40, "0"), ref: "topic", repo: { full_name: headRepository } };
  return {
    number: PULL_NUMBER,
    repository: { default_branch: "main" },
    pull_request: { number: PULL_NUMBER, head, base: { ref: "main", repo: { full_name: REPOSITORY } } },
  };
}

export function eventOf({ event, branch, fromFork }: FakeRun): object {
  if (event.startsWith("pull_request")) return pullRequestEvent(fromFork ? "fork/shop" : REPOSITORY);
  return event === "schedule" ? {} : { ref: `refs/heads/${branch}`, repository: { default_branch: "main" } };
}

/** One repository on loopback: the comments of one pull request, its issues, and its runs' artifacts. */
export class FakeGitHub {
  readonly comments: FakeComment[] = [];
  readonly issues: FakeIssue[] = [];
  /** Every route that was asked for. */
  readonly routes: string[] = [];
  trouble: Trouble | undefined;
  /** If set, the token has these alone, as in a workflow's `permissions`. */
  permissions: Record<string, string> | undefined;
  private readonly store = new FakeArtifacts();
  private readonly server = createServer((request, response) => {
    void this.receive(request).then((reply) => {
      if (reply === "silence") return;
      const { status, body, headers } = reply;
      response
        .writeHead(status, { "content-type": "application/json", ...headers })
        .end(body === undefined || body instanceof Buffer ? body : JSON.stringify(body));
    });
  });

  static async start(): Promise<FakeGitHub> {
    const github = new FakeGitHub();
    await once(github.server.listen(0, "127.0.0.1"), "listening");
    return github;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get artifacts(): FakeArtifact[] {
    return this.store.all;
  }

  /** Returns what a runner would set for a job of this run, so that the real clients come here. */
  startRun(run: FakeRun): Record<string, string> {
    this.store.runs.push(run);
    const isPull = run.event === "pull_request";
    return {
      GITHUB_API_URL: this.url,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_EVENT_NAME: run.event,
      GITHUB_REF: isPull ? `refs/pull/${PULL_NUMBER}/merge` : `refs/heads/${run.branch}`,
      GITHUB_REF_NAME: isPull ? `${PULL_NUMBER}/merge` : run.branch,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_NUMBER: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt ?? 1),
      ACTIONS_RESULTS_URL: this.url,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(run),
    };
  }

  /** As with a fork's token. */
  makeReadOnly(): void {
    this.permissions = { actions: "read", issues: "read", "pull-requests": "read" };
  }

  addComment(body: string, user: User): FakeComment {
    this.comments.push({ id: this.comments.length + 1, body, user });
    return this.comments.at(-1)!;
  }

  addIssue(title: string, body: string, user: User): FakeIssue {
    this.issues.push({ number: PULL_NUMBER + this.issues.length + 1, title, body, user, state: "open", comments: [] });
    return this.issues.at(-1)!;
  }

  async filesOf({ blocks }: FakeArtifact): Promise<Record<string, string>> {
    const files: Promise<[string, string]>[] = [];
    const entries = Readable.from([Buffer.concat(blocks)]).pipe(unzip.Parse());
    entries.on("entry", (entry: Readable & { path: string }) =>
      files.push(text(entry).then((content) => [entry.path, content])),
    );
    await once(entries, "end");
    return Object.fromEntries(await Promise.all(files));
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private async receive(message: IncomingMessage): Promise<Trouble["reply"]> {
    const url = new URL(message.url!, this.url);
    const route = `${message.method} ${url.pathname}`;
    const bytes = await buffer(message);
    const json = bytes.length > 0 && message.method !== "PUT" ? JSON.parse(bytes.toString()) : {};
    const request = { route, url, bytes, json, authorization: message.headers.authorization ?? "" };
    this.routes.push(route);
    const { trouble } = this;
    if (!trouble?.on.test(route) || trouble.times === 0) return this.answer(request);
    if (trouble.times) trouble.times--;
    if (trouble.isLate) this.answer(request);
    return trouble.reply;
  }

  private answer(request: Request): Reply {
    const { route, json, authorization } = request;
    if (route.includes(" /blobs/")) return this.store.answerBlob(request);
    if (route.startsWith("POST /twirp/")) return this.store.answerJob(request);
    const user = USERS[authorization];
    if (!user) return { status: 401, body: { message: "Bad credentials" } };
    if (route === "GET /user") return user.type === "Bot" ? FORBIDDEN : { status: 200, body: user };
    if (json.body?.length > 65_536 || json.title?.length > 256) return { status: 422, body: { message: "Too long" } };

    const isOfPull = route.includes(`${ISSUES}/${PULL_NUMBER}/`) || route.includes(`${ISSUES}/comments/`);
    const scope = route.includes("/actions/") ? "actions" : isOfPull ? "pull-requests" : "issues";
    const level = this.permissions ? this.permissions[scope] : "write";
    if (level !== "write" && !(level === "read" && route.startsWith("GET"))) return FORBIDDEN;
    if (scope === "actions") return this.store.answerRest(request);
    return (isOfPull ? this.answerPull(request, user) : this.answerIssues(request, user)) ?? { status: 404 };
  }

  private answerPull({ route, url, json }: Request, user: User): Reply | undefined {
    if (route === `GET ${ISSUES}/${PULL_NUMBER}/comments`) return pageOf(this.comments, url);
    if (route === `POST ${ISSUES}/${PULL_NUMBER}/comments`)
      return { status: 201, body: this.addComment(json.body, user) };
    const edited = this.comments.find(({ id }) => route === `PATCH ${ISSUES}/comments/${id}`);
    return edited && { status: 200, body: Object.assign(edited, json) };
  }

  private answerIssues({ route, url, json }: Request, user: User): Reply | undefined {
    if (route === `GET ${ISSUES}`)
      return pageOf(this.issues.filter(({ state }) => state === url.searchParams.get("state")).toReversed(), url);
    if (route === `POST ${ISSUES}`) return { status: 201, body: this.addIssue(json.title, json.body, user) };
    for (const issue of this.issues) {
      if (route === `PATCH ${ISSUES}/${issue.number}`) return { status: 200, body: Object.assign(issue, json) };
      if (route === `POST ${ISSUES}/${issue.number}/comments`)
        return { status: 201, body: { id: issue.comments.push(json.body) } };
    }
    return undefined;
  }
}
