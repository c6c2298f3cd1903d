import { isLiveMount, isOnlyLooking, socketsIn } from "./binds.ts";
import { type ComposeModel, type ComposeMount, onHostNetwork } from "./compose-model.ts";
import type { Machine } from "./machine.ts";
import { planMounts } from "./mounts.ts";
import { publishedPorts } from "./published.ts";

/** A way in which a service reaches past its stack. */
export type Escape = {
  service: string;
  how: string;
  /** Set if the way is the host's network. */
  isHostNetwork?: boolean;
  /** Set if all that it reaches is this path, which may be the engine's socket. */
  path?: string;
};

const MOST_NAMED = 5;

export function escapesOf(model: ComposeModel): Escape[] {
  return Object.entries(planMounts(model).mounts).flatMap(([name, mounts]) =>
    waysOut(model, name, mounts).map((way) => ({ service: name, ...way })),
  );
}

/** Why the stack must not start on this machine now. The services in `allowed` are the user's own risk. */
export function escapeRefusals(model: ComposeModel, machine: Machine, allowed: string[]): string[] {
  const refusals = escapesOf(model)
    .filter(({ service }) => !allowed.includes(service))
    .map(
      (escape) =>
        `${escape.service} ${escape.how}, ${harmOf(escape, machine)}. Leave it out with \`up\`, or if it can do no harm here, list it under allow_unisolated.`,
    );
  return [...refusals, ...portClashes(model, machine.ports ?? [])];
}

/** With a service on the host's network the stack keeps its ports, and our requests would go to whatever has them. */
export function portClashes(model: ComposeModel, portsInUse: number[]): string[] {
  const [service] = onHostNetwork(model);
  const clashes = new Set(
    publishedPorts(model).flatMap(({ hostPort = 0 }) => (portsInUse.includes(hostPort) ? [hostPort] : [])),
  );
  return service && clashes.size > 0
    ? [
        `${service} is on the host's network, so the stack needs its own ports, and something else listens on ${[...clashes].join(", ")}. Stop that, or if it is this stack, set attach: true to test it in place.`,
      ]
    : [];
}

function harmOf({ isHostNetwork, path }: Escape, { engine }: Machine): string {
  if (isHostNetwork)
    return "where its traffic does not pass the hub, so we cannot keep it from outside hosts or from what runs on this machine";
  if (path === undefined || path !== engine?.socket) return "which a private stack cannot isolate";
  const running = engine.containers.map((name) => `container ${name}`);
  const named = running.slice(0, MOST_NAMED).join(", ") + (running.length > MOST_NAMED ? ", ..." : "");
  return running.length > 0
    ? `so it could reach what you have running (${named}), and your images and volumes`
    : "so it could change or remove your stopped containers, images and volumes";
}

/** `mounts` are as planned, so those that are still binds lead to the machine itself. */
function waysOut(model: ComposeModel, name: string, mounts: ComposeMount[]): Omit<Escape, "service">[] {
  const service = model.services[name]!;
  const { network_mode: mode = "", cap_add: capabilities = [] } = service;
  const paths = mounts
    .filter((mount) => mount.type === "bind" && !isOnlyLooking(mount))
    .flatMap(({ source = "" }) => (isLiveMount(source) ? source : socketsIn(source)));
  const others = [
    ...(["pid", "ipc"] as const).map(
      (key) => /^(host|container:.*)$/.test(service[key] ?? "") && `has ${key}: ${service[key]}`,
    ),
    mode.startsWith("container:") && `has network_mode: ${mode}`,
    capabilities.some((added) => /(NET_ADMIN|ALL)$/i.test(added)) &&
      onHostNetwork(model).includes(name) &&
      "may change the host's network",
    service.volumes_from?.some((from) => from.startsWith("container:")) &&
      "takes the volumes of a container outside the project",
    service.devices?.length && "uses the machine's devices",
    service.privileged && "is privileged",
    service.use_api_socket && "has use_api_socket",
    Boolean(service.provider) && "is run by a provider outside Docker",
  ];
  return [
    ...(mode === "host" ? [{ how: "has network_mode: host", isHostNetwork: true }] : []),
    ...paths.map((path) => ({ how: `mounts ${path}`, path })),
    ...others.flatMap((how) => (how ? [{ how }] : [])),
  ];
}
