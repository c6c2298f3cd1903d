import { type ComposeModel, literal } from "./compose-model.ts";

type Table = Record<string, unknown>;

const SIZES = ["mem_limit", "mem_reservation", "mem_swappiness", "memswap_limit", "shm_size"];

/** Compose prints some values in a form that it refuses, or reads as something else. This gives them the form that it takes. */
export function readable(printed: ComposeModel): ComposeModel {
  const model = withPlainKeys(printed) as ComposeModel;
  for (const service of Object.values(model.services ?? {}) as Table[]) {
    const build = service.build as Table | undefined;
    for (const part of build ? [service, build] : [service]) {
      mendUlimits(part);
      // A size is printed as a string, in which no sign is allowed.
      for (const key of SIZES) if (Number(part[key]) < 0) part[key] = Number(part[key]);
    }
    if (build?.ssh) build.ssh = (build.ssh as string[]).map((key) => key.replace(/^([^=:]+): /, "$1="));
    mendBlkio(service);
    mendDeviceCounts(service);
  }
  for (const config of Object.values(model.configs ?? {}) as Table[])
    if (!config.file && !config.environment && !config.external) config.content ??= "";
  return model;
}

/** `$` is doubled everywhere, and only values are undoubled when read. */
function withPlainKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withPlainKeys);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [literal(key), withPlainKeys(inner)]));
}

/** A limit of 0 is left out. */
function mendUlimits(part: Table): void {
  const limits = (part.ulimits ?? {}) as Record<string, number | Table>;
  for (const [name, limit] of Object.entries(limits))
    if (typeof limit === "object") limits[name] = { soft: 0, hard: 0, ...limit };
}

/** The keys of each device are printed with a capital. */
function mendBlkio(service: Table): void {
  const config = (service.blkio_config ?? {}) as Table;
  for (const [kind, devices] of Object.entries(config))
    if (Array.isArray(devices) && !kind.startsWith("x-"))
      config[kind] = devices.map((device: Table) =>
        Object.fromEntries(Object.entries(device).map(([key, value]) => [key.toLowerCase(), value])),
      );
}

/** A count of 0 is left out, and no count means all. */
function mendDeviceCounts(service: Table): void {
  const deploy = service.deploy as { resources?: { reservations?: { devices?: Table[] } } } | undefined;
  for (const device of deploy?.resources?.reservations?.devices ?? []) if (!device.device_ids) device.count ??= 0;
}
