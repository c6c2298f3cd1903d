import { setMaxListeners } from "node:events";
import { freemem } from "node:os";
import { join } from "node:path";
import type { Config } from "../../core/config.ts";
import { attachStack } from "../attached/attached.ts";
import type { CliOptions, ComposeOptions } from "./docker-cli.ts";
import type { DockerStack } from "./docker-stack.ts";
import type { EngineSide } from "./engine-side.ts";
import type { Engine } from "./engine.ts";
import { helperContainersOn } from "./helper-container.ts";
import { hubImage } from "./hub-image.ts";
import { planImages } from "./image-plan.ts";
import { prepareImages } from "./images.ts";
import { KEPT_LABEL, runLabels } from "./labels.ts";
import { RestoreRecord } from "../attached/restore-record.ts";
import { placeMounts } from "./placement.ts";
import { type Blueprint, createPrivateStack } from "./private-stack.ts";
import { declaredJobs, type Project } from "./project.ts";
import { checkReach } from "./reach.ts";
import { disownRunFolder, makeRunFolder, removeRunFolder, runFolder } from "./run-folder.ts";
import { snapshotStack } from "./snapshot.ts";
import type { StackSource } from "../stack.ts";
import { sweepRun } from "./sweep.ts";

/** Makes the stacks of one run, and removes whatever is left of them. */
export class StackFactory implements StackSource {
  readonly #engine: Engine;
  readonly #project: Project;
  readonly #config: Config;
  readonly #runId: string;
  readonly #cli: ComposeOptions;
  readonly #ended = new AbortController();
  readonly #made: Promise<DockerStack>[] = [];
  readonly #spares: Promise<DockerStack>[] = [];
  readonly #private: { blueprint: Blueprint; hubImage: Promise<string>; side: EngineSide } | undefined;
  #reach: Promise<void> | undefined;
  #restoreRecord: RestoreRecord | undefined;
  #snapshot: Blueprint | undefined;

  /** Building starts at once, and goes on beside the making of the first stack. */
  constructor(engine: Engine, project: Project, config: Config, runId: string, cli: CliOptions) {
    [this.#engine, this.#project, this.#config, this.#runId] = [engine, project, config, runId];
    const signal = AbortSignal.any([this.#ended.signal, engine.lost, ...(cli.signal ? [cli.signal] : [])]);
    setMaxListeners(0, signal);
    this.#cli = { ...cli, signal, envFlags: project.envFlags };
    makeRunFolder(runId);
    if (config.attach) return;
    const { model } = project;
    const plan = planImages(model, runId, project.whole);
    const images = prepareImages(engine, model, plan, runId, this.#cli).then(() => plan.images);
    const image = hubImage(engine, this.#cli);
    const labels = runLabels(runId);
    const side = { engine, image, labels, runHelper: helperContainersOn(engine, image, labels), signal };
    const mounts = placeMounts(side, model);
    this.#private = { blueprint: { model, images, mounts, jobs: declaredJobs(model) }, hubImage: image, side };
    // Their errors surface where they are awaited.
    void Promise.allSettled([images, image, mounts]);
  }

  get hasSnapshot(): boolean {
    return this.#snapshot !== undefined;
  }

  /** The memory that more stacks can have. The engine may run in a virtual machine with less than this one. */
  async spareBytes(): Promise<number> {
    return process.platform === "linux"
      ? freemem()
      : (await this.#engine.call<{ MemTotal: number }>("GET", "/info")).MemTotal / 2;
  }

  create(): Promise<DockerStack> {
    return this.#spares.shift() ?? this.#make();
  }

  /** Has this many stacks made ahead of need, and starts none of their services. */
  prepare(count: number): void {
    while (this.#spares.length < count && !this.#ended.signal.aborted) this.#spares.push(this.#make());
    // Their errors surface where they are awaited.
    void Promise.allSettled(this.#spares);
  }

  #make(): Promise<DockerStack> {
    const [engine, runId, { seed }] = [this.#engine, this.#runId, this.#config];
    const project = `chaos-${runId}-${this.#made.length + 1}`;
    const stack = this.#private
      ? createPrivateStack(this.#snapshot ?? this.#private.blueprint, {
          engine,
          runId,
          project,
          folder: join(runFolder(runId), project),
          hubImage: this.#private.hubImage,
          seed,
          allowHosts: this.#config.allow_hosts,
          bootHosts: this.#config.boot_hosts,
          cli: this.#cli,
          checkReach: (network) => (this.#reach ??= checkReach(this.#private!.side, network)),
        })
      : attachStack(
          engine,
          this.#project,
          seed,
          (this.#restoreRecord ??= new RestoreRecord(runId, this.#project.model.name, this.#cli.env)),
        );
    this.#made.push(stack);
    return stack;
  }

  /** Replicas each have data of their own, which one model cannot hand back to them. */
  async canSnapshot(stack: DockerStack): Promise<boolean> {
    return this.#private !== undefined && stack.services.every((service) => stack.containers.of(service).length === 1);
  }

  /** Uses up this private stack. Later ones start from its data. */
  async snapshot(stack: DockerStack): Promise<void> {
    if (this.#private)
      this.#snapshot = await snapshotStack(this.#private.side, stack, this.#private.blueprint, this.#runId);
  }

  dropSnapshot(): void {
    if (this.#snapshot) this.#spares.length = 0;
    this.#snapshot = undefined;
  }

  /** With `isOneKept`, what a stack that was left running needs stays until `clean`. */
  async close(isOneKept: boolean): Promise<void> {
    this.#ended.abort();
    await Promise.allSettled(
      this.#made.map((made) =>
        made.then(
          (stack) => stack[Symbol.asyncDispose](),
          () => undefined,
        ),
      ),
    );
    await Promise.allSettled([
      this.#private?.blueprint.images,
      this.#private?.blueprint.mounts,
      this.#private?.hubImage,
    ]);
    if (isOneKept) await this.#markKept();
    else if (this.#private) await sweepRun(this.#engine, this.#runId);
    else {
      await this.#restoreRecord?.giveBack(this.#engine);
      this.#restoreRecord?.close();
      removeRunFolder(this.#runId);
    }
  }

  /** Or the next run would take the stack for a killed run's. Labels cannot be added to what exists already. */
  async #markKept(): Promise<void> {
    await this.#engine.call("POST", "/volumes/create", {
      json: { Name: `chaos-${this.#runId}-kept`, Labels: { ...runLabels(this.#runId), [KEPT_LABEL]: "true" } },
    });
    disownRunFolder(this.#runId);
  }
}
