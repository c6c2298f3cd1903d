import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type ServiceLog, StackError } from "../../core/errors.ts";
import type { ComposeModel } from "./compose-model.ts";
import { type Container, type Containers, isDownForGood, isUp } from "./containers.ts";

/** It reads what the engine's events have told us, and asks the engine nothing. */
const LOOK_MS = 10;

/** Whether starting takes more than the engine's part: Compose runs hooks and providers, and copies in what has no file. */
export function needsCompose({ services, secrets, configs }: ComposeModel): boolean {
  return (
    Object.values(services).some(({ pre_start, post_start, provider }) => pre_start ?? post_start ?? provider) ||
    [...Object.values(secrets ?? {}), ...Object.values(configs ?? {})].some(({ file }) => !file)
  );
}

/** Starts each service the moment that its `depends_on` is met. Compose would look only twice a second. */
export async function startInOrder(
  model: ComposeModel,
  containers: Containers,
  cancel: AbortSignal,
  onHealthy: (container: Container) => Promise<void>,
): Promise<void> {
  const failed = new AbortController();
  const signal = AbortSignal.any([cancel, failed.signal]);
  const tasks = new Map<string, Promise<unknown>>();
  const shared = <T>(key: string, task: () => Promise<T>): Promise<T> => {
    if (!tasks.has(key)) tasks.set(key, task());
    return tasks.get(key) as Promise<T>;
  };

  const obstacles = (service: string, condition: string): Promise<(string | undefined)[]> =>
    shared(`${service} ${condition}`, async () => {
      await start(service);
      return Promise.all(
        containers.of(service).map((container) => obstacleOf(containers, container, condition, signal, onHealthy)),
      );
    });
  const start = (service: string): Promise<void> =>
    shared(service, async () => {
      await Promise.all(
        Object.entries(model.services[service]?.depends_on ?? {}).map(async ([needed, { condition, required }]) => {
          const obstacle = (await obstacles(needed, condition)).find(Boolean);
          if (!obstacle || required === false) return;
          throw new StackError(`${service} could not start, since it depends on ${needed}, which ${obstacle}.`, {
            logs: containers.of(needed).flatMap(lastCheck),
          });
        }),
      );
      signal.throwIfAborted();
      await containers
        .act(service, "start", ({ now }) => !now.State.Running)
        .catch((cause: unknown) => {
          throw new StackError(`${service} could not start. ${messageOf(cause)}`, { cause });
        });
    });

  try {
    await Promise.all(Object.keys(model.services).map(start));
  } finally {
    failed.abort();
    // A container that started after the stack's removal had begun would be left behind.
    await Promise.allSettled(tasks.values());
  }
}

/** Waits until the container meets the condition, or says why it never will. */
async function obstacleOf(
  containers: Containers,
  container: Container,
  condition: string,
  signal: AbortSignal,
  onHealthy: (container: Container) => Promise<void>,
): Promise<string | undefined> {
  const isJob = condition === "service_completed_successfully";
  if (!isJob && condition !== "service_healthy") return undefined;
  for (;;) {
    await containers.settled();
    const { ExitCode, Health } = container.now.State;
    // A service that has crashed is our caller's to report, or to start again.
    if (isDownForGood(container) && (isJob || ExitCode === 0))
      return isJob && ExitCode === 0 ? undefined : `exited with code ${ExitCode}`;
    if (!isJob && isUp(container)) {
      if (Health?.Status === "healthy") return onHealthy(container).then(() => undefined);
      if (!Health) return "has no health check";
      if (Health.Status === "unhealthy") return "is unhealthy";
    }
    await sleep(LOOK_MS, undefined, { signal });
  }
}

function lastCheck({ service, now }: Container): ServiceLog[] {
  const output = now.State.Health?.Log?.at(-1)?.Output.trim();
  return output ? [{ service: `health check of ${service}`, lines: output.split("\n") }] : [];
}
