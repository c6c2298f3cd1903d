import { existsSync, readFileSync, realpathSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { StackError } from "../../core/errors.ts";
import { parseSockets } from "../../core/socket-table.ts";
import { kernelAddress } from "../../core/subnet.ts";
import { Engine } from "./engine.ts";
import { COMPOSE_PROJECT_LABEL, RUN_LABEL } from "./labels.ts";

/** What runs here beside a stack of ours. A part is unset if we cannot tell. */
export type Machine = {
  ports?: number[];
  engine?: { socket: string; containers: string[]; running?: RunningContainer[] };
};
/** `project` and `folder` are Compose's, and `ports` those that it publishes. */
type RunningContainer = { name: string; project?: string; folder?: string; ports: number[] };
type Listed = { Names: string[]; Labels: Record<string, string> | null; Ports: { PublicPort?: number }[] | null };

/** `tidy` comes first, and may remove what should not count. */
export async function surveyMachine(
  env: NodeJS.ProcessEnv,
  tidy: (engine: Engine) => Promise<unknown>,
): Promise<Machine> {
  // That Docker does not answer is for the run to report, and no concern of `validate`.
  const engine = await Engine.connect(env).catch((error: unknown) =>
    error instanceof StackError ? undefined : Promise.reject(error as Error),
  );
  try {
    if (engine) await tidy(engine);
    const listed = (await engine?.call<Listed[]>("GET", "/containers/json")) ?? [];
    const containers = listed.map(({ Names }) => Names[0]!.slice(1)).toSorted();
    const running = listed
      .filter(({ Labels }) => !Labels?.[RUN_LABEL])
      .map(({ Names, Labels, Ports }) => ({
        name: Names[0]!.slice(1),
        project: Labels?.[COMPOSE_PROJECT_LABEL],
        folder: Labels?.[`${COMPOSE_PROJECT_LABEL}.working_dir`],
        ports: (Ports ?? []).flatMap(({ PublicPort }) => PublicPort ?? []),
      }));
    return {
      ports: listeningPorts(),
      engine: engine && { socket: realpathSync(engine.socketPath), containers, running },
    };
  } finally {
    await engine?.close();
  }
}

/** The TCP ports that something on this machine listens on. */
export function listeningPorts(): number[] | undefined {
  if (process.platform !== "linux") return undefined;
  const rows = parseSockets("tcp", kernelTable("tcp") + kernelTable("tcp6"));
  return [...new Set(rows.filter(({ isListening }) => isListening).map(({ port }) => port))].toSorted((a, b) => a - b);
}

/** A network of ours must not hide a range that this machine reaches, such as a VPN's. */
export function routedSubnets(): string[] {
  const local = Object.values(networkInterfaces()).flatMap((held = []) => held.flatMap(({ cidr }) => cidr ?? []));
  const routes = [...kernelTable("route").matchAll(/^\S+\t(\w{8})\t(?:\S+\t){5}(\w{8})\t/gm)].map(
    ([, destination, mask]) => ({
      address: kernelAddress(destination!),
      bits: parseInt(mask!, 16).toString(2).replaceAll("0", "").length,
    }),
  );
  // Anything wider is a default route, or a VPN's stand-in for one.
  return [...local, ...routes.filter(({ bits }) => bits >= 8).map(({ address, bits }) => `${address}/${bits}`)];
}

/** Empty off Linux, and for IPv6 in a kernel that has none. */
function kernelTable(name: string): string {
  const path = `/proc/net/${name}`;
  return existsSync(path) ? readFileSync(path, "latin1") : "";
}
