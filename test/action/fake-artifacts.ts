import type { Reply, Request } from "./fake-http.ts";

/** A workflow run, as the REST API describes it. */
export type FakeRun = {
  id: number;
  event: string;
  branch: string;
  fromFork?: boolean;
  attempt?: number;
  status?: string;
};
export type FakeArtifact = {
  id: number;
  name: string;
  run: FakeRun;
  expiresAt?: string;
  expired?: boolean;
  blocks: Buffer[];
  finalized: boolean;
};

const WORKFLOW_ID = 5;
const NOT_FOUND: Reply = { status: 404, body: { msg: "not found", message: "Not Found" } };
const ok = (body: unknown): Reply => ({ status: 200, body });
const sizeOf = ({ blocks }: FakeArtifact): number => blocks.reduce((sum, block) => sum + block.length, 0);

/** The client reads its run and job from the token's scope, and checks no signature. */
export function runtimeToken({ id, attempt = 1 }: FakeRun): string {
  return [{ alg: "none" }, { scp: `Actions.Results:${id}:${attempt}` }]
    .map((part) => `${Buffer.from(JSON.stringify(part)).toString("base64url")}.`)
    .join("");
}

/** A repository's artifacts: the service that a job talks to, its blob store, and the REST routes that read them. */
export class FakeArtifacts {
  readonly all: FakeArtifact[] = [];
  readonly runs: FakeRun[] = [];

  answerBlob({ route, url, bytes }: Request): Reply {
    const artifact = this.all[Number(/\d+/.exec(route)![0]) - 1]!;
    if (route.startsWith("GET"))
      return { status: 200, body: Buffer.concat(artifact.blocks), headers: { "content-type": "application/zip" } };
    if (url.searchParams.get("comp") === "block") artifact.blocks.push(bytes);
    return { status: 201 };
  }

  answerJob({ route, url, json, authorization }: Request): Reply {
    const run = this.runs.find((each) => authorization === `Bearer ${runtimeToken(each)}`);
    if (!run) return { status: 401, body: { msg: "bad token" } };
    // A name serves once in an attempt, and a job sees the artifacts of earlier attempts too.
    const known = this.all.find((artifact) => artifact.run === run && artifact.name === json.name);
    const visible = this.all.filter((artifact) => artifact.run.id === run.id && artifact.finalized);
    switch (route.split("/").at(-1)) {
      case "CreateArtifact": {
        if (known)
          return { status: 409, body: { msg: "an artifact with this name already exists on the workflow run" } };
        const id = this.all.length + 1;
        this.all.push({ id, name: json.name, run, expiresAt: json.expires_at, blocks: [], finalized: false });
        return ok({ ok: true, signed_upload_url: `${url.origin}/blobs/run/${id}` });
      }
      case "FinalizeArtifact":
        known!.finalized = true;
        return ok({ ok: true, artifact_id: String(known!.id) });
      case "ListArtifacts":
        return ok({
          artifacts: visible
            .filter(({ id }) => [undefined, String(id)].includes(json.id_filter))
            .map((each) => ({ database_id: String(each.id), name: each.name, size: String(sizeOf(each)) })),
        });
      case "GetSignedArtifactURL":
        return ok({ signed_url: `${url.origin}/blobs/run/${visible.findLast(({ name }) => name === json.name)!.id}` });
      default:
        return NOT_FOUND;
    }
  }

  answerRest({ route, url }: Request): Reply {
    if (route.endsWith(`/actions/workflows/${WORKFLOW_ID}/runs`)) {
      const matches = ({ branch, status = "completed" }: FakeRun): boolean =>
        branch === url.searchParams.get("branch") && status === url.searchParams.get("status");
      return ok({ workflow_runs: this.runs.filter(matches).toReversed() });
    }
    const [, kind, id] = /^GET .*\/actions\/(runs|artifacts)(?:\/(\d+))?/.exec(route) ?? [];
    if (kind === "runs") return ok({ ...this.runs.find((run) => run.id === Number(id)), workflow_id: WORKFLOW_ID });
    if (kind !== "artifacts") return NOT_FOUND;
    if (id) return { status: 302, headers: { location: `${url.origin}/blobs/run/${id}` } };
    const artifacts = this.all
      .filter(({ name, finalized }) => finalized && [null, name].includes(url.searchParams.get("name")))
      .toReversed()
      .slice(0, Number(url.searchParams.get("per_page") ?? 30))
      .map((artifact) => ({
        id: artifact.id,
        name: artifact.name,
        size_in_bytes: sizeOf(artifact),
        expired: artifact.expired ?? false,
        workflow_run: {
          id: artifact.run.id,
          repository_id: 1,
          head_repository_id: artifact.run.fromFork ? 2 : 1,
          head_branch: artifact.run.branch,
        },
      }));
    return ok({ total_count: artifacts.length, artifacts });
  }
}
