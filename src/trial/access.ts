import { delimiter } from "node:path";
import { findPort } from "../model/ports.ts";
import { LOOPBACK } from "../stack/edge.ts";
import type { Stack } from "../stack/stack.ts";
import type { Access } from "../workload/client.ts";
import type { Rules } from "./rules.ts";

/** Points the user's addresses and commands at one stack. */
export function accessTo(
  stack: Stack,
  { config, dir, env, variables, tls, secrets, signal, hostPorts }: Rules,
): Access {
  const { ports } = stack.edge;
  return {
    baseUrl: () => config.base_url ?? "",
    network: { ports, allowHosts: config.allow_hosts, tls },
    host: {
      cwd: dir,
      env: () => ({ ...env, ...stackVariables(stack, config.base_url) }),
      hold: async (name) => hostPorts?.hold(name, ports, signal),
    },
    exec: (service, command, commandEnv, stop) => stack.exec(service, command, commandEnv, stop),
    // A command that was aimed at the private stack names its ports and its project by these.
    variables: { ...stackVariables(stack, undefined), ...variables },
    secrets,
    signal,
  };
}

export function portVariable({ service, port }: { service: string; port: number }): string {
  return `CHAOS_PORT_${service.toUpperCase().replace(/\W/g, "_")}_${port}`;
}

function stackVariables({ edge, project, composeFiles }: Stack, baseUrl: string | undefined): Record<string, string> {
  const variables: Record<string, string> = { COMPOSE_PROJECT_NAME: project };
  if (composeFiles.length > 0)
    Object.assign(variables, { COMPOSE_FILE: composeFiles.join(delimiter), COMPOSE_PATH_SEPARATOR: delimiter });
  for (const door of edge.ports) variables[portVariable(door)] = String(door.localPort);
  const url = baseUrl ? new URL(baseUrl) : undefined;
  const front = url && findPort(edge.ports, url);
  if (url && front)
    variables.CHAOS_BASE_URL = `${url.protocol}//${url.hostname === "localhost" ? "localhost" : LOOPBACK}:${front.localPort}${url.pathname.replace(/\/$/, "")}`;
  return variables;
}
