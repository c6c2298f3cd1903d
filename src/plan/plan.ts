import { createHash } from "node:crypto";
import { distinctFaults, faultName, targetsOf } from "../core/fault-step.ts";
import { FAULTS, serviceDowned } from "../faults/index.ts";
import type { Config } from "../core/config.ts";
import type { Flow } from "../core/flow.ts";
import type { Profile } from "../core/profile.ts";
import { randomStream } from "../core/random.ts";
import type { Step } from "../core/step.ts";
import { namesTarget } from "../core/target.ts";
import type { Trial } from "../core/trial.ts";
import { attachObjection } from "./attach.ts";
import { combinedTrials } from "./combined.ts";
import { type Draft, PlanContext } from "./context.ts";
import { walkTrials } from "./walk.ts";

/** The others rest on counts of exchanges, which can differ from run to run. */
const HASHED_TIERS = ["core", "single", "walk"];

/** `replayed` are the regressions that the stack and the config still allow. */
export type Plan = { trials: Trial[]; replayed: Trial[]; sha256: string };

/** `core` first, then the likeliest bugs of every other tier. The seed orders trials that are equally likely. */
export function planTrials(
  config: Config,
  flow: Flow,
  profile: Profile,
  available: string[],
  regressions: Trial[] = [],
): Plan {
  const context = new PlanContext(config, flow, profile, available);
  const trials = [
    ...FAULTS.flatMap((fault) => fault.candidates(context)),
    ...combinedTrials(context),
    ...walkTrials(context),
  ]
    .filter(({ tier, actions }) => config.explore.some((asked) => asked === tier) && isAllowed(context, actions))
    .map((draft) => ({ draft, id: idOf(draft), draw: randomStream(config.seed, "order", idOf(draft)).float() }))
    .toSorted(
      (a, b) =>
        Number(b.draft.tier === "core") - Number(a.draft.tier === "core") ||
        a.draft.rank - b.draft.rank ||
        a.draw - b.draw,
    )
    .map(({ id, draft: { tier, target, fault, actions } }): Trial => ({
      id,
      tier,
      target,
      fault,
      actions: ofTrial(id, actions),
    }));
  const hashed = trials.filter(({ tier }) => HASHED_TIERS.includes(tier)).map(({ id }) => id);
  return {
    trials,
    replayed: regressions.filter(({ actions }) => isAllowed(context, actions) && isInScope(config, actions)),
    sha256: createHash("sha256")
      .update(JSON.stringify([config.seed, hashed]))
      .digest("hex"),
  };
}

/** Whether the config allows every fault in the steps, on the service that it takes down. */
function isAllowed(context: PlanContext, steps: Step[]): boolean {
  return distinctFaults(steps).every((fault) => {
    const service = serviceDowned(fault);
    return context.allows(faultName(fault)) && (service === undefined || context.services.includes(service));
  });
}

/** No tier has fitted a trial from a trace to this config. */
function isInScope(config: Config, steps: Step[]): boolean {
  const isExcluded = (target: string): boolean => config.exclude.some((pattern) => namesTarget(pattern, target));
  return !targetsOf(steps).some(isExcluded) && !attachObjection(steps, config);
}

export function ofTrial(id: string, actions: readonly Step[]): Step[] {
  return actions.map((action) => ({ ...action, trial: id }));
}

function idOf({ tier, target, fault, detail }: Draft): string {
  return [tier, target, tier === "walk" ? "" : fault, detail].filter(Boolean).join(" / ");
}
