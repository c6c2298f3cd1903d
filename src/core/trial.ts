import type { Step } from "./step.ts";

export const TIERS = ["core", "timed", "single", "combined", "walk"] as const;
export type Tier = (typeof TIERS)[number] | "regression" | "scenario";

export type Trial = {
  id: string;
  tier: Tier;
  /** Empty for a trial with no single target. */
  target: string;
  fault: string;
  actions: Step[];
};

/** How long a search with no `max_time` goes on, unless its essential trials take longer. */
export const USUAL_TIME_S = 300;

/** No run passes without these, so their weaknesses can count without the machine's speed moving the score. */
export function isEssential(tier: Tier): boolean {
  return tier === "core" || tier === "scenario" || tier === "regression";
}
