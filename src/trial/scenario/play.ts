import { dimensionOf, fingerprintOf } from "../../judge/hashes.ts";
import type { Marks } from "../../judge/scenario/log.ts";
import { measurementsOf } from "../../judge/scenario/measure.ts";
import { failsWithNoFault } from "../../judge/scenario/probe.ts";
import { isAccepted } from "../../judge/tally.ts";
import type { Miss } from "../../model/failure.ts";
import type { LoadReport } from "../../model/load.ts";
import { hasFaults, type Scenario, scenarioTarget } from "../../model/scenario.ts";
import type { ActionResult } from "../../model/trace.ts";
import type { RunningLoad } from "../../workload/load/running.ts";
import { accessTo } from "../access.ts";
import type { Scene } from "../scene.ts";
import { Caller } from "./caller.ts";
import { brokenExpectation } from "./expectation.ts";
import type { FaultRecord } from "./faults.ts";
import { loadMisses, startLoad } from "./load.ts";
import { Method } from "./method.ts";
import { awaitProbes, checkIntegrity } from "./post.ts";
import { prepare } from "./prepare.ts";
import { ProbeSampler } from "./probes.ts";
import { Aborted, Stage } from "./stage.ts";

/** A runner kills a cancelled job within seconds, and the stacks have yet to be removed. */
const CANCELLED_ROLLBACK_MS = 4000;

/** The executor's own recovery. Given a miss, it takes that as its outcome and waits for nothing. */
export type Recover = (known?: Miss) => Promise<Miss | undefined>;

/** One run of a scenario on one stack. */
export class Play {
  readonly #stage: Stage;
  readonly #faults: FaultRecord[];
  readonly #recover: Recover;
  readonly #marks: Marks;
  /** The gravest first. */
  readonly #misses: Miss[] = [];
  #samplers: ProbeSampler[] = [];
  #leftOut: string[] = [];
  #method: Method | undefined;
  #load: RunningLoad | undefined;
  #loadReport: LoadReport | null = null;
  #hasRolledBack = false;

  constructor(scene: Scene, scenario: Scenario, faults: FaultRecord[], recover: Recover) {
    this.#stage = new Stage(scene, scenario);
    this.#faults = faults;
    this.#recover = recover;
    this.#marks = { start: this.#stage.nowMs() };
  }

  /** Goes through every phase whatever misses, puts the measurements in `result`, and returns the gravest miss. */
  async run(result: ActionResult): Promise<Miss | undefined> {
    const stage = this.#stage;
    const startedAt = new Date().toISOString();
    await stage.around("experiment", stage.scenario.name, async () => {
      let hasEnded = false;
      try {
        await this.#phases();
        hasEnded = true;
      } catch (error) {
        if (!(error instanceof Aborted)) throw error;
        this.#misses.unshift(error.miss);
      } finally {
        for (const sampler of this.#samplers) sampler.stop();
        await this.#load?.kill();
        await this.#rollBack(hasEnded);
      }
    });
    result.scenario = measurementsOf(stage.scenario, {
      startedAt,
      marks: this.#marks,
      endMs: stage.nowMs(),
      probes: this.#samplers,
      leftOut: this.#leftOut,
      faults: this.#faults,
      expectations: this.#method?.held ?? [],
      activities: stage.activities,
      hung: this.#method?.hung ?? [],
      misses: this.#misses,
      checks: (result.writes_read_back ?? 0) + (result.checks_run ?? 0),
      load: this.#loadReport,
    });
    // A trace ends in one failure, and one that would not count must not hide one that does.
    const isMute = (miss: Miss): boolean =>
      miss.excuse !== undefined ||
      isAccepted(
        stage.scene.rules.config.accept,
        fingerprintOf(dimensionOf(miss), scenarioTarget(stage.scenario.name), miss.victim),
      );
    const [first, ...others] = this.#misses.toSorted((a, b) => Number(isMute(a)) - Number(isMute(b)));
    return first && { ...first, evidence: [...first.evidence, ...others.map(({ message }) => `Also, ${message}`)] };
  }

  async #phases(): Promise<void> {
    const stage = this.#stage;
    const { scene, scenario } = stage;
    const { probes, leftOut, calmBodies } = await prepare(stage);
    this.#leftOut = leftOut;
    const unsteady = await this.#hypothesis("before");
    if (unsteady) throw new Aborted("its hypothesis does not hold before the method", unsteady);
    await stage.around("baseline", scenario.name, () => this.#baseline(probes));

    if (!scene.readiness.hasHadFault) scene.stack.noteFinishedJobs();
    scene.readiness.hasHadFault = true;
    const method = (this.#method = new Method(stage, this.#faults, calmBodies));
    await stage.around("method", scenario.name, () => {
      this.#marks.method = stage.nowMs();
      this.#load?.mark("during");
      return method.run();
    });
    // With no window there is nothing to promise. What the control broke is in its measurements all the same.
    if (!stage.isControl) this.#misses.push(...method.misses);

    // What an activity has done, only a rollback can undo. The hypothesis then sees the stack as the method left it.
    const endsEarly = !hasFaults(scenario) && (scenario.rollbacks.length > 0 || scenario.probes.length === 0);
    if (endsEarly) {
      await this.#hypothesisAfter();
      await this.#rollBack(true);
    }
    await scene.injector.heal();
    const liftedAtMs = this.#faults.flatMap(({ result }) => result.in_place?.until_s ?? []).map((atS) => 1000 * atS);
    this.#marks.heal =
      liftedAtMs.length > 0 ? Math.max(...liftedAtMs) : (!endsEarly && method.actedAtMs) || stage.nowMs();
    this.#load?.mark("post");
    const hasRecovered = await stage.around("post", scenario.name, () => this.#post(method));
    if (hasRecovered && !endsEarly) await this.#hypothesisAfter();
    if (this.#loadReport) this.#misses.push(...loadMisses(this.#loadReport));
  }

  async #baseline(probes: Scenario["probes"]): Promise<void> {
    const stage = this.#stage;
    const { baseline, load, post } = stage.scenario;
    this.#load = load && (await startLoad(stage, load));
    this.#samplers = probes.map((probe) => new ProbeSampler(stage, probe));
    const isWanted = probes.length > 0 || load !== undefined;
    this.#marks.warmup = stage.nowMs();
    if (isWanted) await stage.pause(baseline.warmup);
    this.#marks.baseline = stage.nowMs();
    this.#load?.mark("baseline");
    if (isWanted) await stage.pause(baseline.duration);
    this.#marks.baselineEnd = stage.nowMs();
    // A sample that is still in flight would meet the fault.
    await Promise.all(this.#samplers.map((sampler) => sampler.settled()));

    for (const sampler of this.#samplers.filter((each) => failsWithNoFault(each, this.#marks))) {
      const { probe, lastMiss } = sampler;
      if (!probe.optional) throw new Aborted(`the probe "${probe.name}" fails too often with no fault`, lastMiss);
      sampler.stop();
      this.#leftOut.push(probe.name);
      this.#samplers = this.#samplers.filter((other) => other !== sampler);
    }
    if (post.recovers_within !== undefined && this.#samplers.length === 0)
      throw new Aborted("no probe holds with no fault, so the recovery time cannot be measured");
  }

  /** Returns whether the stack works again. */
  async #post(method: Method): Promise<boolean> {
    const { down, late } = await awaitProbes(this.#stage, this.#samplers, this.#marks);
    // With no probe to wait for, a load would end at the very moment of the heal.
    if (this.#load && this.#samplers.length === 0) await this.#stage.pause(this.#stage.scenario.post.duration);
    // The round of a recovery may change what a probe reads, and a load what the round reads.
    for (const sampler of this.#samplers) sampler.stop();
    await Promise.all([method.settled(), ...this.#samplers.map((sampler) => sampler.settled())]);
    this.#marks.postEnd = this.#stage.nowMs();
    this.#loadReport = (await this.#load?.stop()) ?? null;
    if (late) this.#misses.push(late);
    const miss = (await this.#recover(down)) ?? (await checkIntegrity(this.#stage));
    if (!miss) return true;
    const leftover = miss.data ? undefined : this.#leftover();
    if (leftover) this.#misses.push(new Aborted(leftover, miss).miss);
    else this.#misses.unshift(miss);
    return false;
  }

  /** Why what the method's activities did may still be in place. The app is then not to blame if it does not work. */
  #leftover(): string | undefined {
    const { activities, scenario } = this.#stage;
    const isToBeUndone = scenario.rollbacks.length > 0 && scenario.rollback_strategy !== "never";
    if (!isToBeUndone || !activities.some(({ part }) => part === "method")) return undefined;
    const failed = activities.find(({ part, passed }) => part === "rollback" && !passed);
    if (failed) return `the rollback "${failed.name}" failed, and the stack does not work`;
    if (this.#hasRolledBack) return undefined;
    const remedy = hasFaults(scenario) ? "undo the activities in the method" : "set `rollback_strategy: always`";
    return `the stack does not work, and its rollbacks had yet to run (${remedy}, or set \`rollback_strategy: never\` if it must recover alone)`;
  }

  async #hypothesis(when: "before" | "after"): Promise<Miss | undefined> {
    const stage = this.#stage;
    const { hypothesis, name } = stage.scenario;
    if (!hypothesis?.when.includes(when)) return undefined;
    return stage.around("hypothesis", hypothesis.title ?? name, () =>
      stage.actAll(hypothesis.probes, `hypothesis-${when}`),
    );
  }

  async #hypothesisAfter(): Promise<void> {
    const miss = await this.#hypothesis("after");
    if (miss)
      this.#misses.push(
        brokenExpectation(`"${miss.victim}" succeeds after the method`, [miss.message, ...miss.evidence], miss.excuse),
      );
  }

  /** At most once. Only `always` undoes a method that never began. */
  async #rollBack(hasEnded: boolean): Promise<void> {
    const stage = this.#stage;
    const { scene, scenario } = stage;
    const isDue = {
      always: true,
      "on-deviation": this.#method !== undefined && (!hasEnded || this.#misses.length > 0),
      "unless-aborted": hasEnded,
      never: false,
    }[scenario.rollback_strategy];
    if (!isDue || this.#hasRolledBack || stage.isControl || scenario.rollbacks.length === 0) return;
    this.#hasRolledBack = true;
    if (stage.signal.aborted) {
      // An attached stack outlives a cancelled run, and must not stay as the method left it.
      const signal = (stage.signal = AbortSignal.timeout(CANCELLED_ROLLBACK_MS));
      const client = scene.session.client.fork(accessTo(scene.stack, { ...scene.rules, signal }));
      stage.caller = new Caller(scene, scene.session.fork(client), signal);
    }
    await stage.around("rollback", scenario.name, () => stage.actAll(scenario.rollbacks, "rollback"));
  }
}
