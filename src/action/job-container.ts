import { UsageError } from "../core/errors.ts";

/** The runner tells an action nothing of `container:`, but mounts its own Node here in a job's container, and only there. */
const MOUNTED_EXTERNALS = "/__e/";

/**
 * Docker gives a job's container a network of its own, from which the engine's published ports are out of reach.
 * Kubernetes gives it the pod's network, which an engine in a sidecar shares, and sets this variable in every container.
 */
export function refuseJobContainer(nodePath: string, env: NodeJS.ProcessEnv): void {
  if (!nodePath.startsWith(MOUNTED_EXTERNALS) || env.KUBERNETES_SERVICE_HOST) return;
  throw new UsageError(
    "This job has a `container:`, so its steps cannot reach the ports that Docker publishes on the runner, and the stack " +
      "cannot be tested. Remove `container:` from the job, or move this step to a job that has none.",
  );
}
