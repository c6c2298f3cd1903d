import { setTimeout as sleep } from "node:timers/promises";
import { loadConfig } from "../../src/config/load.ts";
import type { LinkFault } from "../../src/core/link-fault.ts";
import type { Hit } from "../../src/core/trace.ts";
import { newRunId } from "../../src/commands/options.ts";
import { loadAndCheckProject } from "../../src/commands/project.ts";
import { isUp } from "../../src/stack/docker/containers.ts";
import type { DockerStack } from "../../src/stack/docker/docker-stack.ts";
import { Engine } from "../../src/stack/docker/engine.ts";
import type { HubClient } from "../../src/stack/docker/hub-client.ts";
import { StackFactory } from "../../src/stack/docker/stack-factory.ts";
import { Secrets } from "../../src/workload/secrets.ts";

export type BareStack = {
  stack: DockerStack;
  hub: HubClient;
  /** The port of this process that leads to a published one. */
  portOf: (service: string, port?: number) => number;
  /** Does the work with the fault in place, and gives what the fault hit. */
  under: (link: string, fault: LinkFault, work: () => Promise<unknown>) => Promise<Hit>;
  remove: () => Promise<void>;
};

/** The stack of the Compose file in this folder, started, with no run around it. */
export async function startBareStack(
  folder: string,
  env: NodeJS.ProcessEnv = process.env,
  config: object = {},
): Promise<BareStack> {
  const loaded = loadConfig(folder, env, undefined);
  Object.assign(loaded.config, config);
  const { project } = await loadAndCheckProject(loaded, env, new Secrets());
  const engine = await Engine.connect(env);
  const factory = new StackFactory(engine, project, loaded.config, newRunId(), { env });
  const remove = (): Promise<void> => factory.close(false).finally(() => engine.close());
  try {
    const stack = await factory.create();
    const hub = stack.hub!;
    const signal = AbortSignal.timeout(120_000);
    await stack.up(signal);
    // The engine's news of a start can come after Compose has returned.
    while (!stack.containers.all.every(isUp)) await sleep(20, undefined, { signal });
    const portOf: BareStack["portOf"] = (service, port = 8000) =>
      stack.edge.ports.find((entry) => entry.service === service && entry.port === port)!.localPort;
    const under: BareStack["under"] = async (link, fault, work) => {
      const id = await hub.call("inject", link, fault);
      try {
        await work();
        if ((await hub.call("faultCount")) === 0) throw new Error("the fault did not stay in place");
      } catch (error) {
        await hub.call("lift", id);
        throw error;
      }
      return hub.call("lift", id);
    };
    return { stack, hub, portOf, under, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
