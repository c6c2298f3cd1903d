// A sidecar is a container with `network_mode: service:NAME`. It joins its owner's network namespace as it starts.
import type { Container } from "./containers.ts";

type Seen = Pick<Container, "id" | "now">;

export function ownerOf<T extends Seen>(all: T[], { now }: T): T | undefined {
  return all.find(({ id }) => now.HostConfig.NetworkMode === `container:${id}`);
}

/** An owner that starts again gets a new namespace, and Docker leaves its sidecars in the old one, with no network. */
export function strandedSidecars<T extends Seen>(all: T[]): { sidecar: T; owner: T }[] {
  const startedAtMs = ({ now }: T): number => Date.parse(now.State.StartedAt);
  return all.flatMap((sidecar) => {
    const owner = sidecar.now.State.Running ? ownerOf(all, sidecar) : undefined;
    return owner && owner.now.HostConfig.NetworkMode !== "host" && startedAtMs(owner) > startedAtMs(sidecar)
      ? [{ sidecar, owner }]
      : [];
  });
}

/** For a failure that nothing in the app's own code would explain. */
export function sidecarEvidence(all: Container[]): string[] {
  return strandedSidecars(all).map(
    ({ sidecar, owner }) =>
      `${sidecar.service} shares the network of ${owner.service}, and lost it when ${owner.service} started again: Docker does not reconnect a sidecar until it restarts too`,
  );
}
