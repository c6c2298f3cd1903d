import { readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Engine, labelled, unlessStatus } from "./engine.js";
import { hasEnded, OWNER_LABEL, RUN_LABEL } from "./labels.js";

const KINDS = ["container", "network", "volume", "image"] as const;
type Kind = (typeof KINDS)[number];
type Listed = {
  Id?: string;
  Name?: string;
  Names?: string[];
  RepoTags?: string[] | null;
  Labels: Record<string, string> | null;
};

export const OWNER_FILE = "owner";

/** Holds a run's rewritten Compose files, which have secrets in them. */
export function runFolder(runId: string): string {
  return join(tmpdir(), `chaos-action-${runId}`);
}

/** Removes all of these kinds that carries the label, and names what went. It is safe to repeat. */
export async function sweep(engine: Engine, label: string, kinds: readonly Kind[] = KINDS): Promise<string[]> {
  const removed: string[] = [];
  const errors: unknown[] = [];
  // A container holds its networks, volumes and image, so it goes first.
  for (const batch of [kinds.filter((kind) => kind === "container"), kinds.filter((kind) => kind !== "container")]) {
    const found = await Promise.all(
      batch.map(async (kind) => (await list(engine, kind, label)).map((item) => ({ kind, item }))),
    );
    await Promise.all(
      found.flat().map(({ kind, item }) =>
        remove(engine, kind, item).then(
          (name) => removed.push(`${kind} ${name}`),
          (error: unknown) => errors.push(error),
        ),
      ),
    );
  }
  if (errors.length > 0) throw errors[0];
  return removed;
}

export async function sweepRun(engine: Engine, runId: string): Promise<string[]> {
  try {
    return await sweep(engine, `${RUN_LABEL}=${runId}`);
  } finally {
    rmSync(runFolder(runId), { recursive: true, force: true });
  }
}

/** The ids of runs that left something behind and whose process is gone. */
export async function endedRuns(engine: Engine): Promise<string[]> {
  const listed = (await Promise.all(KINDS.map((kind) => list(engine, kind, RUN_LABEL)))).flat();
  const owners = new Map(listed.map(({ Labels }) => [Labels?.[RUN_LABEL] ?? "", Labels?.[OWNER_LABEL] ?? ""]));
  for (const [, runId = ""] of readdirSync(tmpdir()).map((name) => /^chaos-action-(\w+)$/.exec(name) ?? [])) {
    try {
      owners.set(runId, readFileSync(join(runFolder(runId), OWNER_FILE), "utf8"));
    } catch {
      // Another user's folder, or none of ours.
    }
  }
  return [...owners].filter(([runId, owner]) => /^\w+$/.test(runId) && hasEnded(owner)).map(([runId]) => runId);
}

async function list(engine: Engine, kind: Kind, label: string): Promise<Listed[]> {
  const filters = labelled(label);
  if (kind === "volume")
    return (await engine.call<{ Volumes: Listed[] | null }>("GET", "/volumes", { query: { filters } })).Volumes ?? [];
  return engine.call<Listed[]>("GET", kind === "network" ? "/networks" : `/${kind}s/json`, {
    query: { filters, all: kind === "container" },
  });
}

async function remove(engine: Engine, kind: Kind, { Id, Name, Names, RepoTags }: Listed): Promise<string> {
  const name = Name ?? Names?.[0]?.slice(1) ?? RepoTags?.[0] ?? Id!;
  // 409 on a container: its removal has begun already. On an image: a snapshot stands on it, and takes it along.
  const harmless = kind === "container" || kind === "image" ? [404, 409] : [404];
  await engine
    .call("DELETE", `/${kind}s/${kind === "image" ? name : (Id ?? Name)}`, { query: { force: true, v: true } })
    .catch(unlessStatus(...harmless));
  return name;
}
