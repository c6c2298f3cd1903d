import { FAULTS } from "../faults/index.ts";
import { groupCandidates, type RunState } from "../results/run-state.ts";
import { unplayedReport } from "../results/scenario/report.ts";
import type { Candidate } from "../results/trial-result.ts";
import type { Demands } from "../core/stored-run.ts";
import type { Config } from "../core/config.ts";
import { findPort } from "../core/ports.ts";
import { isFront } from "../core/profile.ts";
import type { Scenario } from "../core/scenario.ts";
import { disturbs, linkEnds } from "../core/target.ts";
import { isEssential, type Trial } from "../core/trial.ts";
import { planTrials } from "../plan/plan.ts";
import { scenarioTrial } from "../plan/scenario.ts";
import { isInShard } from "../plan/shard.ts";
import type { Stack } from "../stack/stack.ts";
import { Confirmations } from "./confirmations.ts";
import type { RunContext } from "./context.ts";
import { Executor } from "./executor.ts";
import { firstLane } from "./first-lane.ts";
import { Pool } from "./pool.ts";
import { takeProfile } from "./profile.ts";
import { Search, type SearchOptions } from "./search.ts";

export type Exploration = {
  regressions: Trial[];
  /** The config lists no request, so `GET /` must only answer as it did with no fault. */
  isWorkloadImplied: boolean;
  passedBefore: ReadonlySet<string>;
};

/** `whyNotRun` is what a scenario's report says, should the run end without it. */
export function newRunState(
  config: Config,
  chosen: Pick<RunState, "shard" | "only_scenarios">,
  whyNotRun: (scenario: Scenario) => string,
): RunState {
  return {
    ...chosen,
    wholePlan: [],
    trials: [],
    results: [],
    confirmations: [],
    scenarios: config.scenarios.map((scenario) => unplayedReport(scenario, whyNotRun(scenario))),
    services: [],
    demands: { has_success: true, has_writes: false, idle: [], stores: [] },
    accept: config.accept,
    links: [],
    plan_sha256: null,
    partial: null,
    notes: [],
    isStackKept: false,
  };
}

/** Start, profile, plan, run the scenarios, search, confirm. `state` is filled as it goes. */
export async function explore(
  pool: Pool,
  state: RunState,
  { regressions, isWorkloadImplied, passedBefore }: Exploration,
): Promise<void> {
  const { context } = pool;
  const { config, flow, profile, emit, clock } = context;
  const note = (text: string): void => {
    state.notes.push(text);
    emit({ type: "note", text });
  };

  emit({ type: "phase", phase: "start" });
  const { executor: first, bootS } = await firstLane(pool, isWorkloadImplied, note);
  const { stack } = first.lane!;
  const readyAtMs = clock.nowMs();
  emit({ type: "phase", phase: "watch" });
  const [unavailable] = await Promise.all([
    stack.unavailableFaults(),
    takeProfile(pool, first),
    pool.measure(first).then(() => config.explore.length > 0 && pool.prepareNext()),
  ]);

  const available = FAULTS.filter(
    ({ name, needs }) =>
      needs.every((need) => stack.capabilities.has(need)) && !unavailable.some(({ fault }) => fault === name),
  );
  const plan = planTrials(
    config,
    flow,
    profile,
    available.map(({ name }) => name),
    regressions,
  );
  for (const { fault, why } of unavailable)
    note(`The fault ${fault} is left out, since this engine cannot make it: ${why}`);
  for (const { id } of regressions.filter((trial) => !plan.replayed.includes(trial)))
    note(`${id} is left out: the stack or the config no longer allows its faults.`);
  for (const name of profile.unreliable)
    note(
      `With no fault, "${name}" stops holding once a later write makes another thing, so it earns nothing. If each write should be kept, that is a bug.`,
    );

  const front = config.base_url ? findPort(stack.ports, new URL(config.base_url)) : undefined;
  const outline = { services: [...stack.services, ...stack.jobs], links: profile.links, ports: stack.ports, front };
  const asked = config.scenarios.filter(({ name }) => state.only_scenarios?.includes(name) ?? true);
  state.wholePlan = [...asked.map((scenario) => scenarioTrial(scenario, outline)), ...plan.replayed, ...plan.trials];
  state.trials = state.wholePlan.filter(({ id }) => !state.shard || isInShard(id, state.shard));
  state.links = [...new Set([...profile.links, ...(await stack.bypasses())])].map((link) => ({
    ...linkEnds(link)!,
    intercepted: profile.links.includes(link),
  }));
  Object.assign(state, { services: profile.services, demands: demandsOf(context, stack), plan_sha256: plan.sha256 });

  const { scenarios = [], others = [] } = Object.groupBy(state.trials, ({ tier }) =>
    tier === "scenario" ? "scenarios" : "others",
  );
  const lanes = Math.max(1, Math.min(pool.most, others.length));
  const essential = others.filter(({ tier }) => isEssential(tier)).length;
  // A rough figure: a trial takes a few seconds, a third of them a boot too, and scenarios run one at a time.
  const aboutS = Math.ceil(
    bootS +
      (config.request_timeout + bootS / 3) * (2 * scenarios.length + essential / Math.min(lanes, 2 * clock.cores)),
  );
  emit({
    type: "planned",
    seed: config.seed,
    trials: state.trials.length,
    lanes,
    essential: { trials: essential + scenarios.length, about_s: aboutS },
    links: state.links,
  });

  const options = { spentS: (clock.nowMs() - readyAtMs) / 1000, passedBefore };
  try {
    if (scenarios.length > 0) await searchAndConfirm(pool, state, scenarios, first, { ...options, isAlone: true });
    if (scenarios.length === 0 || others.length > 0)
      await searchAndConfirm(pool, state, others, scenarios.length > 0 ? await pool.freshLane() : first, {
        ...options,
        isAlone: false,
      });
  } finally {
    state.demands.has_success = context.hasSuccess;
  }

  if (config.keep_running && pool.isFresh) {
    const kept = await pool.freshLane();
    await pool.retire(kept, true, "leave_running");
    state.isStackKept = true;
    note(kept.records.at(-1)!.result.left_running ?? "A stack is left running until `chaos-action clean`.");
  }
}

async function searchAndConfirm(
  pool: Pool,
  state: RunState,
  trials: Trial[],
  first: Executor,
  options: SearchOptions,
): Promise<void> {
  const { emit } = pool.context;
  await using confirmations = new Confirmations(pool, options.isAlone);
  const from = state.results.length;
  emit({ type: "phase", phase: options.isAlone ? "scenarios" : "search" });
  await new Search(pool, state, trials, options).run(first, (suspects) => confirmations.anticipate(suspects));

  const results = state.results.slice(from);
  const isConfirmed = ([{ fingerprint }]: [Candidate]): boolean =>
    state.confirmations.some(
      ({ outcome, candidates }) => outcome === "confirmed" && candidates[0]!.fingerprint === fingerprint,
    );
  const groups = groupCandidates({ ...state, results }).filter((group) => !isConfirmed(group as [Candidate]));
  if (groups.length > 0) emit({ type: "phase", phase: "confirm" });
  await confirmations.confirmAll(groups, state.confirmations);
  await confirmations.controlWeaknesses(results.toSorted((a, b) => trials.indexOf(a.trial) - trials.indexOf(b.trial)));
}

function demandsOf({ config, flow, profile, hasSuccess }: RunContext, stack: Stack): Demands {
  const isIncluded = (service: string): boolean => !config.exclude.includes(service);
  const isBusy = (service: string): boolean =>
    isFront(service, profile) || profile.links.some((link) => disturbs(service, link));
  return {
    has_success: hasSuccess,
    has_writes: flow.round.some(({ repeatable }) => !repeatable),
    idle: stack.capabilities.has("links")
      ? profile.services.filter((service) => isIncluded(service) && !isBusy(service))
      : [],
    stores: profile.stores.filter(isIncluded),
  };
}
