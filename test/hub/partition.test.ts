// The kernel is played by mocks here. test/docker/link-faults.test.ts has the real one.
import { beforeEach, expect, test, vi } from "vitest";
import { Partitions } from "../../src/hub/partition.ts";
import type { NetworkPath } from "../../src/hub/paths.ts";
import type { Placed } from "../../src/hub/placed.ts";
import type { SocketRow } from "../../src/core/socket-table.ts";
import { Link } from "../../src/relay/link.ts";

const kernel = vi.hoisted(() => ({
  dropped: {} as Record<number, number> | undefined,
  sockets: [] as SocketRow[],
  reads: 0,
}));
vi.mock("../../src/hub/packet-counter.ts", () => ({
  countPackets: async (_chain: string, { port }: { port: number }) =>
    kernel.dropped && { count: async () => kernel.dropped?.[port] ?? 0, remove: async () => undefined },
}));
vi.mock("../../src/hub/ip.ts", () => ({ ip: async (): Promise<string> => "" }));
vi.mock("../../src/hub/sockets.ts", () => ({
  readSockets: async (): Promise<SocketRow[]> => ((kernel.reads += 1), kernel.sockets),
}));

const PATH = {
  caller: { peer: { pid: 1 }, endpoint: { address: "10.0.0.2", shadows: ["10.0.0.12"] } },
  callee: { peer: { pid: 2 }, endpoint: { address: "10.0.0.3", shadows: ["10.0.0.13"] } },
} as unknown as NetworkPath;

let partitions: Partitions;
beforeEach(() => {
  partitions = new Partitions();
  Object.assign(kernel, { dropped: {}, sockets: [], reads: 0 });
});

function place(port: number): Promise<Placed> {
  return partitions.place(new Link(`api -> db:${port}`, 1), { from: "api", to: "db", port, protocol: "tcp" }, [PATH]);
}

async function lift(placed: Placed): Promise<number> {
  return (await placed.lift("release")).connections;
}

test("drops count for their own partition, and not for another", async () => {
  const [busy, quiet] = [await place(5432), await place(9187)];
  kernel.dropped = { 5432: 2 };
  expect([await lift(busy), await lift(quiet)]).toEqual([1, 0]);
});

test("where drops are not counted, a connect that timed out counts only for its own partition", async () => {
  kernel.dropped = undefined;
  const [busy, quiet] = [await place(5432), await place(9187)];
  kernel.sockets = [
    {
      protocol: "tcp",
      isListening: false,
      address: "10.0.0.2",
      port: 40_000,
      remoteAddress: "10.0.0.13",
      remotePort: 5432,
      unsentBytes: 1,
    },
  ];
  await vi.waitUntil(() => kernel.reads >= 2, 20_000);
  kernel.sockets = [];
  expect([await lift(quiet), await lift(busy)]).toEqual([0, 1]);
});
