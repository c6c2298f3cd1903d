import type { Config } from "../core/config.ts";
import { ownRequests } from "../core/scenario-calls.ts";
import { allRequests } from "../core/workload.ts";
import type { ComposeModel } from "../stack/docker/compose-model.ts";
import type { Machine } from "../stack/docker/machine.ts";
import { publishedPorts } from "../stack/docker/published.ts";

const MOST_NAMED = 3;

/** The names of what the config runs on the host, where it can reach whatever the user has running. */
export function hostCommands(config: Config): string[] {
  const requests = [...allRequests(config), ...config.scenarios.flatMap(ownRequests)];
  return [
    ...requests.filter(({ run, service }) => run !== undefined && service === undefined).map(({ name }) => `"${name}"`),
    ...config.scenarios.flatMap(({ load }) => (load && load.tool !== "built-in" ? load.tool : [])),
  ];
}

/** Why those commands must not run on this machine now. `folder` is the project's, which a copy of any name records. */
export function hostCommandRefusals(
  commands: string[],
  model: ComposeModel,
  folder: string,
  machine: Machine,
): string[] {
  const { ports = [], engine } = machine;
  const running = engine?.running ?? [];
  const taken = new Set([...ports, ...running.flatMap((container) => container.ports)]);
  const copies = running.filter((container) => container.project === model.name || container.folder === folder);
  const atRisk = new Set([
    ...copies.map(({ name }) => `container ${name}`),
    ...publishedPorts(model).flatMap(({ hostPort = 0 }) => (taken.has(hostPort) ? `port ${hostPort}` : [])),
  ]);
  if (commands.length === 0 || atRisk.size === 0) return [];
  return [
    `The config runs commands on the host (${some([...new Set(commands)])}), which could reach what you have running (${some([...atRisk])}). Stop that, run the commands in a service with \`service\`, or if they find the stack only through $CHAOS_BASE_URL and its kin, set allow_host_commands: true.`,
  ];
}

function some(names: string[]): string {
  return names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", ..." : "");
}
