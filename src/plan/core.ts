import type { LinkFault } from "../model/link-fault.ts";
import { linkEnds } from "../model/target.ts";
import { HEAL, onLink, onService, RECOVER } from "./steps.ts";
import type { Draft, Terrain } from "./terrain.ts";

/** Long enough for a poller to come by and for a quick reconnect to fail. */
export const FAILURE_HOLD_S = 0.25;
export const SILENCE_HOLD_S = 1.5;

/** Three faults for every target: it fails, it goes silent, and it restarts or slows down. */
export function coreTrials(terrain: Terrain): Draft[] {
  const services = terrain.services.flatMap((target): Draft[] => {
    const writes = terrain.writes([target]);
    const draft = { tier: "core", target } as const;
    // What holds the data, and has callers that must reconnect, is likelier to show a bug than what stands in front.
    const lateness = terrain.seen.links.some((link) => linkEnds(link)?.to === target) ? 0 : 0.5;
    return [
      {
        ...draft,
        fault: "kill",
        rank: lateness,
        actions: [
          ...writes,
          onService("kill", target),
          ...terrain.window([target], FAILURE_HOLD_S, { keepsDebts: true }),
          HEAL,
          RECOVER,
        ],
      },
      {
        ...draft,
        fault: "pause",
        rank: 2 + lateness,
        actions: [...writes, onService("pause", target), ...terrain.window([target], SILENCE_HOLD_S), HEAL, RECOVER],
      },
      { ...draft, fault: "restart", rank: 3 + lateness, actions: [...writes, onService("restart", target), RECOVER] },
    ];
  });
  const links = terrain.links.flatMap((link) => [
    ...(terrain.tcpLinks.includes(link)
      ? [linkTrial(terrain, "core", link, [{ type: "connection-reset" }], 0.25, FAILURE_HOLD_S)]
      : []),
    linkTrial(terrain, "core", link, [{ type: "blackhole" }], 1, SILENCE_HOLD_S),
    linkTrial(
      terrain,
      "core",
      link,
      [{ type: "latency", flow: "to-client", ms: tolerableDelayMs(terrain, link) }],
      4,
      FAILURE_HOLD_S,
    ),
  ]);
  return [...services, ...links];
}

/** The trial is named for the first of its faults. */
export function linkTrial(
  terrain: Terrain,
  tier: Draft["tier"],
  link: string,
  faults: [LinkFault, ...LinkFault[]],
  rank: number,
  holdS: number,
): Draft {
  const actions = [
    // With a job under way, chance would decide whether a reset meets a busy connection or an idle one. `timed` tries the busy ones.
    ...(faults[0].type === "connection-reset" ? terrain.finishedWrites(link) : terrain.writes([link])),
    ...faults.map((fault) => onLink(link, fault)),
    ...terrain.window([link], holdS),
    HEAL,
    RECOVER,
  ];
  return { tier, target: link, fault: faults[0].type, rank, actions };
}

/** A delay that leaves the chattiest request well inside its time-out, so that a hang is the app's doing and not ours. */
export function tolerableDelayMs(terrain: Terrain, link: string): number {
  const HANDSHAKE_EXCHANGES = 4;
  const most = Math.max(0, ...terrain.users(link).map(({ name }) => terrain.seen.requests[name]?.exchanges[link] ?? 0));
  const timeoutS = Math.min(terrain.config.request_timeout, ...terrain.users(link).map(({ timeout }) => timeout));
  return Math.round(Math.min(250, (timeoutS * 1000) / 4 / (most + HANDSHAKE_EXCHANGES)));
}
