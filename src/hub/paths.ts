import type { LinkEnds } from "../core/target.ts";
import { areNeighbours, type Directory, type PeerPlace } from "./directory.ts";

export type NetworkPath = { caller: PeerPlace; callee: PeerPlace };

/** Every way that a link's traffic can take: each container of the caller to each of the callee, on each network that they share. */
export function pathsOf({ from, to }: LinkEnds, directory: Directory): NetworkPath[] {
  const placesOf = (service: string): PeerPlace[] =>
    directory.peers
      .filter((peer) => peer.service === service)
      .flatMap((peer) => peer.endpoints.map((endpoint) => ({ peer, endpoint })));
  return placesOf(from).flatMap((caller) =>
    placesOf(to)
      .filter((callee) => callee.peer !== caller.peer && areNeighbours(caller.endpoint, callee.endpoint))
      .map((callee) => ({ caller, callee })),
  );
}
