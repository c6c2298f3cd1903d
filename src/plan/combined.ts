import type { Step } from "../core/step.ts";
import { linkEnds } from "../core/target.ts";
import { ASYNC_WAIT_S, type Draft, type PlanContext } from "./context.ts";
import { awaitHit, FAILURE_HOLD_S, HEAL, manage, onLink, onService, RECOVER, sendIntoFault, wait } from "./steps.ts";

const FLAPS = 4;
const FLAP_GAP_S = 0.3;
/** Over twice the usual pool of ten. */
const BURST_CLIENTS = 24;
const BURST_DELAY_MS = 60;

/** Pairs of faults that are known to hurt, and bursts of users. */
export function combinedTrials(context: PlanContext): Draft[] {
  const pairs = new Set<string>();
  return context.tcpLinks.flatMap((link): Draft[] => {
    const { from, to } = linkEnds(link)!;
    const draft = (fault: string, rank: number, actions: Step[], detail?: string): Draft => ({
      tier: "combined",
      target: link,
      fault,
      detail,
      rank,
      actions: [...actions, HEAL, RECOVER],
    });
    const reset = onLink(link, { type: "connection-reset" });
    // An app that connects for each request has nothing open to reset.
    const user = context.users(link).find(({ faultable }) => faultable);
    const flap = [
      reset,
      ...(user ? [sendIntoFault(user)] : []),
      awaitHit(0, ASYNC_WAIT_S / FLAPS),
      HEAL,
      wait(FLAP_GAP_S),
    ];
    const found = [draft("flap", 2, [...context.writes([link]), ...Array.from({ length: FLAPS }, () => flap).flat()])];

    if (user && !context.isWorker(from)) {
      found.push(
        draft("burst", 1, [
          onLink(link, { type: "latency", flow: "to-client", ms: BURST_DELAY_MS }),
          { kind: "round", name: "burst", params: { clients: BURST_CLIENTS } },
        ]),
      );
    }
    // What a caller falls back on is another of its links.
    for (const other of context.tcpLinks.filter(
      (candidate) => candidate > link && linkEnds(candidate)!.from === from,
    )) {
      const isShared = context.users(link).some((request) => context.users(other).includes(request));
      if (isShared)
        found.push(
          draft(
            "both-fail",
            5,
            [
              ...context.writes([link, other]),
              reset,
              onLink(other, { type: "connection-reset" }),
              ...context.window([link, other], FAILURE_HOLD_S),
            ],
            other,
          ),
        );
    }
    if (pairs.has(`${from} ${to}`)) return found;
    pairs.add(`${from} ${to}`);
    const reboot = [
      onService("kill", to),
      onService("kill", from),
      manage("start_service", from),
      manage("await_boot", from),
    ];
    found.push(draft("cold-start", 1, [...reboot, ...context.window([to], 0)]));
    if (context.isWorker(from) && context.services.includes(from) && context.backlog().length > 0) {
      found.push(
        draft("backlog", 0.5, [...context.queueUp(from), onService("kill", to), HEAL, manage("release_worker", from)]),
      );
    }
    return found;
  });
}
