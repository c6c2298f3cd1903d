import { isIpv6 } from "../core/subnet.ts";
import type { LinkEnds } from "../core/target.ts";
import type { Hit } from "../core/trace.ts";
import type { Link } from "../relay/link.ts";
import { ip } from "./ip.ts";
import { countPackets } from "./packet-counter.ts";
import type { NetworkPath } from "./paths.ts";
import type { Placed } from "./placed.ts";
import { readSockets } from "./sockets.ts";

/** The rule that delivers packets for our own addresses starts out first, where no drop could come before it. */
const LOCAL_PREFERENCE = 30_000;
const LOOK_EVERY_MS = 200;

/** Has the hub's kernel drop a link's packets, so that connects time out and keep-alives go unanswered at both ends. */
export class Partitions {
  /** By family. */
  readonly #roomMade = new Map<string, Promise<unknown>>();
  #count = 0;

  async place(link: Link, ends: LinkEnds, paths: NetworkPath[]): Promise<Placed> {
    const families = new Set(paths.map(familyOf));
    for (const family of families) await this.#makeRoom(family);

    // The kernel refuses a rule that it has already, so each partition has a preference of its own.
    const preference = String(1 + (this.#count++ % (LOCAL_PREFERENCE - 1)));
    const rules = paths.flatMap((path) =>
      selectors(ends, path).map((selector) => ({
        family: familyOf(path),
        words: `pref ${preference} ${selector} blackhole`.split(" "),
      })),
    );
    const inRelay = link.add({ type: "partition" });
    for (const { family, words } of rules) await ip(family, "rule", "add", ...words);
    const dropped = await countPackets(`PARTITION-${preference}`, ends, paths);

    // Packets do not tell how many connections were hit, so we look at what the caller has sent and had no acknowledgement for.
    const stuckBytes = new Map<string, number>();
    const look = async (): Promise<void> => {
      for (const [socket, bytes] of await stuckSockets(ends, paths)) stuckBytes.set(socket, bytes);
    };
    // A connect that has timed out leaves no socket behind. Where drops are not counted, it must be seen in time.
    const looking = setInterval(() => {
      if (!dropped && stuckBytes.size === 0) void look();
    }, LOOK_EVERY_MS).unref();
    const hit = async (): Promise<Hit> => {
      await look();
      const hasDropped = ((await dropped?.count()) ?? 0) > 0;
      return {
        connections: Math.max(inRelay.hit.connections, stuckBytes.size, Number(hasDropped)),
        bytes: [...stuckBytes.values()].reduce((sum, bytes) => sum + bytes, inRelay.hit.bytes),
      };
    };
    return {
      hit,
      lift: async () => {
        clearInterval(looking);
        const final = await hit();
        // Lifted in this order, a caller's first packet finds the way back and the way on already open.
        for (const { family, words } of rules.toReversed()) await ip(family, "rule", "del", ...words);
        inRelay.lift();
        await dropped?.remove();
        return final;
      },
    };
  }

  async #makeRoom(family: string): Promise<void> {
    const moveLocalRule = async (): Promise<void> => {
      await ip(family, "rule", "add", "pref", String(LOCAL_PREFERENCE), "lookup", "local");
      await ip(family, "rule", "del", "pref", "0");
    };
    if (!this.#roomMade.has(family)) this.#roomMade.set(family, moveLocalRule());
    await this.#roomMade.get(family);
  }
}

/** As `ip` names it. */
function familyOf({ caller }: NetworkPath): string {
  return isIpv6(caller.endpoint.address) ? "-6" : "-4";
}

/** Both directions of both legs: the caller to the callee's shadow, and then the caller's shadow to the callee. */
function selectors({ protocol, port }: LinkEnds, { caller, callee }: NetworkPath): string[] {
  const legs = [
    ...callee.endpoint.shadows.map((shadow) => [caller.endpoint.address, shadow]),
    ...caller.endpoint.shadows.map((shadow) => [shadow, callee.endpoint.address]),
  ];
  // By number, since the hub's image has no /etc/protocols.
  const ipProtocol = protocol === "tcp" ? 6 : 17;
  return legs.flatMap(([client, server]) => [
    `from ${client} to ${server} ipproto ${ipProtocol} dport ${port}`,
    `from ${server} to ${client} ipproto ${ipProtocol} sport ${port}`,
  ]);
}

async function stuckSockets(ends: LinkEnds, paths: NetworkPath[]): Promise<[socket: string, bytes: number][]> {
  const shadows = paths.flatMap(({ callee }) => callee.endpoint.shadows);
  const pids = new Set(paths.flatMap(({ caller }) => caller.peer.pid ?? []));
  return (await Promise.all([...pids].map(readSockets)))
    .flat()
    .filter(
      ({ protocol, remoteAddress, remotePort, unsentBytes }) =>
        protocol === ends.protocol && remotePort === ends.port && shadows.includes(remoteAddress) && unsentBytes > 0,
    )
    .map(({ address, port, unsentBytes }) => [`${address}:${port}`, unsentBytes]);
}
