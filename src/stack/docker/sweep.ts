import { setTimeout as sleep } from "node:timers/promises";
import { type Engine, EngineError, labelled, unlessStatus } from "./engine.ts";
import { hasEnded, KEPT_LABEL, OWNER_LABEL, RUN_LABEL } from "./labels.ts";
import { giveBackFor } from "../attached/restore-record.ts";
import { folderOwners, removeRunFolder } from "./run-folder.ts";

const MOST_PASSES = 20;
const PASS_GAP_MS = 250;

const KINDS = ["container", "network", "volume", "image"] as const;
type Kind = (typeof KINDS)[number];
type Listed = {
  Id?: string;
  Name?: string;
  Names?: string[];
  RepoTags?: string[] | null;
  Labels: Record<string, string> | null;
};

/** A run that has something on the engine, or a folder. `isKept` if it left a stack up on purpose. */
export type SweptRun = { id: string; hasEnded: boolean; isKept: boolean };

/** Removes all of these kinds that carries the label, and names in `removed` what went. It is safe to repeat. */
export async function sweep(
  engine: Engine,
  label: string,
  kinds: readonly Kind[],
  removed: Set<string> = new Set(),
): Promise<void> {
  const errors: unknown[] = [];
  // A container holds its networks, volumes and image, so it goes first.
  for (const batch of [kinds.filter((kind) => kind === "container"), kinds.filter((kind) => kind !== "container")]) {
    const found = await Promise.all(
      batch.map(async (kind) => (await list(engine, kind, label)).map((item) => ({ kind, item }))),
    );
    await Promise.all(
      found.flat().map(({ kind, item }) =>
        remove(engine, kind, item).then(
          (name) => removed.add(`${kind} ${name}`),
          (error: unknown) => errors.push(error),
        ),
      ),
    );
  }
  if (errors.length > 0) throw errors[0];
}

/** Undoes what a run that has ended left behind, and says what that took, a line each. It is safe to repeat. */
export async function sweepRun(engine: Engine, runId: string): Promise<string[]> {
  // If this fails the folder stays, for the next try.
  const restored = await giveBackFor(engine, runId);
  const removed = new Set<string>();
  try {
    // The engine finishes what a killed run had asked of it, and another sweep may be at work: look until nothing shows.
    for (let pass = 1; pass <= MOST_PASSES; pass += 1) {
      const before = removed.size;
      try {
        await sweep(engine, `${RUN_LABEL}=${runId}`, KINDS, removed);
        if (removed.size === before) break;
      } catch (error) {
        if (!(error instanceof EngineError) || pass === MOST_PASSES) throw error;
        await sleep(PASS_GAP_MS);
      }
    }
  } finally {
    removeRunFolder(runId);
  }
  return [...restored, ...[...removed].map((thing) => `Removed ${thing}`)];
}

export async function listRuns(engine: Engine): Promise<SweptRun[]> {
  const listed = (await Promise.all(KINDS.map((kind) => list(engine, kind, RUN_LABEL)))).flat();
  const owners = folderOwners();
  const kept = new Set<string>();
  for (const { Labels } of listed) {
    const id = Labels?.[RUN_LABEL] ?? "";
    owners.set(id, Labels?.[OWNER_LABEL] ?? "");
    if (Labels?.[KEPT_LABEL]) kept.add(id);
  }
  return [...owners]
    .filter(([id]) => /^\w+$/.test(id))
    .map(([id, owner]) => ({ id, hasEnded: hasEnded(owner), isKept: kept.has(id) }));
}

async function list(engine: Engine, kind: Kind, label: string): Promise<Listed[]> {
  const filters = labelled(label);
  if (kind === "volume")
    return (await engine.call<{ Volumes: Listed[] | null }>("GET", "/volumes", { query: { filters } })).Volumes ?? [];
  const listed = await engine.call<Listed[]>("GET", kind === "network" ? "/networks" : `/${kind}s/json`, {
    query: { filters, all: kind === "container" },
  });
  return listed.flatMap(underOurNames);
}

/**
 * What the user tags or commits from a thing of ours inherits its labels, and so does any container that they run from
 * that. Only the names tell them apart: ours hold the run's id.
 */
function underOurNames(item: Listed): Listed[] {
  const isOurs = (name: string): boolean => name.includes(`-${item.Labels?.[RUN_LABEL]}`);
  if (item.Names) return item.Names.some(isOurs) ? [item] : [];
  if (!item.RepoTags?.length) return [item];
  return item.RepoTags.filter(isOurs).map((tag) => ({ ...item, RepoTags: [tag] }));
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
