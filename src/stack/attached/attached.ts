import { StackError } from "../../core/errors.ts";
import { Containers, isUp } from "../docker/containers.ts";
import { Edge } from "../docker/edge.ts";
import type { Engine } from "../docker/engine.ts";
import type { RestoreRecord } from "./restore-record.ts";
import { declaredJobs, type Project } from "../docker/project.ts";
import { publishedPorts } from "../docker/published.ts";
import { DockerStack } from "../docker/docker-stack.ts";

/** The project that the user already has running. We make nothing in it, and remove nothing. */
export async function attachStack(
  engine: Engine,
  { model, files }: Project,
  seed: number,
  restoreRecord: RestoreRecord,
): Promise<DockerStack> {
  const containers = await Containers.follow(engine, model.name);
  const running = containers.all.filter(
    (container) => isUp(container) && !container.now.State.Paused && container.service in model.services,
  );
  if (running.length === 0) {
    containers.close();
    throw new StackError(
      `attach is set, and the project "${model.name}" is not running. Start it, or name the running one with project_name.`,
    );
  }
  // What is stopped or paused now is the user's choice, or a job, and stays so.
  containers.all.splice(0, Infinity, ...running);
  const jobs = new Set(declaredJobs(model));
  restoreRecord.add(running);
  containers.beforeAct = (container, verb) => restoreRecord.note(container, verb);
  return new DockerStack({
    engine,
    project: model.name,
    composeFiles: files,
    containers,
    edge: await Edge.open(publishedPorts(model), containers, seed),
    hub: undefined,
    runHelper: undefined,
    jobs,
    up: async () => undefined,
    down: async () => {
      // A job that was still at work when we came must not be run again.
      restoreRecord.remove(running.filter(({ service }) => jobs.has(service)));
      await restoreRecord.giveBack(engine);
    },
  });
}
