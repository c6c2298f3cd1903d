import type { ConnectionOptions } from "node:tls";
import type { Clock } from "../core/clock.ts";
import type { Config } from "../core/config.ts";
import type { Emit } from "../core/events.ts";
import type { Violation } from "../core/failure.ts";
import { Flow } from "../core/flow.ts";
import type { PublishedPort } from "../core/link-pattern.ts";
import { findPort } from "../core/ports.ts";
import type { Profile } from "../core/profile.ts";
import type { ServiceOutline } from "../plan/stores.ts";
import type { Stack } from "../stack/stack.ts";
import type { Access } from "../workload/client.ts";
import { HostPorts } from "../workload/host-ports.ts";
import { Secrets } from "../workload/secrets.ts";

const LEAST_RECOVERY_S = 30;

/** What every stack of a run shares. The first one fills in `profile`, `jobs`, and what the config left open. */
export type RunContext = {
  config: Config;
  configFile: string | null;
  flow: Flow;
  profile: Profile;
  /** Services that were seen to run once and finish. */
  jobs?: string[];
  /** Some request outside `setup` has worked, with a 2xx or 3xx if it is HTTP. */
  hasSuccess: boolean;
  /** What the Compose file says of each service. */
  services: Record<string, ServiceOutline>;
  /** Where `base_url` is chosen from, if the config has none. */
  frontCandidates: PublishedPort[];
  /** The config's folder. */
  dir: string;
  env: NodeJS.ProcessEnv;
  variables: Record<string, string>;
  hostPorts: HostPorts | undefined;
  tls: ConnectionOptions;
  secrets: Secrets;
  clock: Clock;
  emit: Emit;
  signal: AbortSignal;
};

/** How a list of steps is run. */
export type TrialOptions = {
  /** Allow for a starved machine in every wait, and not only in one for a boot. */
  isFair?: boolean;
  /** Told of each failed attempt. True gives up before the time is out. */
  onFailing?(violation: Violation, failingForS: number): boolean;
};

/** Three times a warm start, within bounds. */
export function recoveryTimeoutS({ recovery_timeout, startup_timeout }: Config, warmStartS: number = 0): number {
  return Math.min(startup_timeout, recovery_timeout ?? Math.max(LEAST_RECOVERY_S, Math.ceil(3 * warmStartS)));
}

/** Points the user's addresses and commands at one stack. */
export function accessTo(stack: Stack, context: RunContext): Access {
  const { config, dir, env, variables, tls, secrets, clock, signal, hostPorts } = context;
  const { ports, connect } = stack;
  const named = {
    ...stack.variables,
    ...Object.fromEntries(ports.map((port) => [portVariable(port), String(port.localPort)])),
  };
  const baseUrlHere = (): string | undefined => {
    const url = config.base_url ? new URL(config.base_url) : undefined;
    const front = url && findPort(ports, url);
    return (
      front &&
      `${url.protocol}//${url.hostname === "localhost" ? "localhost" : "127.0.0.1"}:${front.localPort}${url.pathname.replace(/\/$/, "")}`
    );
  };
  return {
    baseUrl: () => config.base_url ?? "",
    network: { ports, allowHosts: config.allow_hosts, tls, connect },
    host: {
      cwd: dir,
      env: () => ({ ...env, ...named, CHAOS_BASE_URL: baseUrlHere() ?? env.CHAOS_BASE_URL }),
      hold: async (name) => hostPorts?.hold(name, ports, signal),
    },
    exec: (service, command, commandEnv, stop) => stack.exec(service, command, commandEnv, stop),
    // A command that was aimed at the private stack names its ports and its project by these.
    variables: { ...named, ...variables },
    secrets,
    clock,
    signal,
  };
}

export function portVariable({ service, port }: { service: string; port: number }): string {
  return `CHAOS_PORT_${service.toUpperCase().replace(/\W/g, "_")}_${port}`;
}
