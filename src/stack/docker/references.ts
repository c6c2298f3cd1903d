import { type ComposeModel, type ComposeService, mapServices } from "./compose-model.ts";

const SHARED = ["network_mode", "pid", "ipc"] as const;

/**
 * A file may name containers and networks as Docker knows them, which in a private stack would be the user's own.
 * This has it name its own services and networks instead, wherever that means the same.
 */
export function withOwnReferences(model: ComposeModel): ComposeModel {
  const networks = { ...model.networks };
  const serviceOf = (container: string): string | undefined =>
    Object.entries(model.services).find(
      ([name, { container_name = `${model.name}-${name}-1` }]) => container_name === container,
    )?.[0];
  /** `CONTAINER:REST` as `SERVICE:REST`, if that container is one of the project's. */
  const resolved = (reference: string): string | undefined => {
    const [container = "", ...rest] = reference.split(":");
    const name = serviceOf(container);
    return name && [name, ...rest].join(":");
  };

  const own = mapServices(model, (given) => {
    const service: ComposeService = { ...given, external_links: undefined };
    const ownService = (mode: string): string | undefined => {
      const reference = mode.startsWith("container:") ? resolved(mode.slice("container:".length)) : undefined;
      const [name] = reference?.split(":") ?? [];
      if (name)
        service.depends_on = { [name]: { condition: "service_started", required: true }, ...service.depends_on };
      return reference;
    };

    for (const key of SHARED) {
      const name = ownService(service[key] ?? "");
      if (name) service[key] = `service:${name}`;
    }
    service.volumes_from &&= service.volumes_from.map((from) => ownService(from) ?? from);
    // A link to any other container is only a name, and on a private network it has nothing to lead to.
    for (const link of given.external_links ?? [])
      service.links = [...(service.links ?? []), ...[resolved(link) ?? []].flat()];

    const mode = service.network_mode === "default" ? "bridge" : service.network_mode;
    if (!mode || /^(host$|none$|service:|container:)/.test(mode)) return service;
    const key = Object.keys(networks).find((known) => networks[known]!.name === mode) ?? `docker-${mode}`;
    networks[key] ??= { name: mode, external: true };
    return { ...service, network_mode: undefined, networks: { [key]: null } };
  });
  return { ...own, networks };
}
