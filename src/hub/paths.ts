import type { LinkEnds } from "../model/target.ts";
import { areNeighbours, type Directory, type Place } from "./directory.ts";

export type Path = { caller: Place; callee: Place };

/** Every way that a link's traffic can take: each container of the caller to each of the callee, on each network that they share. */
export function pathsOf({ from, to }: LinkEnds, directory: Directory): Path[] {
  const placesOf = (service: string): Place[] =>
    directory.peers
      .filter((peer) => peer.service === service)
      .flatMap((peer) => peer.endpoints.map((endpoint) => ({ peer, endpoint })));
  return placesOf(from).flatMap((caller) =>
    placesOf(to)
      .filter((callee) => callee.peer !== caller.peer && areNeighbours(caller.endpoint, callee.endpoint))
      .map((callee) => ({ caller, callee })),
  );
}
