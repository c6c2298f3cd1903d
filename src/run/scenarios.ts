import type { Learnt } from "../judge/basis.ts";
import { findingTitle } from "../judge/explain.ts";
import { playedReport } from "../judge/scenario/report.ts";
import { judgeScenario, type ScenarioVerdict } from "../judge/scenario/verdict.ts";
import { isAccepted, missFingerprint, type Sighting, symptomFingerprint, type Tally } from "../judge/tally.ts";
import type { Symptom } from "../judge/verdict.ts";
import type { Action } from "../model/action.ts";
import { findPort } from "../model/ports.ts";
import type { Scenario } from "../model/scenario.ts";
import { methodActivities } from "../model/scenario-calls.ts";
import type { ScenarioReport } from "../model/scenario-report.ts";
import type { Seen } from "../model/seen.ts";
import type { ActionRecord } from "../model/trace.ts";
import type { Trial } from "../model/trial.ts";
import { scenarioTrial } from "../plan/scenario.ts";
import type { Executor } from "../trial/executor.ts";
import { confirm } from "./confirm.ts";
import { announced } from "./confirmations.ts";
import { haltOf, isOurFailure, logsOf } from "./halt.ts";
import { firstSeenAt, outcomeSoFar } from "./search.ts";
import type { Workshop } from "./workshop.ts";

type ScenarioKnowledge = Pick<Learnt, "tallies" | "rulings"> & { scenarios: ScenarioReport[] };

type Run = ScenarioVerdict & { records: ActionRecord[] };

/** A stack, the trials that it has been through, and the reports that its trace will stand behind. */
type Lane = { executor: Executor; history: Action[]; reports: ScenarioReport[]; sighting?: Sighting };

export function scenarioTrials(scenarios: Scenario[], { scene }: Executor, seen: Seen): Trial[] {
  const { stack, rules } = scene!;
  const { ports: doors } = stack.edge;
  const front = rules.config.base_url ? findPort(doors, new URL(rules.config.base_url)) : undefined;
  const services = stack.containers.all.map(({ service }) => service);
  return scenarios.map((scenario) => scenarioTrial(scenario, { services, links: seen.links, doors, front }));
}

/** Runs scenarios one at a time, with no other stack beside them, and confirms what they broke. `max_time` does not bound it. */
export class Scenarios {
  readonly #workshop: Workshop;
  readonly #seen: Seen;
  readonly #known: ScenarioKnowledge;
  #lane: Lane | undefined;

  constructor(workshop: Workshop, seen: Seen, known: ScenarioKnowledge) {
    this.#workshop = workshop;
    this.#seen = seen;
    this.#known = known;
  }

  /** `first` is gone afterwards. */
  async run(trials: Trial[], first: Executor): Promise<void> {
    const { emit, rules } = this.#workshop;
    this.#lane = { executor: first, history: [], reports: [] };
    emit({ type: "phase", phase: "scenarios" });
    try {
      for (const trial of trials) await this.#try(trial);
    } finally {
      await this.#retire();
    }
    const inquiry = { workshop: this.#workshop, hasTime: () => true, dropped: rules.signal };
    const sightings = this.#known.tallies.flatMap(({ sighting }) => sighting ?? []);
    for (const sighting of sightings.filter(({ fingerprint }) => !isAccepted(rules.config.accept, fingerprint)))
      this.#known.rulings.push(await announced(emit, sighting, () => confirm(inquiry, [sighting])));
  }

  async #try(trial: Trial): Promise<void> {
    const { emit, rules } = this.#workshop;
    const scenario = rules.config.scenarios.find(({ name }) => name === trial.actions.at(-1)!.name)!;
    emit({ type: "trial-started", id: trial.id });
    const startedAtMs = performance.now();
    let run = await this.#play(scenario, trial);
    // What an earlier scenario left behind is no reason to give this one up.
    if (
      this.#lane!.executor.failure?.kind === "scenario_aborted" &&
      this.#lane!.history.length > 0 &&
      !rules.config.attach
    ) {
      await this.#retire();
      run = await this.#play(scenario, trial);
    }
    const seenAtS = firstSeenAt(performance.now());
    let { symptoms } = run.verdict;
    const isNew = (symptom: Symptom): boolean => !isAccepted(rules.config.accept, symptomFingerprint(trial, symptom));
    if (!this.#lane!.executor.failure && symptoms.some(isNew)) {
      await this.#moveOn(scenario, trial);
      run = await this.#play(scenario, trial);
      const again = run.verdict.symptoms;
      symptoms = symptoms.filter((one) => again.some(({ kind, victim }) => kind === one.kind && victim === one.victim));
    }

    const lane = this.#lane!;
    const { failure } = lane.executor;
    if (failure && failure.kind !== "scenario_aborted") {
      lane.sighting = {
        fingerprint: missFingerprint(trial.actions, failure),
        failure,
        script: trial.actions,
        history: lane.history,
        leadS: 0,
        firstSeenS: firstSeenAt(performance.now()),
        logs: await logsOf(lane.executor),
        trace: "",
        isCutShort: false,
      };
    }
    const tally: Tally = {
      trial,
      verdict: run.verdict,
      weaknesses: failure ? [] : symptoms.map((symptom) => ({ ...symptom, firstSeenS: seenAtS })),
      sighting: lane.sighting,
      durationS: Math.round(performance.now() - startedAtMs) / 1000,
    };
    const report = playedReport(scenario, {
      ...run,
      measurements: run.records.at(-1)!.result.scenario!,
      failure: failure && { ...failure, title: findingTitle(trial.actions, failure) },
    });
    this.#known.tallies.push(tally);
    this.#known.scenarios[this.#known.scenarios.findIndex(({ name }) => name === scenario.name)] = report;
    lane.reports.push(report);
    emit({ type: "trial-finished", id: trial.id, outcome: outcomeSoFar(tally), duration_s: tally.durationS });
    await this.#moveOn(scenario, trial);
  }

  async #play(scenario: Scenario, trial: Trial): Promise<Run> {
    const { lanes, rules } = this.#workshop;
    const { executor } = (this.#lane ??= { executor: await this.#workshop.freshLane(), history: [], reports: [] });
    const records = await lanes.run(executor, trial.actions, { isFair: true });
    const { failure } = executor;
    if (failure && failure.kind !== "scenario_aborted" && isOurFailure(failure)) throw await haltOf(executor);
    return { ...judgeScenario(scenario, records, this.#seen, rules.config), records };
  }

  /** A stack that has recovered serves the next run too, unless the user's own activities may have changed it. */
  async #moveOn(scenario: Scenario, trial: Trial): Promise<void> {
    const lane = this.#lane!;
    const hasActivities = methodActivities(scenario).length + scenario.setup.length + scenario.rollbacks.length > 0;
    if (lane.executor.failure || hasActivities) await this.#retire();
    else lane.history = [...lane.history, ...trial.actions];
  }

  async #retire(): Promise<void> {
    const lane = this.#lane;
    this.#lane = undefined;
    if (!lane) return;
    const path = (await this.#workshop.retire(lane.executor, true))!;
    const sha256 = this.#workshop.output.sha256Of(path);
    for (const report of lane.reports) report.trace = sha256 ? { path, sha256 } : null;
    if (lane.sighting) lane.sighting.trace = path;
  }
}
