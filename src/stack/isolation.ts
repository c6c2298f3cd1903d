import { statSync } from "node:fs";
import { type ComposeModel, type ComposeService, literal } from "./compose-model.js";

const SOCKET_FOLDERS = /^\/(var\/?|run\/?|var\/run\/?|run\/user\/.*|(var\/)?run\/(docker|containerd|podman).*)?$/;
const KERNEL_FOLDERS = /^\/(proc|sys|dev)(\/|$)/;

/** A way in which a service reaches past its stack, and could harm what the user has running. */
export type Escape = { service: string; how: string };

export function escapesOf(model: ComposeModel): Escape[] {
  return Object.entries(model.services).flatMap(([name, service]) => waysOut(service).map((how) => ({ service: name, how })));
}

/** No copy can stand in for these: a socket, a device, or a folder of them. */
export function isLiveMount(source: string): boolean {
  const stats = statSync(source, { throwIfNoEntry: false });
  return source.endsWith(".sock") || SOCKET_FOLDERS.test(source) || KERNEL_FOLDERS.test(source) || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}

function waysOut(service: ComposeService): string[] {
  const ways: string[] = [];
  for (const key of ["network_mode", "pid", "ipc"] as const) {
    const mode = service[key] ?? "";
    if (mode === "host" || mode.startsWith("container:")) ways.push(`has ${key}: ${mode}`);
  }
  for (const { type, source = "", read_only } of service.volumes ?? []) {
    const isOnlyLooking = source === "/dev/null" || (read_only && KERNEL_FOLDERS.test(source));
    if (type === "bind" && !isOnlyLooking && isLiveMount(literal(source))) ways.push(`mounts ${literal(source)}`);
  }
  if (service.volumes_from?.some((from) => from.startsWith("container:"))) ways.push("takes the volumes of a container outside the project");
  if (service.external_links?.length) ways.push("has external_links");
  if (service.devices?.length) ways.push("uses the machine's devices");
  if (service.use_api_socket) ways.push("has use_api_socket");
  if (service.provider) ways.push("is run by a provider outside Docker");
  return ways;
}

/** Where a private stack differs from the user's own in a way that they may notice. */
export function isolationNotes(model: ComposeModel): string[] {
  const volumes = Object.entries(model.volumes ?? {}).filter(([, volume]) => volume.external);
  const networks = Object.entries(model.networks ?? {});
  return [
    ...volumes.map(([key]) => `The external volume ${key} is replaced by an empty one, so that your data is safe.`),
    ...networks.filter(([, { external }]) => external).map(([key]) => `The external network ${key} is replaced by a private one, with only this stack on it.`),
    ...networks.filter(([, network]) => network.enable_ipv6).map(([key]) => `The network ${key} runs on IPv4 only.`),
    ...Object.entries(model.services)
      .filter(([, service]) => service.extra_hosts?.length)
      .map(([name]) => `${name} has extra_hosts. Those names need no look-up, so they are neither refused nor intercepted.`),
  ];
}

/** What a new project name alone would leave shared with the user's own stack. */
export function isolatedThings({ services, networks = {}, volumes = {} }: ComposeModel): string[] {
  const each = (pick: (service: ComposeService) => (string | undefined | false)[]): string[] => [...new Set(Object.values(services).flatMap(pick).flatMap((item) => item || []))];
  const things = {
    "the host ports": each(({ ports = [] }) => ports.map(({ published }) => published)),
    "the container names": each(({ container_name }) => [container_name]),
    "the image tags": each(({ build, image }) => [build && image]),
    "the networks": Object.keys(networks),
    "the volumes": Object.keys(volumes),
    "writes to": each(({ volumes: mounts = [] }) => mounts.map(({ type, source = "", read_only }) => type === "bind" && !read_only && !isLiveMount(literal(source)) && literal(source))),
  };
  return Object.entries(things).flatMap(([kind, names]) => (names.length > 0 ? [`${kind} ${names.join(", ")}`] : []));
}
