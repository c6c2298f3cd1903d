import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ComposeModel } from "./compose-model.js";
import { Containers, isUp } from "./containers.js";
import { compose, type ComposeOptions } from "./docker-cli.js";
import { Edge } from "./edge.js";
import type { Engine } from "./engine.js";
import { HubClient } from "./hub-client.js";
import { runLabels, STACK_LABEL } from "./labels.js";
import type { MountPlan } from "./mounts.js";
import { createNetworks } from "./networks.js";
import { peerOf, reconnect } from "./peers.js";
import { privateModel } from "./private-model.js";
import { publishedPorts } from "./published.js";
import { Stack } from "./stack.js";
import { createStorage } from "./storage.js";
import { sweep } from "./sweep.js";

/** What a private stack is made from: the user's files, or a snapshot of an earlier stack. */
export type Blueprint = {
  model: ComposeModel;
  /** Settles once the images exist. */
  images: Promise<Record<string, string>>;
  mounts: MountPlan;
  jobs: string[];
};

export type Site = {
  engine: Engine;
  runId: string;
  project: string;
  folder: string;
  hubImage: Promise<string>;
  seed: number;
  cli: ComposeOptions;
};

/** Makes the networks, the hub and the containers. `up` then starts the services. */
export async function createPrivateStack(blueprint: Blueprint, site: Site): Promise<Stack> {
  const { model } = blueprint;
  const { engine, project, cli } = site;
  const labels = { ...runLabels(site.runId), [STACK_LABEL]: project };
  const remove = (): Promise<unknown> => sweep(engine, `${STACK_LABEL}=${project}`, ["container", "network", "volume"]);
  const file = join(site.folder, "compose.json");
  let starting: Promise<HubClient> | undefined;
  let containers: Containers | undefined;
  try {
    const storage = await createStorage(engine, blueprint.mounts, site.folder, project, labels);
    const networks = await createNetworks(engine, model, project, labels);
    const hubId = await HubClient.create(engine, {
      name: `${project}-hub`,
      image: await site.hubImage,
      labels,
      networks,
      scratch: storage.scratch,
    });
    // The hub boots while the images build and Compose makes the containers.
    starting = HubClient.start(engine, hubId);
    starting.catch(() => undefined);
    writeFileSync(
      file,
      JSON.stringify(privateModel(model, { project, labels, images: await blueprint.images, networks, ...storage })),
    );
    await compose(project, file, "create", cli);

    const made = (containers = await Containers.follow(engine, project));
    const peers = made.all.map((container) => peerOf(model, networks, container));
    const hub = await starting;
    await Promise.all([
      hub.call("open", site.seed, networks, peers),
      ...made.all.map((container, index) => reconnect(engine, model, networks, container, peers[index]!)),
    ]);
    made.onChange = (container) => hub.call("update", container.id, isUp(container) ? container.now.State.Pid : null);
    return new Stack({
      engine,
      project,
      composeFiles: [file],
      containers: made,
      edge: await Edge.open(publishedPorts(model), made, site.seed),
      hub,
      jobs: new Set(blueprint.jobs),
      up: (signal) => compose(project, file, "start", { ...cli, signal }),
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
