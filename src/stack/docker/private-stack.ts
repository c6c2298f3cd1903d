import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StackError } from "../../core/errors.ts";
import { type ComposeModel, onHostNetwork } from "./compose-model.ts";
import { Containers, isUp } from "./containers.ts";
import { compose, type ComposeOptions } from "./docker-cli.ts";
import { Edge } from "./edge.ts";
import type { Engine } from "./engine.ts";
import { createVolume, type EngineSide } from "./engine-side.ts";
import { helperContainersOn } from "./helper-container.ts";
import { portClashes } from "./escapes.ts";
import { HubClient } from "./hub-client.ts";
import { runLabels, STACK_LABEL } from "./labels.ts";
import { listeningPorts } from "./machine.ts";
import { createNetworks } from "./networks.ts";
import { peersOf, reconnect } from "./peers.ts";
import type { Placement } from "./placement.ts";
import { privateModel } from "./private-model.ts";
import { publishedPorts } from "./published.ts";
import { DockerStack } from "./docker-stack.ts";
import { needsCompose, startInOrder } from "./start-order.ts";
import { createStorage, scratchVolume } from "./storage.ts";
import { sweep } from "./sweep.ts";

/** What a private stack is made from: the user's files, or a snapshot of an earlier stack. */
export type Blueprint = {
  model: ComposeModel;
  /** Settles once the images exist. */
  images: Promise<Record<string, string>>;
  mounts: Promise<Placement>;
  jobs: string[];
};

export type Site = {
  engine: Engine;
  runId: string;
  project: string;
  folder: string;
  hubImage: Promise<string>;
  seed: number;
  allowHosts: string[];
  bootHosts: string[];
  cli: ComposeOptions;
  /** Throws if published ports cannot be reached from here. */
  checkReach(network: string | undefined): Promise<void>;
};

/** Makes the networks, the hub and the containers. `up` then starts the services. */
export async function createPrivateStack(blueprint: Blueprint, site: Site): Promise<DockerStack> {
  const { engine, project, allowHosts, cli } = site;
  // They were free when the run began, but the user's own stack may have started since.
  const [clash] = onHostNetwork(blueprint.model).length > 0 ? portClashes(blueprint.model, listeningPorts() ?? []) : [];
  if (clash) throw new StackError(clash);
  const labels = { ...runLabels(site.runId), [STACK_LABEL]: project };
  const remove = (): Promise<unknown> => sweep(engine, `${STACK_LABEL}=${project}`, ["container", "network", "volume"]);
  const file = join(site.folder, "compose.json");
  const runHelper = helperContainersOn(engine, site.hubImage, labels);
  const side: EngineSide = { engine, image: site.hubImage, labels, runHelper, signal: cli.signal };
  let starting: Promise<HubClient> | undefined;
  let containers: Containers | undefined;
  try {
    const scratch = await createVolume(side, scratchVolume(project));
    const { networks, model } = await createNetworks(engine, blueprint.model, project, labels);
    const hubId = site.hubImage.then((image) =>
      HubClient.create(engine, {
        name: `${project}-hub`,
        image,
        labels,
        networks,
        scratchVolume: scratch.Name,
      }),
    );
    // The hub is made, and boots, while the images build and Compose makes the containers.
    starting = hubId.then((id) => HubClient.start(engine, id));
    starting.catch(() => undefined);
    if (publishedPorts(model).length > 0) await site.checkReach(networks[0]?.name);
    const placement = await blueprint.mounts;
    const storage = await createStorage(side, placement, project, scratch);
    mkdirSync(site.folder, { recursive: true });
    writeFileSync(
      file,
      JSON.stringify(
        privateModel(model, { project, labels, allowHosts, images: await blueprint.images, networks, ...storage }),
      ),
    );
    const filling = hubId.then((id) => storage.fill(id));
    filling.catch(() => undefined);
    // Compose may mount an overlay, which needs its folders. Nothing else is mounted before a container starts.
    if (Object.keys(placement.overlays).length > 0) await filling;
    await compose(project, file, "create", cli).finally(() => filling);

    const made = (containers = await Containers.follow(engine, project));
    const peers = peersOf(model, networks, made.all, allowHosts);
    const hub = await starting;
    await Promise.all([
      hub.call(
        "open",
        site.seed,
        networks.map(({ ranges: _ranges, ...network }) => network),
        peers,
        { always: allowHosts, atBoot: site.bootHosts },
      ),
      reconnect(engine, model, networks, made.all, peers),
    ]);
    made.onChange = (container) => hub.call("update", container.id, isUp(container) ? container.now.State.Pid : null);
    return new DockerStack({
      engine,
      project,
      composeFiles: [file],
      containers: made,
      edge: await Edge.open(publishedPorts(model), made, site.seed),
      hub,
      runHelper,
      jobs: new Set(blueprint.jobs),
      up: (signal, onHealthy) =>
        needsCompose(model)
          ? compose(project, file, "start", { ...cli, signal })
          : startInOrder(model, made, signal, onHealthy),
      down: async () => {
        made.close();
        await remove();
      },
    });
  } catch (error) {
    containers?.close();
    await starting?.then(
      (hub) => hub.close(),
      () => undefined,
    );
    // The run's own sweep tries again, and the first error is the one to tell.
    await remove().catch(() => undefined);
    throw error;
  }
}
