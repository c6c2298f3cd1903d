import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import unzip from "unzip-stream";

type User = { login: string; type: "Bot" | "User" };
type Reply = { status: number; body?: unknown; headers?: Record<string, string> };
export type FakeComment = { id: number; body: string; user: User };
export type FakeArtifact = { id: number; name: string; expiresAt?: string; blocks: Buffer[]; finalized: boolean };

export const REPOSITORY = "acme/shop";
export const PULL_NUMBER = 7;
export const WORKFLOW_TOKEN = "workflow-token-for-the-fake";
export const PERSONAL_TOKEN = "personal-token-for-the-fake";
export const BOT: User = { login: "github-actions[bot]", type: "Bot" };

const USERS: Record<string, User> = {
  [`token ${WORKFLOW_TOKEN}`]: BOT,
  [`token ${PERSONAL_TOKEN}`]: { login: "token-owner", type: "User" },
};
const FORBIDDEN: Reply = { status: 403, body: { message: "Resource not accessible by integration" } };
// The client reads its run and job from the token's scope, and checks no signature.
const RUNTIME_TOKEN = [{ alg: "none" }, { scp: "Actions.Results:1:1" }]
  .map((part) => `${Buffer.from(JSON.stringify(part)).toString("base64url")}.`)
  .join("");

export function pullRequestEvent(headRepository: string = REPOSITORY): object {
  const head = { sha: "abcdef1".padEnd(40, "0"), ref: "topic", repo: { full_name: headRepository } };
  return {
    number: PULL_NUMBER,
    pull_request: { number: PULL_NUMBER, head, base: { ref: "main", repo: { full_name: REPOSITORY } } },
  };
}

/** The comments of one pull request and the artifacts of one workflow run, on loopback. */
export class FakeGitHub {
  readonly comments: FakeComment[] = [];
  readonly artifacts: FakeArtifact[] = [];
  /** Answers in place of the fake, for the requests whose method and path it matches. */
  trouble: { on: RegExp; reply: Reply } | undefined;
  private readonly server = createServer((request, response) => {
    void this.answer(request).then(({ status, body, headers }) => {
      response
        .writeHead(status, { "content-type": "application/json", ...headers })
        .end(body === undefined ? undefined : JSON.stringify(body));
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

  /** What a runner would set to send the real clients here. */
  get env(): Record<string, string> {
    return {
      GITHUB_API_URL: this.url,
      GITHUB_REPOSITORY: REPOSITORY,
      ACTIONS_RESULTS_URL: this.url,
      ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
    };
  }

  /** As with a fork's token. */
  makeReadOnly(): void {
    this.trouble = { on: /^(POST|PATCH) \/repos\//, reply: FORBIDDEN };
  }

  addComment(body: string, user: User): FakeComment {
    this.comments.push({ id: this.comments.length + 1, body, user });
    return this.comments.at(-1)!;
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

  private async answer(request: IncomingMessage): Promise<Reply> {
    const url = new URL(request.url!, this.url);
    const route = `${request.method} ${url.pathname}`;
    const bytes = await buffer(request);
    if (this.trouble?.on.test(route)) return this.trouble.reply;
    if (route.startsWith("PUT /blobs/")) {
      if (url.searchParams.get("comp") === "block")
        this.artifacts[Number(route.split("/").at(-1)) - 1]!.blocks.push(bytes);
      return { status: 201 };
    }
    const json = bytes.length > 0 ? JSON.parse(bytes.toString()) : {};
    if (route.startsWith("POST /twirp/")) {
      return request.headers.authorization === `Bearer ${RUNTIME_TOKEN}`
        ? this.answerResults(route, json)
        : { status: 401, body: { msg: "bad token" } };
    }
    const user = USERS[request.headers.authorization ?? ""];
    return user ? this.answerRest(route, url, user, json.body) : { status: 401, body: { message: "Bad credentials" } };
  }

  private answerResults(route: string, { name, expires_at }: { name: string; expires_at?: string }): Reply {
    const known = this.artifacts.find((artifact) => artifact.name === name);
    if (route.endsWith("/CreateArtifact")) {
      if (known)
        return {
          status: 409,
          body: { code: "already_exists", msg: "an artifact with this name already exists on the workflow run" },
        };
      const id = this.artifacts.push({
        id: this.artifacts.length + 1,
        name,
        expiresAt: expires_at,
        blocks: [],
        finalized: false,
      });
      return { status: 200, body: { ok: true, signed_upload_url: `${this.url}/blobs/run/${id}` } };
    }
    if (!route.endsWith("/FinalizeArtifact") || !known) return { status: 404, body: { msg: "not found" } };
    known.finalized = true;
    return { status: 200, body: { ok: true, artifact_id: String(known.id) } };
  }

  private answerRest(route: string, url: URL, user: User, body: string | undefined): Reply {
    const issues = `/repos/${REPOSITORY}/issues`;
    if (route === "GET /user") return user.type === "Bot" ? FORBIDDEN : { status: 200, body: user };
    if (route === `GET ${issues}/${PULL_NUMBER}/comments`) return this.pageOfComments(url);
    if (body !== undefined && body.length > 65_536)
      return { status: 422, body: { message: "Body is too long (maximum is 65536 characters)" } };
    if (route === `POST ${issues}/${PULL_NUMBER}/comments`) return { status: 201, body: this.addComment(body!, user) };
    const edited = this.comments.find(({ id }) => route === `PATCH ${issues}/comments/${id}`);
    return edited
      ? { status: 200, body: Object.assign(edited, { body }) }
      : { status: 404, body: { message: "Not Found" } };
  }

  private pageOfComments(url: URL): Reply {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const page = Number(url.searchParams.get("page") ?? 1);
    url.searchParams.set("page", String(page + 1));
    const headers = page * size < this.comments.length ? { link: `<${url.href}>; rel="next"` } : undefined;
    return { status: 200, body: this.comments.slice((page - 1) * size, page * size), headers };
  }
}
