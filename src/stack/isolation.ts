import { asBind, isLiveMount, KERNEL_FOLDERS } from "./binds.js";
import type { ComposeModel, ComposeService } from "./compose-model.js";

/** A way in which a service reaches past its stack, and could harm what the user has running. */
export type Escape = { service: string; how: string };

export function escapesOf(model: ComposeModel): Escape[] {
  return Object.entries(model.services).flatMap(([name, service]) =>
    waysOut(model, service).map((how) => ({ service: name, how })),
  );
}

function waysOut(model: ComposeModel, service: ComposeService): string[] {
  const ways: string[] = [];
  for (const key of ["network_mode", "pid", "ipc"] as const) {
    const mode = service[key] ?? "";
    if (key === "network_mode" ? !/^(none|service:.*|)$/.test(mode) : /^(host|container:.*)$/.test(mode))
      ways.push(`has ${key}: ${mode}`);
  }
  for (const { type, source = "", read_only } of (service.volumes ?? []).map((mount) => asBind(model, mount))) {
    const isOnlyLooking = source === "/dev/null" || (read_only && KERNEL_FOLDERS.test(source));
    if (type === "bind" && !isOnlyLooking && isLiveMount(source)) ways.push(`mounts ${source}`);
  }
  if (service.volumes_from?.some((from) => from.startsWith("container:")))
    ways.push("takes the volumes of a container outside the project");
  if (service.external_links?.length) ways.push("has external_links");
  if (service.devices?.length) ways.push("uses the machine's devices");
  if (service.privileged) ways.push("is privileged");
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
    ...networks
      .filter(([, { external }]) => external)
      .map(([key]) => `The external network ${key} is replaced by a private one, with only this stack on it.`),
    ...networks.filter(([, network]) => network.enable_ipv6).map(([key]) => `The network ${key} runs on IPv4 only.`),
    ...Object.entries(model.services)
      .filter(([, service]) => service.extra_hosts?.length)
      .map(
        ([name]) =>
          `${name} has extra_hosts. Those names need no look-up, so they are neither refused nor intercepted.`,
      ),
  ];
}

/** What a new project name alone would leave shared with the user's own stack. */
export function isolatedThings(model: ComposeModel): string[] {
  const { services, networks = {}, volumes = {} } = model;
  const each = (pick: (service: ComposeService) => (string | undefined | false)[]): string[] => [
    ...new Set(
      Object.values(services)
        .flatMap(pick)
        .flatMap((item) => item || []),
    ),
  ];
  const things = {
    "the host ports": each(({ ports = [] }) => ports.map(({ published }) => published)),
    "the container names": each(({ container_name }) => [container_name]),
    "the image tags": each(({ build, image }) => [build && image]),
    "the networks": Object.keys(networks),
    "the volumes": Object.keys(volumes),
    "writes to": each(({ volumes: mounts = [] }) =>
      mounts
        .map((mount) => asBind(model, mount))
        .map(({ type, source = "", read_only }) => type === "bind" && !read_only && !isLiveMount(source) && source),
    ),
  };
  return Object.entries(things).flatMap(([kind, names]) => (names.length > 0 ? [`${kind} ${names.join(", ")}`] : []));
}
