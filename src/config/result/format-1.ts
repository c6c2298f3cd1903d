// The one place that knows format 1, which the first release wrote.
import { z } from "zod";
import { type Dimension, type Finding, findingSchema, unconfirmedSchema, weaknessSchema } from "../../core/finding.ts";
import { outsideHostsOf } from "../../core/outside-hosts.ts";
import { type Result, resultSchema } from "../../core/result.ts";
import { type RunHistory, runHistorySchema } from "../../core/run-history.ts";
import { type StoredRun, storedRunSchema, storedTrialSchema } from "../../core/stored-run.ts";
import { serviceHit } from "../../core/target.ts";
import { isEssential } from "../../core/trial.ts";
import { dimensionScore, eachDimension, scoreOf } from "../../results/score.ts";

const { shape } = resultSchema;
const finding = findingSchema.omit({ blame: true });
const unconfirmed = unconfirmedSchema.omit({ blame: true });
const tally = storedTrialSchema.omit({ candidate: true }).extend({
  sighting: storedTrialSchema.shape.candidate,
  weaknesses: z.array(storedTrialSchema.shape.weaknesses.element.omit({ blame: true })),
});
const basis = storedRunSchema.omit({ results: true, confirmations: true }).extend({
  tallies: z.array(tally),
  rulings: z.array(
    z.object({
      sighted_as: storedRunSchema.shape.confirmations.element.shape.seen_as,
      failure: z.union([finding, unconfirmed]),
    }),
  ),
  demands: storedRunSchema.shape.demands.default({ has_success: true, has_writes: true, idle: [], stores: [] }),
});
const history = runHistorySchema.omit({ newly_failing: true });

/** A field with a default is one that some results of format 1 lack. */
export const format1Schema = resultSchema.omit({ fingerprint_format: true, score_ratio: true }).extend({
  schema_version: z.literal(1),
  findings: z.array(finding),
  unconfirmed: z.array(unconfirmed),
  weaknesses: z.array(weaknessSchema.omit({ blame: true })),
  commit: shape.commit.default(null),
  shard: shape.shard.default(null),
  scenarios: shape.scenarios.default([]),
  outside_hosts: shape.outside_hosts.default([]),
  compose_files: shape.compose_files.default(null),
  service_lines: shape.service_lines.default([]),
  basis: basis.nullable().default(null),
  history: history.nullable().default(null),
});
type Format1Result = z.infer<typeof format1Schema>;

const SYMPTOMS_AGAINST: Partial<Record<Dimension, string[]>> = {
  fails_fast: ["hang"],
  contains: ["crash", "collateral"],
  stays_calm: ["retry_storm", "connection_leak"],
};

/** The same run in today's format, with its score worked out again. Its verdict is as it was until it is gated again. */
export function fromFormat1(old: Format1Result): Result {
  const blamed = <T extends { target: string }>(item: T): T & Pick<Finding, "blame"> => ({
    ...item,
    blame: blameFor(item.target, old),
  });
  const essential = new Set(old.trial_reports.flatMap((trial) => (isEssential(trial.tier) ? trial.fingerprints : [])));
  const counted = {
    findings: old.findings.map(blamed),
    weaknesses: old.weaknesses.map((one) => ({ ...blamed(one), scored: one.scored || essential.has(one.fingerprint) })),
    dimensions: eachDimension((name) => dimensionScore(old.dimensions[name])),
  };
  const scored = old.score === null ? { score: null, score_ratio: null } : scoreOf(counted);
  const refused = old.refused_hosts.map((host) => ({ host, outcome: "refused" as const, connections: 0 }));
  return {
    ...old,
    schema_version: 2,
    fingerprint_format: 1,
    // Format 1 allowed this gate with no threshold, and any score then passed.
    min_score: old.min_score ?? (old.fail_on === "score" ? 0 : null),
    ...counted,
    ...scored,
    unconfirmed: old.unconfirmed.map(blamed),
    ...outsideHostsOf([...old.outside_hosts, ...refused]),
    basis: old.basis && storedRunFrom(old.basis, blamed),
    history: old.history && withoutOldScores(old.history, scored.score),
  };
}

function storedRunFrom(
  { tallies, rulings, ...rest }: z.infer<typeof basis>,
  blamed: <T extends { target: string }>(item: T) => T & Pick<Finding, "blame">,
): StoredRun {
  return {
    ...rest,
    results: tallies.map((one) => {
      const { sighting: candidate, weaknesses, ...kept } = one;
      return { ...kept, candidate, tested: heldIn(one), weaknesses: weaknesses.map(blamed) };
    }),
    confirmations: rulings.map(({ sighted_as, failure }) => ({ seen_as: sighted_as, failure: blamed(failure) })),
  };
}

/** Format 1 knows only which service the fault hit. A scenario is its own target, so its first fault says which. */
function blameFor(target: string, { trial_reports, scenarios }: Format1Result): Finding["blame"] {
  const scenario = scenarios.find(({ trial }) => trial_reports.find(({ id }) => id === trial)?.target === target);
  return { service: serviceHit(scenario?.timeline?.faults[0]?.target ?? target), operation: null };
}

/** Format 1 lists every dimension that the trial put to the test, whether or not it held. */
function heldIn({ tested, sighting, symptoms, weaknesses }: z.infer<typeof tally>): Dimension[] {
  return tested.filter((name) =>
    sighting
      ? SYMPTOMS_AGAINST[name]?.every((kind) => !symptoms.includes(kind))
      : weaknesses.every(({ dimension }) => dimension !== name),
  );
}

/** A point holds too little of its run to work the score out again, so only this run's own, the last, keeps one. */
function withoutOldScores(stored: z.infer<typeof history>, score: number | null): RunHistory {
  const unscored = { score: null, is_whole: false };
  const runs = stored.runs.map((run) => ({ ...run, ...(run === stored.runs.at(-1) ? { score } : unscored) }));
  const note =
    "The earlier runs were scored by an older formula, so their scores are left out. Name their folder with --history to score them again.";
  return {
    ...stored,
    base: stored.base && { ...stored.base, ...unscored },
    score_change: null,
    newly_failing: [],
    runs,
    score_trend: { direction: null, runs: runs.filter(({ is_whole }) => is_whole).length },
    notes: [...stored.notes, ...(stored.base ? [note] : [])],
  };
}
