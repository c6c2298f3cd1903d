import type { Config } from "./config.ts";
import type { FailureKind } from "./failure.ts";
import type { Dimension, Finding, TrialReport, Unconfirmed, Weakness, WeaknessKind } from "./result.ts";

export type PlannedTrial = Pick<TrialReport, "id" | "tier" | "target" | "fault">;

/** A trial's failure, before it is grouped with others. */
export type StoredSighting = {
  fingerprint: string;
  kind: FailureKind;
  title: string;
  /** Of the faults that it had injected when it failed. */
  targets: string[];
  first_seen_s: number;
  is_cut_short: boolean;
  is_excused: boolean;
};

/** A weakness as one trial showed it. `service` is the one that the trial hit. */
export type StoredWeakness = Omit<Weakness, "targets" | "scored"> & { service: string };

/** What came of one trial, whatever came of the others. */
export type StoredTally = {
  id: string;
  duration_s: number;
  /** The targets on which a fault took effect and met traffic. */
  targets: string[];
  /** Of a scenario, which is its own target: the services and links that its faults hit. */
  reached?: string[];
  tested: Dimension[];
  /** Seen at least once. Those that were seen again are under `weaknesses` too. */
  symptoms: WeaknessKind[];
  faults_injected: number;
  writes_read_back: number;
  checks_run: number;
  weaknesses: StoredWeakness[];
  sighting: StoredSighting | null;
};

/** What confirmation made of the sightings with the fingerprint `sighted_as`. Shrinking may have given it another. */
export type StoredRuling = { sighted_as: string; failure: Finding | Unconfirmed };

/** What a pass must account for. `idle` are the services that the watch saw no traffic at, but for excluded ones. */
export type Demands = { has_success: boolean; has_writes: boolean; idle: string[]; stores: string[] };

/** All that findings and the score are worked out from, as plain JSON. A shard stores its own, so that it can be merged. */
export type Basis = {
  plan: PlannedTrial[];
  tallies: StoredTally[];
  rulings: StoredRuling[];
  services: string[];
  demands: Demands;
  accept: Config["accept"];
};
