import { setTimeout as sleep } from "node:timers/promises";
import { loadConfig } from "../../src/config/load.js";
import { newRunId } from "../../src/run/options.js";
import { isUp } from "../../src/stack/containers.js";
import { Engine } from "../../src/stack/engine.js";
import type { HubClient } from "../../src/stack/hub-client.js";
import { loadProject } from "../../src/stack/project.js";
import { StackFactory } from "../../src/stack/stack-factory.js";
import type { Stack } from "../../src/stack/stack.js";

export type BareStack = { stack: Stack; hub: HubClient; remove: () => Promise<void> };

/** A private stack of the Compose file in this folder, started, with no run around it. */
export async function startBareStack(folder: string): Promise<BareStack> {
  const { env } = process;
  const { config } = loadConfig(folder, env, undefined);
  const project = await loadProject(config, folder, { env });
  const engine = await Engine.connect(env);
  const factory = new StackFactory(engine, project, config, newRunId(), { env });
  const remove = (): Promise<void> => factory.close(false).finally(() => engine.close());
  try {
    const stack = await factory.create();
    const signal = AbortSignal.timeout(120_000);
    await stack.up(signal);
    // The engine's news of a start can come after Compose has returned.
    while (!stack.containers.all.every(isUp)) await sleep(20, undefined, { signal });
    return { stack, hub: stack.hub!, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
