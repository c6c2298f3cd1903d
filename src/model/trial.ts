import type { Action } from "./action.js";

export const TIERS = ["core", "timed", "single", "combined", "walk"] as const;
export type Tier = (typeof TIERS)[number] | "regression";

export type Trial = {
  id: string;
  tier: Tier;
  /** Empty for a trial with no single target. */
  target: string;
  fault: string;
  actions: Action[];
};

/** The tiers that only search for more bugs, as far as the time allows. */
export function isBeyondCore(tier: Tier): boolean {
  return tier !== "core" && TIERS.some((explored) => explored === tier);
}
