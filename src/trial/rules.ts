import type { ConnectionOptions } from "node:tls";
import type { Config } from "../model/config.ts";
import type { Miss } from "../model/failure.ts";
import type { Flow } from "../model/flow.ts";
import type { Trace } from "../model/trace.ts";
import type { ComposeModel } from "../stack/compose-model.ts";
import type { Published } from "../stack/published.ts";
import { HostPorts } from "../workload/host-ports.ts";
import type { Secrets } from "../workload/secrets.ts";

const LEAST_RECOVERY_S = 30;

/** What every stack of a run shares. Watching the first one fills in what the config left open. */
export type Rules = {
  config: Config;
  configFile: string | null;
  flow: Flow;
  watched: Trace["watched"];
  /** Where `base_url` is chosen from, if the config has none. */
  frontCandidates: Published[];
  /** Services that were seen to run once and finish. Unset until a stack has been watched. */
  jobs?: string[];
  /** The config's folder. */
  dir: string;
  hostPorts: HostPorts | undefined;
  /** Some request outside `setup` has worked, with a 2xx or 3xx if it is HTTP. */
  hasSuccess: boolean;
  model: ComposeModel;
  env: NodeJS.ProcessEnv;
  variables: Record<string, string>;
  tls: ConnectionOptions;
  secrets: Secrets;
  signal: AbortSignal;
};

/** How a list of actions is run. */
export type Manner = {
  /** Allow for a starved machine when waiting for recovery. */
  isFair?: boolean;
  /** Leave the faults out, and do all else alike. */
  isControl?: boolean;
  /** Leave a burst of users out too. */
  isCalm?: boolean;
  /** Told of each miss after a heal. True gives up before the time is out. */
  onMiss?(miss: Miss, failingForS: number): boolean;
};

/** Three times a warm start, within bounds. */
export function recoveryTimeoutS({ recovery_timeout, startup_timeout }: Config, warmStartS: number = 0): number {
  return Math.min(startup_timeout, recovery_timeout ?? Math.max(LEAST_RECOVERY_S, Math.ceil(3 * warmStartS)));
}
