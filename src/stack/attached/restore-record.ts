import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StackError } from "../../core/errors.ts";
import { addExitHook } from "../../workload/exit-hook.ts";
import { bundlePath } from "../bundles.ts";
import type { Container, Inspected, Verb } from "../docker/containers.ts";
import { type Engine, unlessStatus } from "../docker/engine.ts";
import { hasEnded } from "../docker/labels.ts";
import { folderOwners, runFolder } from "../docker/run-folder.ts";
import { strandedSidecars } from "../docker/sidecars.ts";

const FILE = "loan.json";
/** A container that stopped this long after our last fault was stopped by someone else. */
const LAST_EFFECT_MS = 15 * 60_000;

type Terms = {
  project: string;
  /** By id. `stopping` is the start time of the life that we last asked to end. */
  containers: Record<string, { stopping?: string }>;
  notedAtMs: number;
};

type Blame = (stopped: Inspected) => boolean;

/** The user's containers while a run is attached to them. It is on disk before each fault, so that another process can give them back. */
export class RestoreRecord {
  /** Call it once they are back for good. Until then, the end of this process has them given back. */
  readonly close: () => void;
  readonly #runId: string;
  readonly #terms: Terms;

  constructor(runId: string, project: string, env: NodeJS.ProcessEnv) {
    this.#runId = runId;
    this.#terms = { project, containers: {}, notedAtMs: 0 };
    // Ours is written first, so that of two runs which start together, at least one sees the other.
    this.#write();
    for (const [other, owner] of folderOwners()) {
      if (other !== runId && !hasEnded(owner) && readTerms(other)?.project === project)
        throw new StackError(
          `Another run is attached to the project "${project}", and each would blame the app for the other's faults. Wait for it to end.`,
        );
    }
    this.close = addExitHook('exec "$@"', [process.execPath, bundlePath("cli"), "clean", "--run", runId], env);
  }

  add(containers: Container[]): void {
    for (const { id } of containers) this.#terms.containers[id] ??= {};
    this.#write();
  }

  remove(containers: Container[]): void {
    for (const { id } of containers) Reflect.deleteProperty(this.#terms.containers, id);
  }

  /** Call it before the engine is asked. It throws if a fault could not be undone without us. */
  note({ id, now }: Container, verb: Verb): void {
    if (verb === "start" || verb === "unpause") return;
    if (verb !== "pause") this.#terms.containers[id] = { stopping: now.State.StartedAt };
    this.#write();
  }

  giveBack(engine: Engine): Promise<string[]> {
    return restoreAll(engine, this.#terms, () => true);
  }

  #write(): void {
    const path = join(runFolder(this.#runId), FILE);
    writeFileSync(`${path}.tmp`, JSON.stringify({ ...this.#terms, notedAtMs: Date.now() }));
    renameSync(`${path}.tmp`, path);
  }
}

/** Gives back what a run that has ended still had, if anything, and says what that took. */
export async function giveBackFor(engine: Engine, runId: string): Promise<string[]> {
  const terms = readTerms(runId);
  if (!terms) return [];
  // One that finished cleanly, unasked, may have been a job, which must not run again.
  const isOurDoing = ({ Id, State }: Inspected): boolean =>
    Date.parse(State.FinishedAt) < terms.notedAtMs + LAST_EFFECT_MS &&
    (State.ExitCode !== 0 || terms.containers[Id]!.stopping !== undefined);
  return restoreAll(engine, terms, isOurDoing);
}

function readTerms(runId: string): Terms | undefined {
  const path = join(runFolder(runId), FILE);
  return existsSync(path) ? (JSON.parse(readFileSync(path, "utf8")) as Terms) : undefined;
}

async function restoreAll(engine: Engine, terms: Terms, isOurDoing: Blame): Promise<string[]> {
  const ids = Object.keys(terms.containers);
  const tries = await Promise.allSettled(ids.map((id) => restore(engine, id, terms, isOurDoing)));
  // One that shares another's network can start only after it.
  const again = tries.map(async (tried, index) =>
    tried.status === "fulfilled" ? tried.value : restore(engine, ids[index]!, terms, isOurDoing),
  );
  await Promise.allSettled(again);
  return [...(await Promise.all(again)).flat(), ...(await rejoinSidecars(engine, terms))];
}

async function rejoinSidecars(engine: Engine, { containers }: Terms): Promise<string[]> {
  const found = await Promise.all(Object.keys(containers).map((id) => inspect(engine, id)));
  const stranded = strandedSidecars(found.flatMap((now) => (now ? [{ id: now.Id, now }] : [])));
  const ours = stranded.filter(({ owner }) => containers[owner.id]!.stopping !== undefined);
  await Promise.all(ours.map(({ sidecar }) => engine.call("POST", `/containers/${sidecar.id}/restart`)));
  return ours.map(({ sidecar }) => `Restarted ${sidecar.now.Name.slice(1)}, which had lost its network`);
}

function inspect(engine: Engine, id: string): Promise<Inspected | undefined> {
  return engine.call<Inspected>("GET", `/containers/${id}/json`).catch(unlessStatus(404));
}

async function restore(engine: Engine, id: string, { containers }: Terms, isOurDoing: Blame): Promise<string[]> {
  const found = await inspect(engine, id);
  if (!found) return [];
  const { Paused, Running, StartedAt } = found.State;
  // The engine goes on with a stop after its caller has died, so this one is as good as down.
  const isStopping = Running && StartedAt === containers[id]!.stopping;
  const needsStart = isStopping || (!Running && isOurDoing(found));
  const name = found.Name.slice(1);
  if (Paused) await engine.call("POST", `/containers/${id}/unpause`);
  if (isStopping) await engine.call("POST", `/containers/${id}/stop`);
  if (needsStart) await engine.call("POST", `/containers/${id}/start`);
  return needsStart ? [`Started ${name} again`] : Paused ? [`Unpaused ${name}`] : [];
}
