import type { StoredRun, PlannedTrial, StoredTrial } from "../core/stored-run.ts";
import { USAGE_KINDS } from "../core/failure.ts";
import { outsideHostsOf } from "../core/outside-hosts.ts";
import type { Result } from "../core/result.ts";
import type { Shard } from "../core/shard.ts";
import { linkName } from "../core/target.ts";
import type { UngatedResult } from "./conclude.ts";
import { outcomeOf } from "./outcome.ts";

export type ShardResult = Result & { shard: Shard; basis: StoredRun };

/** What the shards of one run have in common. Null is for a shard that could not know. */
const SHARED: Record<string, (result: ShardResult) => string | number | null> = {
  "number of shards": ({ shard }) => shard.count,
  format: ({ fingerprint_format }) => fingerprint_format,
  seed: ({ seed }) => seed,
  commit: ({ commit }) => commit?.sha.slice(0, 12) ?? null,
  "accepted fingerprints": ({ basis }) => basis.accept.map(({ fingerprint }) => fingerprint).join(" ") || "none",
  scenarios: ({ scenarios, only_scenarios }) =>
    (only_scenarios ?? scenarios.map(({ name }) => name)).join(" and ") || "none",
  plan: ({ plan_sha256 }) => plan_sha256?.slice(0, 12) ?? null,
};

/**
 * Unites the shards' trials, and groups and scores them as one run. Shards that do not make a whole run are merged all
 * the same, since their findings are true, and `error` then says what is wrong.
 */
export function merge(given: ShardResult[]): UngatedResult {
  const shards = given.toSorted((a, b) => a.shard.index - b.shard.index);
  const first = shards[0]!;
  const plan = unitedPlan(shards.map(({ basis }) => basis.plan));
  const bases = shards.map(({ basis }) => basis);
  const results = oneOfEach(
    bases.flatMap((basis) => basis.results),
    ({ id }) => id,
    gravity,
  );
  const error = errorOf(shards);
  const owned = new Set(shards.flatMap(({ trial_reports }) => trial_reports.map(({ id }) => id)));
  const strays = error ? 0 : plan.filter(({ id }) => !owned.has(id)).length;
  const needs = shards.flatMap(({ partial }) => partial?.needs_s ?? []);
  const united = (listOf: (result: ShardResult) => string[]): string[] => [...new Set(shards.flatMap(listOf))];
  return {
    fail_on: first.fail_on,
    min_score: first.min_score,
    seed: first.seed,
    fingerprint_format: shards.some(({ fingerprint_format }) => fingerprint_format === 1) ? 1 : 2,
    commit: first.commit && { ...first.commit, dirty: shards.some(({ commit }) => commit?.dirty) },
    shard: null,
    started_at: shards.map(({ started_at }) => started_at).toSorted()[0]!,
    duration_s: Math.max(...shards.map(({ duration_s }) => duration_s)),
    plan_sha256: shards.find(({ plan_sha256 }) => plan_sha256 !== null)?.plan_sha256 ?? null,
    links: oneOfEach(
      shards.flatMap(({ links }) => links),
      linkName,
      ({ intercepted }) => Number(intercepted),
    ),
    ...outcomeOf({
      plan,
      results,
      confirmations: inPlanOrder(bases, plan),
      services: united(({ basis }) => basis.services),
      demands: { ...first.basis.demands, has_success: bases.some(({ demands }) => demands.has_success) },
      accept: oneOfEach(
        bases.flatMap(({ accept }) => accept),
        ({ fingerprint }) => fingerprint,
      ),
    }),
    scenarios: oneOfEach(
      shards.flatMap(({ scenarios }) => scenarios),
      ({ name }) => name,
      ({ outcome }) => Number(outcome !== "not_run"),
    ),
    only_scenarios: first.only_scenarios,
    partial: needs.length > 0 ? { needs_s: Math.max(...needs) } : null,
    error,
    ...outsideHostsOf(shards.flatMap(({ outside_hosts }) => outside_hosts)),
    notes: [
      ...united(({ notes }) => notes),
      ...(strays > 0
        ? [
            `The shards saw different counts of exchanges, so ${strays} of the trials were planned only by shards that they do not fall to, and did not run.`,
          ]
        : []),
    ],
    compose_files: first.compose_files,
    service_lines: first.service_lines,
    traces: united(({ traces }) => traces),
    log_files: united(({ log_files }) => log_files),
    basis: null,
  };
}

/** Every trial that some shard planned. One that earlier plans lack goes after the trial that it follows in its own. */
function unitedPlan(plans: PlannedTrial[][]): PlannedTrial[] {
  type Place = { trial?: PlannedTrial; next?: Place };
  const start: Place = {};
  const places = new Map<string, Place>();
  for (const plan of plans) {
    let last = start;
    for (const trial of plan) {
      if (!places.has(trial.id)) places.set(trial.id, (last.next = { trial, next: last.next }));
      last = places.get(trial.id)!;
    }
  }
  const united: PlannedTrial[] = [];
  for (let place = start.next; place; place = place.next) united.push(place.trial!);
  return united;
}

/** By the trial that each was confirmed from, since a whole run would have confirmed the earliest. */
function inPlanOrder(bases: StoredRun[], plan: PlannedTrial[]): StoredRun["confirmations"] {
  const places = new Map(plan.map(({ id }, index) => [id, index]));
  return bases
    .flatMap(({ results, confirmations }) => {
      const groups = Map.groupBy(results, ({ candidate }) => candidate?.fingerprint);
      const placeOf = ({ id, candidate }: StoredTrial): number =>
        (places.get(id) ?? 0) + (candidate?.is_cut_short || candidate?.is_excused ? plan.length : 0);
      return confirmations.map((confirmation) => ({
        confirmation,
        place: (groups.get(confirmation.seen_as) ?? []).reduce(
          (least, result) => Math.min(least, placeOf(result)),
          2 * plan.length,
        ),
      }));
    })
    .toSorted((a, b) => a.place - b.place)
    .map(({ confirmation }) => confirmation);
}

/** Of a trial that ran twice, a pass must not hide a failure. */
function gravity({ candidate, weaknesses }: StoredTrial): number {
  return candidate ? 2 : Math.min(1, weaknesses.length);
}

/** Of the items with one key, the first of those that weigh most. */
function oneOfEach<T>(items: T[], keyOf: (item: T) => string, weightOf: (item: T) => number = () => 0): T[] {
  return [...Map.groupBy(items, keyOf).values()].map((group) =>
    group.reduce((best, item) => (weightOf(item) > weightOf(best) ? item : best)),
  );
}

function errorOf(shards: ShardResult[]): Result["error"] {
  const stopped = shards.filter(({ error }) => error !== null);
  const [message, ...others] = [
    ...mismatches(shards),
    ...stopped.map(({ shard, error }) => `Shard ${shard.index} of ${shard.count} stopped early: ${error!.message}`),
    ...miscounts(shards),
  ];
  if (message === undefined) return null;
  const cause = stopped[0]?.error;
  return {
    // A wrong config is the user's to fix, in however many shards it ran.
    kind: USAGE_KINDS.find((kind) => kind === cause?.kind) ?? "shards",
    message,
    evidence: [...others, ...(cause?.evidence ?? [])],
    logs: cause?.logs ?? [],
  };
}

function mismatches(shards: ShardResult[]): string[] {
  return Object.entries(SHARED).flatMap(([name, valueOf]) => {
    const known = shards.filter((result) => valueOf(result) !== null);
    const sides = [...Map.groupBy(known, valueOf)].map(
      ([value, [result]]) => `${value} in shard ${result!.shard.index}`,
    );
    return sides.length > 1
      ? [`The shards are not of one run, since they differ in their ${name}: ${sides.join(", ")}.`]
      : [];
  });
}

function miscounts(shards: ShardResult[]): string[] {
  const { count } = shards[0]!.shard;
  const byIndex = Map.groupBy(shards, ({ shard }) => shard.index);
  const indexes = Array.from({ length: count }, (_, offset) => offset + 1);
  const tell = (what: string, which: number[]): string[] =>
    which.length === 0
      ? []
      : [
          `${which.length === 1 ? `Shard ${which[0]} of ${count} is` : `Shards ${which.join(", ")} of ${count} are`} ${what}.`,
        ];
  return [
    ...tell(
      "missing",
      indexes.filter((index) => !byIndex.has(index)),
    ),
    ...tell(
      "there more than once",
      indexes.filter((index) => (byIndex.get(index)?.length ?? 0) > 1),
    ),
  ];
}
