import { setMaxListeners } from "node:events";
import type { Miss } from "../../model/failure.ts";
import {
  type Activity,
  type Call,
  type Expectation,
  hasFaults,
  isPhase,
  type Phase,
  type Step,
} from "../../model/scenario.ts";
import { runPhases } from "../../proxy/phases.ts";
import { type Held, holdTo } from "./expectation.ts";
import { type FaultRecord, PhaseFaults } from "./faults.ts";
import { namedByLoad } from "./load.ts";
import { Aborted, type Stage, started } from "./stage.ts";

/** For a phase with no duration: long enough for the probes to tell a change from chance. */
const USUAL_PHASE_S = 2;

/** Carries out a scenario's method, and holds the stack to its expectations meanwhile. */
export class Method {
  /** Requests of the workload that got no answer in time under a fault. */
  readonly hung: string[] = [];
  /** When the last activity ended. */
  actedAtMs: number | undefined;
  readonly #stage: Stage;
  readonly #faults: FaultRecord[];
  readonly #calmBodies: Map<Call, string | undefined>;
  readonly #phaseFaults: PhaseFaults;
  readonly #held: (Held & { step: number })[] = [];
  /** Resolves when the steps in the foreground are done. */
  #done: Promise<void> = Promise.resolve();
  readonly #failed = new AbortController();
  readonly #signal: AbortSignal;
  #round: Promise<void> = Promise.resolve();

  constructor(stage: Stage, faults: FaultRecord[], calmBodies: Map<Call, string | undefined>) {
    this.#stage = stage;
    this.#faults = stage.isControl ? [] : faults;
    this.#calmBodies = calmBodies;
    this.#phaseFaults = new PhaseFaults(stage.scene.injector);
    this.#signal = AbortSignal.any([stage.signal, this.#failed.signal]);
    setMaxListeners(0, this.#signal);
  }

  /** In the order of the file, so that the same promise comes first in every run. */
  get held(): (Held & { step: number })[] {
    return this.#held.toSorted((a, b) => a.step - b.step);
  }

  /** A call that should have failed proves nothing by succeeding past faults that hit nothing. */
  get misses(): Miss[] {
    const isIdle = (step: number): boolean => {
      const phase = this.#stage.scenario.method[step];
      const hasTargets = phase !== undefined && isPhase(phase) && phase.targets.length > 0;
      return hasTargets && !this.#faults.some((fault) => fault.phase === step && fault.result.injected);
    };
    return this.held.flatMap(({ miss, expectation, step }) =>
      !miss || (expectation.fails_within && isIdle(step)) ? [] : miss,
    );
  }

  /** However it ends, no fault of a phase stays in place. */
  async run(): Promise<void> {
    const { method } = this.#stage.scenario;
    const background: Promise<void>[] = [];
    const watched = (task: Promise<void>): Promise<void> => task.catch((error: unknown) => this.#failed.abort(error));
    const whole = new AbortController();
    const throughout = hasFaults(this.#stage.scenario)
      ? undefined
      : watched(this.#expect(this.#shared, -1, "the method", whole.signal));
    let markDone!: () => void;
    this.#done = new Promise((resolve) => (markDone = resolve));
    for (const group of groupsOf(method)) {
      if (this.#signal.aborted) break;
      // What follows a phase in the background is meant to meet its faults.
      await new Promise<void>((goOn) => {
        const task = watched(this.#paced(group, group[0]!.background ? goOn : () => undefined)).finally(goOn);
        background.push(task);
      });
    }
    markDone();
    await Promise.all(background);
    whole.abort();
    await throughout;
    this.#signal.throwIfAborted();
  }

  /** Resolves once no request that was sent into a fault is still on its way. */
  settled(): Promise<void> {
    return this.#round;
  }

  get #shared(): Expectation[] {
    const { during, hypothesis } = this.#stage.scenario;
    const steady = hypothesis?.when.includes("during") ? hypothesis.probes.filter(({ judged }) => judged) : [];
    return [...during, ...steady.map((probe) => ({ ...probe, whole_body: false, echo_headers: [] }))];
  }

  async #paced(group: Step[], onBegun: () => void): Promise<void> {
    const [first, last] = [group[0]!, group.at(-1)!];
    if (first.pause_before > 0 || !isPhase(first)) onBegun();
    await this.#stage.pause(first.pause_before, this.#signal);
    await (isPhase(first) ? this.#phases(group as Phase[], onBegun) : this.#act(first));
    await this.#stage.pause(last.pause_after, this.#signal);
  }

  async #act(activity: Activity): Promise<void> {
    if (this.#stage.isControl) return;
    const miss = await this.#stage.act(activity, "method");
    this.actedAtMs = this.#stage.nowMs();
    if (miss) throw new Aborted(`the activity "${activity.name}" of its method failed`, miss);
  }

  async #phases(phases: Phase[], onBegun: () => void): Promise<void> {
    const stage = this.#stage;
    const steps = phases.map((phase) => stage.scenario.method.indexOf(phase));
    await stage.hook("before", "phase", phases[0]!.name);
    await runPhases(
      // A phase is timed from when its faults are in place and outlasts its calls, so it does its own waiting.
      steps.map((step) => ({ durationMs: 0, faults: this.#faults.filter(({ phase }) => phase === step) })),
      {
        inject: (fault) => this.#phaseFaults.inject(fault),
        lift: (fault) => this.#phaseFaults.lift(fault),
        started: async (index) => {
          onBegun();
          await this.#hold(phases[index]!, steps[index]!);
          const next = phases[index + 1];
          if (next) await stage.hook("before", "phase", next.name);
        },
        completed: (index) => stage.hook("after", "phase", phases[index]!.name),
      },
      this.#signal,
    );
  }

  async #hold({ name, targets, duration, background, during }: Phase, step: number): Promise<void> {
    const window = new AbortController();
    const closed = window.signal;
    const last = async (): Promise<void> => {
      await this.#phaseFaults.restarted();
      await (background && duration === undefined
        ? this.#done
        : this.#stage.pause(duration ?? USUAL_PHASE_S, this.#signal));
    };
    const lasting = last().finally(() => window.abort());
    const expectations = [...during, ...(targets.length > 0 ? this.#shared : [])];
    if (targets.length > 0 && expectations.length === 0)
      this.#round = started(this.#round.then(() => this.#sendRound(closed)));
    await Promise.all([this.#expect(expectations, step, name, closed), lasting]);
    this.#signal.throwIfAborted();
  }

  async #expect(expectations: Expectation[], step: number, phase: string, until: AbortSignal): Promise<void> {
    const closed = AbortSignal.any([until, this.#signal]);
    setMaxListeners(0, closed);
    const held = await Promise.all(
      expectations.map((each) => holdTo(this.#stage, each, { phase, closed, calmBody: this.#calmBodies.get(each) })),
    );
    this.#held.push(...held.map((each) => ({ ...each, step })));
  }

  /** With nothing expected, the workload meets the faults once, so that its writes are put to the test too. */
  async #sendRound(closed: AbortSignal): Promise<void> {
    const { scene, scenario, caller } = this.#stage;
    const { flow, watched } = scene.rules;
    const outdating = scenario.probes
      .filter(({ optional }) => !optional)
      .flatMap((probe) => caller.requestOf(probe) ?? [])
      .concat(namedByLoad(this.#stage))
      .flatMap(({ name }) => watched.breakers[name] ?? []);
    for (const request of flow.round.filter(({ faultable, name }) => faultable && !outdating.includes(name))) {
      if (closed.aborted) return;
      if (!scene.session.canSend(request)) continue;
      const { result } = await scene.session.attempt(request, { isClean: false });
      if (result.hung) return void this.hung.push(request.name);
    }
  }
}

/** Phases that follow each other with no gap hand over directly. Every other step stands alone. */
function groupsOf(method: Step[]): Step[][] {
  const isSeamless = (a: Step, b: Step): boolean =>
    [a, b].every((step) => isPhase(step) && !step.background) && a.pause_after + b.pause_before === 0;
  const groups: Step[][] = [];
  for (const [index, step] of method.entries()) {
    if (index === 0 || !isSeamless(method[index - 1]!, step)) groups.push([]);
    groups.at(-1)!.push(step);
  }
  return groups;
}
