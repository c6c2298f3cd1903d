import { groupSightings, type Learnt } from "../judge/basis.ts";
import type { Demands } from "../model/basis.ts";
import type { Config } from "../model/config.ts";
import type { LinkReport, Result } from "../model/result.ts";
import type { Seen } from "../model/seen.ts";
import { disturbs, linkEnds } from "../model/target.ts";
import { isEssential, type Trial } from "../model/trial.ts";
import { planTrials } from "../plan/plan.ts";
import { isInShard } from "../plan/shard.ts";
import { boundAddress } from "../stack/edge.ts";
import { storesOf } from "../stack/stores.ts";
import type { Executor } from "../trial/executor.ts";
import type { Rules } from "../trial/rules.ts";
import { Confirmations } from "./confirmations.ts";
import { Scenarios, scenarioTrials } from "./scenarios.ts";
import { Search } from "./search.ts";
import { survey } from "./survey.ts";
import type { Workshop } from "./workshop.ts";

/** What a run knows so far. It is kept up to date, so that one that is stopped can still report. */
export type Knowledge = Learnt &
  Pick<Result, "links" | "plan_sha256" | "notes" | "shard" | "scenarios" | "only_scenarios"> & {
    /** `trials` are those of it that fall to this shard. */
    wholePlan: Trial[];
    partial: () => Result["partial"];
    isStackKept: boolean;
  };

/** Start, watch, plan, run the scenarios, search, confirm. */
export async function explore(
  workshop: Workshop,
  regressions: Trial[],
  isWorkloadImplied: boolean,
  known: Knowledge,
): Promise<void> {
  const { rules, lanes, emit } = workshop;
  const { config } = rules;
  const note = (text: string): void => {
    if (known.notes.includes(text)) return;
    known.notes.push(text);
    emit({ type: "note", text });
  };

  emit({ type: "phase", phase: "start" });
  for (const folder of await workshop.factory.sharedFolders())
    note(
      `${folder} is writable by a running container. We never write to it, but its changes show through in our stacks.`,
    );
  const { first, readyAtMs, seen, bypasses } = await survey(workshop, isWorkloadImplied, note);

  const plan = planTrials(config, rules.flow, seen, regressions);
  for (const { id } of regressions.filter((trial) => !plan.replayed.includes(trial)))
    note(`${id} is left out: the stack or the config no longer allows its faults.`);
  const report = (link: string): LinkReport => ({ ...linkEnds(link)!, intercepted: seen.links.includes(link) });
  const asked = config.scenarios.filter(({ name }) => known.only_scenarios?.includes(name) ?? true);
  const wholePlan = [...scenarioTrials(asked, first, seen), ...plan.replayed, ...plan.trials];
  Object.assign(known, {
    services: seen.services,
    demands: demandsOf(rules, seen),
    links: [...new Set([...seen.links, ...bypasses])].map(report),
    plan_sha256: plan.sha256,
    wholePlan,
    trials: wholePlan.filter(({ id }) => !known.shard || isInShard(id, known.shard)),
  });
  const scenarios = known.trials.filter(({ tier }) => tier === "scenario");
  const essential = known.trials.filter(({ tier }) => isEssential(tier));
  const laneCount = Math.max(1, Math.min(lanes.most, known.trials.length - scenarios.length));
  emit({
    type: "planned",
    seed: config.seed,
    trials: known.trials.length,
    lanes: laneCount,
    essential: { trials: essential.length, about_s: Math.ceil(estimateS(essential, config, first, laneCount)) },
    links: known.links,
  });

  const watchS = (performance.now() - readyAtMs) / 1000;
  if (scenarios.length > 0) await new Scenarios(workshop, seen, known).run(scenarios, first);
  if (scenarios.length === 0 || known.trials.length > scenarios.length)
    await searchAndConfirm(workshop, seen, known, scenarios.length > 0 ? await workshop.freshLane() : first, watchS);

  if (config.keep_running && !config.attach) {
    const kept = await workshop.freshLane();
    const { project, edge, containers } = kept.scene!.stack;
    const ports = edge.ports.map(
      (door) => `${door.service}:${door.port} is at 127.0.0.1:${boundAddress(containers, door)?.port}`,
    );
    await workshop.retire(kept, true, "leave_running");
    known.isStackKept = true;
    note(
      `The project ${project} is left running until \`chaos-action clean\`${ports.length > 0 ? `: ${ports.join(", ")}` : ""}.`,
    );
  }
}

function demandsOf({ config, flow, model, hasSuccess }: Rules, { services, links, requests }: Seen): Demands {
  const included = services.filter((service) => !config.exclude.includes(service));
  const isBusy = (service: string): boolean =>
    links.some((link) => disturbs(service, link)) ||
    Object.values(requests).some(({ called }) => called.includes(service));
  return {
    has_success: hasSuccess,
    has_writes: flow.round.some(({ repeatable }) => !repeatable),
    // Without a hub we cannot see who is called.
    idle: config.attach ? [] : included.filter((service) => !isBusy(service)),
    stores: storesOf(model, links).filter((service) => included.includes(service)),
  };
}

/** A rough figure: a trial takes a few seconds, a third of them a boot too, and scenarios run one at a time. */
function estimateS(trials: Trial[], { request_timeout }: Config, first: Executor, lanes: number): number {
  const bootS = first.records.find(({ kind }) => kind === "request")?.timestamp_offset ?? 0;
  const scenarios = trials.filter(({ tier }) => tier === "scenario").length;
  return bootS + (request_timeout + bootS / 3) * (2 * scenarios + (trials.length - scenarios) / Math.min(lanes, 4));
}

/** `spentS` of `max_time` have gone on watching. */
async function searchAndConfirm(
  workshop: Workshop,
  seen: Seen,
  known: Knowledge,
  first: Executor,
  spentS: number,
): Promise<void> {
  const { emit } = workshop;
  const trials = known.trials.filter(({ tier }) => tier !== "scenario");
  const search = new Search(workshop, seen, trials, spentS);
  const confirmations = new Confirmations(workshop);
  search.tallies.push(...known.tallies);
  known.tallies = search.tallies;
  known.partial = () => search.partial;
  try {
    emit({ type: "phase", phase: "search" });
    await search.run(first, (suspects) => confirmations.anticipate(suspects));
    const groups = groupSightings({
      ...known,
      tallies: known.tallies.filter(({ trial }) => trial.tier !== "scenario"),
    });
    if (groups.length > 0) emit({ type: "phase", phase: "confirm" });
    await confirmations.ruleOn(groups, known.rulings);
  } finally {
    await confirmations.close();
  }
}
