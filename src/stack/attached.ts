import { StackError } from "../model/errors.js";
import { Containers, isUp } from "./containers.js";
import { Edge } from "./edge.js";
import type { Engine } from "./engine.js";
import { declaredJobs, type Project } from "./project.js";
import { publishedPorts } from "./published.js";
import { Stack } from "./stack.js";

/** The project that the user already has running. We make nothing in it, and remove nothing. */
export async function attachStack(engine: Engine, { model, files }: Project, seed: number): Promise<Stack> {
  const containers = await Containers.follow(engine, model.name);
  const running = containers.all.filter((container) => isUp(container) && container.service in model.services);
  if (running.length === 0) {
    containers.close();
    throw new StackError(
      `attach is set, and the project "${model.name}" is not running. Start it, or name the running one with project_name.`,
    );
  }
  // What is stopped now is the user's choice, or a job, and stays stopped.
  containers.all.splice(0, Infinity, ...running);
  const stack: Stack = new Stack({
    engine,
    project: model.name,
    composeFiles: files,
    containers,
    edge: await Edge.open(publishedPorts(model), containers, seed),
    hub: undefined,
    jobs: new Set(declaredJobs(model)),
    up: async () => undefined,
    down: async () => {
      for (const service of stack.services) {
        await stack.unpause(service);
        await stack.start(service);
      }
    },
  });
  return stack;
}
