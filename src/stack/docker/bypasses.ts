import { StackError } from "../../core/errors.ts";
import { Containers, isUp } from "./containers.ts";
import { Edge } from "./edge.ts";
import type { HelperContainer } from "./helper-container.ts";
import { HubClient } from "./hub-client.ts";
import { ownerOf } from "./sidecars.ts";

const PRINT_SOCKETS = `const tried = (read) => { try { return read(); } catch { return []; } };
for (const pid of fs.readdirSync("/proc").filter(Number))
  for (const fd of tried(() => fs.readdirSync("/proc/" + pid + "/fd")))
    console.log(tried(() => fs.readlinkSync("/proc/" + pid + "/fd/" + fd)));`;

/** The links that do not pass through the hub. */
export async function bypassesOf({
  hub,
  runHelper,
  containers,
  edge,
}: {
  hub?: HubClient;
  runHelper?: HelperContainer;
  containers: Containers;
  edge: Edge;
}): Promise<string[]> {
  if (!hub || !runHelper) return [];
  const { all } = containers;
  const sharing = all.filter(
    (container) =>
      container.now.HostConfig.NetworkMode === "host" ||
      ownerOf(all, container) ||
      all.some((other) => ownerOf(all, other) === container),
  );
  // A network namespace's table does not say whose each socket is. Only the open files of a container's own processes do.
  const inodes = await Promise.all(
    sharing.filter(isUp).map(async ({ id }): Promise<[string, number[]]> => {
      const access = { PidMode: `container:${id}`, CapAdd: ["SYS_PTRACE", "DAC_READ_SEARCH"] };
      // If it has just stopped, or the engine forbids this, its links go unnamed, which is no reason to end the run.
      const files = await runHelper(PRINT_SOCKETS, [], access).catch((error: unknown) =>
        error instanceof StackError ? "" : Promise.reject(error as Error),
      );
      return [id, [...files.matchAll(/^socket:\[(\d+)\]$/gm)].map(([, inode]) => Number(inode))];
    }),
  );
  const calledPorts = edge.ports.flatMap(({ link, hostPort }) =>
    link.traffic.connections > 0 ? (hostPort ?? []) : [],
  );
  return hub.call("bypasses", { inodes: Object.fromEntries(inodes), calledPorts });
}
