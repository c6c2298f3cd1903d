import { setTimeout as sleep } from "node:timers/promises";
import type { Container, Inspected } from "./containers.ts";
import type { Engine } from "./engine.ts";
import { execIn } from "./exec.ts";
import type { HubClient } from "./hub-client.ts";

const PORT_POLL_MS = 20;
const LEAST_REST_MS = 50;
const DOCKER_TIMEOUT_MS = 30_000;

/** A check that kills its own container is how that service recovers, so its pace is never ours to change. */
export function killsItsContainer(test: string[] | undefined): boolean {
  return /\b(p?kill|reboot)/.test(String(test));
}

/** The container's health check as a command, if we may run it ourselves. */
export function checkCommand({ Healthcheck, Shell }: Inspected["Config"]): string[] | undefined {
  const [form, ...words] = Healthcheck?.Test ?? [];
  if (killsItsContainer(words)) return undefined;
  return form === "CMD" ? words : form === "CMD-SHELL" ? [...(Shell ?? ["/bin/sh", "-c"]), ...words] : undefined;
}

/**
 * A check alone can pass too soon: `pg_isready` does while the first boot's scripts run, and RabbitMQ's `ping` before its
 * listeners are up. So a container must also take other containers' calls, on every TCP port that it exposes.
 */
export function isOpenForCalls({ ExposedPorts }: Inspected["Config"], tcpPorts: number[]): boolean {
  const exposed = Object.keys(ExposedPorts ?? {}).filter((port) => port.endsWith("/tcp"));
  return tcpPorts.length > 0 && exposed.every((port) => tcpPorts.includes(parseInt(port)));
}

/** Runs the container's own health check without waiting for Docker's interval, until it passes (true) or `signal` ends it. */
export async function passesEarly(
  engine: Engine,
  hub: HubClient,
  container: Container,
  signal: AbortSignal,
): Promise<boolean> {
  const { Config } = container.now;
  const command = checkCommand(Config);
  if (!command) return false;
  const timeoutMs = (Config.Healthcheck?.Timeout ?? 0) / 1e6 || DOCKER_TIMEOUT_MS;
  while (!isOpenForCalls(Config, await hub.call("tcpPorts", container.id)))
    await sleep(PORT_POLL_MS, undefined, { signal });
  for (const sinceMs = performance.now(); ;) {
    const triedAtMs = performance.now();
    const tried = await execIn(engine, container, command, {}, signal);
    if (tried?.exitCode === 0 && performance.now() - triedAtMs < timeoutMs) return true;
    // Each try is a new process, and a service that is still booting needs the CPU.
    await sleep(LEAST_REST_MS + (performance.now() - sinceMs) / 4, undefined, { signal });
  }
}
