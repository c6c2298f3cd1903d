import { createHash } from "node:crypto";
import type { Action } from "../model/action.ts";
import type { Config } from "../model/config.ts";
import type { Flow } from "../model/flow.ts";
import { randomStream } from "../model/random.ts";
import type { Seen } from "../model/seen.ts";
import type { Trial } from "../model/trial.ts";
import { combinedTrials } from "./combined.ts";
import { coreTrials } from "./core.ts";
import { singleTrials } from "./single.ts";
import { type Draft, Terrain } from "./terrain.ts";
import { timedTrials } from "./timed.ts";
import { walkTrials } from "./walk.ts";

const DRAFTERS = {
  core: coreTrials,
  timed: timedTrials,
  single: singleTrials,
  combined: combinedTrials,
  walk: walkTrials,
};
/** The others rest on counts of exchanges, which can differ from run to run. */
const HASHED_TIERS = ["core", "single", "walk"];

/** `replayed` are the regressions that the stack and the config still allow. */
export type Plan = { trials: Trial[]; replayed: Trial[]; sha256: string };

/** `core` first, then the likeliest bugs of every other tier. The seed orders trials that are equally likely. */
export function planTrials(config: Config, flow: Flow, seen: Seen, regressions: Trial[] = []): Plan {
  const terrain = new Terrain(config, flow, seen);
  const trials = [...new Set(config.explore)]
    .flatMap((tier) => DRAFTERS[tier](terrain))
    .filter(({ actions }) => terrain.allowsAll(actions))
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
    replayed: regressions.filter(({ actions }) => terrain.allowsStored(actions)),
    sha256: createHash("sha256")
      .update(JSON.stringify([config.seed, hashed]))
      .digest("hex"),
  };
}

export function ofTrial(id: string, actions: readonly Action[]): Action[] {
  return actions.map((action) => ({ ...action, trial: id }));
}

function idOf({ tier, target, fault, detail }: Draft): string {
  return [tier, target, tier === "walk" ? "" : fault, detail].filter(Boolean).join(" / ");
}
