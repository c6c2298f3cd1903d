import { z } from "zod";
import { type LinkFault, type LinkFaultOf, linkFaultSchema } from "../../core/link-fault.ts";
import { UDP_FAULTS } from "../../core/link-pattern.ts";
import { type LinkEnds, linkEnds } from "../../core/target.ts";
import { isHit } from "../../core/trace.ts";
import type { Draft, PlanContext } from "../../plan/context.ts";
import { FAILURE_HOLD_S, HEAL, onLink, RECOVER, SILENCE_HOLD_S } from "../../plan/steps.ts";
import type { FaultPackage } from "../fault.ts";

const params = z.object({ link: z.string(), fault: linkFaultSchema, edge: z.literal(true).optional() });

export type LinkPackage = FaultPackage<z.infer<typeof params>>;

type Exploration<Type extends LinkFault["type"]> = {
  tier: "core" | "single";
  rank: number;
  settings: (context: PlanContext, link: string) => Omit<LinkFaultOf<Type>, "type">;
  /** It makes the link go silent, which takes longer to notice than an error. */
  isSilent?: boolean;
  /** It touches only new connections, so the open ones are dropped first. */
  needsReconnect?: boolean;
  /** Chance must not decide whether it meets a worker with a job in hand. */
  needsIdleWorker?: boolean;
};

/** A fault that the relay makes. Its behaviour is in `relay/faults/`, so that the hub's bundle needs none of this. */
export function defineLinkFault<Type extends LinkFault["type"]>(
  name: Type,
  describe: (ends: LinkEnds) => string,
  explored: NoInfer<Exploration<Type>> | undefined,
  traits: Pick<LinkPackage, "throttles" | "backsOff"> = {},
): LinkPackage {
  return {
    ...traits,
    name,
    on: "link",
    params,
    needs: ["links"],
    candidates: (context) =>
      !explored
        ? []
        : (explored.tier === "core" && UDP_FAULTS.includes(name) ? context.links : context.tcpLinks).map((link) =>
            trialOn(context, link, name, explored),
          ),
    describe: ({ link }) => describe(linkEnds(link)!),
    async inject(stack, { link, fault, edge = false }, log) {
      log.started();
      const placed = await stack.inject(link, fault, edge);
      return { hasHit: async () => isHit(await placed.hit()), heal: async () => log.hit(await placed.lift()) };
    },
  };
}

function trialOn<Type extends LinkFault["type"]>(
  context: PlanContext,
  link: string,
  type: Type,
  explored: Exploration<Type>,
): Draft {
  const { tier, rank, settings, isSilent, needsReconnect, needsIdleWorker } = explored;
  const actions = [
    ...(needsIdleWorker ? context.finishedWrites(link) : context.writes([link])),
    ...(needsReconnect && context.allows("connection-reset") ? [onLink(link, { type: "connection-reset" }), HEAL] : []),
    onLink(link, { type, ...settings(context, link) } as LinkFault),
    ...context.window([link], isSilent ? SILENCE_HOLD_S : FAILURE_HOLD_S),
    HEAL,
    RECOVER,
  ];
  return { tier, target: link, fault: type, rank, actions };
}

/** A delay that leaves the chattiest request well inside its time-out, so that a hang is the app's doing and not ours. */
export function tolerableDelayMs(context: PlanContext, link: string): number {
  const HANDSHAKE_EXCHANGES = 4;
  const users = context.users(link);
  const most = Math.max(0, ...users.map(({ name }) => context.profile.requests[name]?.exchanges[link] ?? 0));
  const timeoutS = Math.min(context.config.request_timeout, ...users.map(({ timeout }) => timeout));
  return Math.round(Math.min(250, (timeoutS * 1000) / 4 / (most + HANDSHAKE_EXCHANGES)));
}
