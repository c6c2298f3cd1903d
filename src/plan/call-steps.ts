import type { Order, Purpose } from "../core/history.ts";
import type { Config } from "../core/config.ts";
import { callsOf, timeoutOf } from "../core/scenario-calls.ts";
import type { ActivityReport } from "../core/scenario-report.ts";
import type { Activity, Call, ControlScope, Expectation, Scenario } from "../core/scenario.ts";
import type { CallStep, DeferStep, InnerStep } from "../core/step.ts";
import { wait } from "./steps.ts";

/** A failure of an activity in these parts leaves nothing to test. */
const ABORTS: Partial<Record<ActivityReport["part"], (name: string) => string>> = {
  setup: () => "its setup failed",
  "hypothesis-before": () => "its hypothesis does not hold before the method",
  method: (name) => `the activity "${name}" of its method failed`,
};

/** Turns one scenario's calls into steps. */
export class CallSteps {
  readonly #scenario: Scenario;
  readonly #config: Config;
  readonly #places: Map<Call, number>;

  constructor(scenario: Scenario, config: Config) {
    this.#scenario = scenario;
    this.#config = config;
    this.#places = new Map(callsOf(scenario).map((call, index) => [call, index]));
  }

  order(call: Call, purpose: Purpose, part?: ActivityReport["part"]): Order {
    return { request: call.name, purpose, call: this.#places.get(call), part };
  }

  expectation(call: Call & Partial<Expectation>, step: number): Order {
    const limit_s = call.within ?? call.fails_within ?? timeoutOf(call, this.#config);
    return { ...this.order(call, "expectation"), method_step: step, limit_s };
  }

  activities(activities: Activity[], part: ActivityReport["part"]): InnerStep[] {
    return activities.reduceRight((rest: InnerStep[], activity) => this.paced(activity, part, rest), []);
  }

  /** An activity with its pauses, and then the `rest`, which does not wait for one in the background. */
  paced(activity: Activity, part: ActivityReport["part"], rest: InnerStep[]): InnerStep[] {
    const { name, judged, background, pause_before, pause_after } = activity;
    const call: CallStep = {
      kind: "call",
      order: this.order(activity, "activity", part),
      orAbort: judged ? ABORTS[part]?.(name) : undefined,
    };
    const own = [...pauseFor(pause_before), ...this.around("activity", name, [call]), ...pauseFor(pause_after)];
    return background ? [{ kind: "parallel", branches: [own, rest] }] : [...own, ...rest];
  }

  /** The scenario's `controls` for this boundary. */
  hooks(when: "before" | "after", scope: ControlScope, subject: string): InnerStep[] {
    const env = { CHAOS_SCENARIO: this.#scenario.name, CHAOS_HOOK: `${when}-${scope}`, CHAOS_SUBJECT: subject };
    return this.#scenario.controls
      .filter((control) => control[when].includes(scope))
      .map((control) => ({ kind: "call", order: { ...this.order(control, "activity", "control"), env } }));
  }

  /** The hooks that come after a part run however it ends. */
  after(scope: ControlScope, subject: string): DeferStep {
    return { kind: "defer", steps: this.hooks("after", scope, subject), when: "always" };
  }

  around(scope: ControlScope, subject: string, steps: InnerStep[]): InnerStep[] {
    const after = this.after(scope, subject);
    return [...this.hooks("before", scope, subject), after, ...steps, release(after)];
  }
}

export function release(deferred: DeferStep): InnerStep {
  return { kind: "release", deferred };
}

export function pauseFor(seconds: number): InnerStep[] {
  return seconds > 0 ? [wait(seconds)] : [];
}
