import { readFileSync } from "node:fs";
import { HOST_GATEWAY, MACHINE_NAME, type OpenHosts } from "../core/hub.ts";
import { Border } from "./border.ts";
import { readCounts } from "./connection-counts.ts";
import type { Directory } from "./directory.ts";
import { makeGate } from "./gate.ts";
import { OutsideCalls } from "./outside-calls.ts";

/** All that the hub knows of the outside. `machine` holds the addresses that Docker gives for `host-gateway`. */
export type Outside = { border: Border; calls: OutsideCalls; machine: string[] };

/** Closes the outside, but for the open hosts. */
export async function closeOutside(directory: Directory, openHosts: OpenHosts): Promise<Outside> {
  const { networks, peers } = directory;
  const ownPorts = new Set(peers.flatMap(({ published }) => published.map(({ hostPort }) => hostPort)));
  const gate = await makeGate(networks, [...ownPorts]);
  const calls = new OutsideCalls(directory, gate.isCounting ? readCounts : undefined);
  const machine = machineAddresses();
  // A container finds these in its /etc/hosts, so no look-up will tell us of them.
  const fixed = peers.flatMap((peer) =>
    peer.openHosts.flatMap(([name, address]) => {
      const addresses = address === HOST_GATEWAY ? machine : [address];
      calls.noteAnswer(peer, name, addresses);
      return addresses;
    }),
  );
  const border = new Border(gate, openHosts, fixed);
  await border.apply();
  return { border, calls, machine };
}

function machineAddresses(): string[] {
  return readFileSync("/etc/hosts", "latin1")
    .split("\n")
    .map((line) => line.split(/\s+/))
    .flatMap(([address, name]) => (name === MACHINE_NAME ? address! : []));
}
