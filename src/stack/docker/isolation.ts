import { asBind, isLiveMount } from "./binds.ts";
import { type ComposeModel, type ComposeService, onHostNetwork } from "./compose-model.ts";
import { escapesOf } from "./escapes.ts";
import { hostsOf } from "./extra-hosts.ts";
import { fixedNetworks } from "./subnets.ts";

/** Where a private stack differs from the user's own in a way that they may notice. */
export function isolationNotes(model: ComposeModel, allowHosts: string[]): string[] {
  const external = (things: Record<string, { external?: boolean }> = {}): string[] =>
    Object.keys(things).filter((key) => things[key]!.external);
  const hostNames = new Set(Object.keys(model.services).flatMap((name) => hostsOf(model, name, allowHosts).hostNames));
  return [
    ...external(model.volumes).map(
      (key) =>
        `The external volume ${key} is copy-on-write, so that your data is safe. If it is missing, or not on this machine, it starts empty.`,
    ),
    ...external(model.networks).map(
      (key) => `The external network ${key} is replaced by a private one, with only this stack on it.`,
    ),
    ...fixedNetworks(model).map(
      (key) =>
        `The network ${key} has fixed addresses, so there is one lane. If they are in use, they move, in the Compose file but in no other.`,
    ),
    ...[...hostNames].map(
      (name) =>
        `${name} leads to this stack's published ports only. To reach what else runs on this machine, list it under allow_hosts.`,
    ),
    ...escapesOf(model).flatMap(({ service, how, isHostNetwork }) =>
      isHostNetwork ? [] : `${service} ${how}, so there is one lane.`,
    ),
    ...onHostNetwork(model).map(
      (name) =>
        `${name} is on the host's network, so there is one lane. Its traffic gets no link faults, and outside hosts are not refused to it.`,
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
    "the host ports":
      onHostNetwork(model).length > 0 ? [] : each(({ ports = [] }) => ports.map(({ published }) => published)),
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
