import type { LinkFault } from "../model/link-fault.ts";
import { linkEnds } from "../model/target.ts";
import { FAILURE_HOLD_S, linkTrial, SILENCE_HOLD_S, tolerableDelayMs } from "./core.ts";
import { HEAL, onLink, onService, RECOVER } from "./steps.ts";
import type { Draft, Terrain } from "./terrain.ts";

/** Each target against the kinds of fault that `core` leaves. */
export function singleTrials(terrain: Terrain): Draft[] {
  const called = terrain.services.filter((service) =>
    terrain.seen.links.some((link) => linkEnds(link)?.to === service),
  );
  const moves = called.map((target): Draft => ({
    tier: "single",
    target,
    fault: "address-change",
    rank: 0.5,
    actions: [...terrain.writes([target]), onService("address-change", target), RECOVER],
  }));

  const links = terrain.tcpLinks.flatMap((link): Draft[] => {
    const alone = (fault: LinkFault, rank: number, holdS: number = FAILURE_HOLD_S): Draft =>
      linkTrial(terrain, "single", link, [fault], rank, holdS);
    // These touch only new connections, so the open ones are dropped first.
    const onReconnect = (fault: LinkFault, rank: number): Draft => {
      const draft = alone(fault, rank);
      if (!terrain.allows("connection-reset")) return draft;
      const at = draft.actions.findIndex(({ kind }) => kind === "fault");
      return { ...draft, actions: draft.actions.toSpliced(at, 0, onLink(link, { type: "connection-reset" }), HEAL) };
    };
    return [
      onReconnect({ type: "dns", case: "serv-fail" }, 3),
      onReconnect({ type: "refuse" }, 3),
      alone({ type: "limit-data", flow: "to-client", bytes: 16 }, 3),
      alone({ type: "slicer", flow: "to-client", bytes: 16, spread_bytes: 12, delay_ms: 1 }, 4),
      alone({ type: "timeout", flow: "to-client", ms: 500 }, 4),
      alone({ type: "partition" }, 4, SILENCE_HOLD_S),
      alone({ type: "jitter", max_delay_ms: tolerableDelayMs(terrain, link) }, 6),
      alone({ type: "bandwidth", bytes_per_second: 32_768, wait: "before" }, 6),
      alone({ type: "slow-close", ms: 500 }, 6),
    ];
  });
  return [...moves, ...links];
}
