import type { Request } from "../core/config.ts";
import { captured } from "../core/flow.ts";
import { ProducerProgress } from "../core/producer-progress.ts";
import { type Random, randomStream } from "../core/random.ts";
import type { Step } from "../core/step.ts";
import type { Draft, PlanContext } from "./context.ts";
import { manage, onService, RECOVER, send, sendIntoFault, WAIT_READY } from "./steps.ts";

const STEPS_A_TRIAL = 25;
const RANK = 7;

const CLIENT_FAULTS = ["delay_response", "corrupt_response"] as const;

type WalkFault = "kill" | "restart" | (typeof CLIENT_FAULTS)[number];

/** The seeded walk: each step is one eligible request, and perhaps one fault's cycle around it. */
export function walkTrials(context: PlanContext): Draft[] {
  const { steps, seed } = context.config;
  return Array.from({ length: Math.ceil(steps / STEPS_A_TRIAL) }, (_, index): Draft => {
    const actions = walk(
      context,
      Math.min(STEPS_A_TRIAL, steps - index * STEPS_A_TRIAL),
      randomStream(seed, "walk", index),
    );
    return {
      tier: "walk",
      target: "",
      fault: "walk",
      detail: String(index + 1),
      rank: RANK + index,
      actions: [...actions, RECOVER],
    };
  });
}

function walk(context: PlanContext, steps: number, random: Random): Step[] {
  const { config, services } = context;
  const faults = [...(services.length > 0 ? (["kill", "restart"] as const) : []), ...CLIENT_FAULTS].filter((fault) =>
    context.allows(fault),
  );
  const pick = <T>(choices: T[]): T => choices[random.below(choices.length)]!;
  const eligibility = new Eligibility(context);
  const actions: Step[] = [];
  for (let step = 0; step < steps; step += 1) {
    const eligible = eligibility.requests();
    if (eligible.length === 0)
      return eligibility.hasValues() ? actions : [...actions, { kind: "lifecycle", name: "select", params: {} }];
    const request = pick(eligible);
    // A cycle sends its request twice.
    const isFaulted =
      request.faultable &&
      !context.flow.worksOnce(request) &&
      faults.length > 0 &&
      random.float() < config.fault_probability;
    const fault = isFaulted ? pick(faults) : undefined;
    actions.push(...(fault ? cycle(fault, request, () => pick(services), config.delay_seconds) : [send(request)]));
    if (fault && fault !== "restart") eligibility.sent(request);
    eligibility.sent(request);
  }
  return actions;
}

function cycle(fault: WalkFault, request: Request, pickService: () => string, delayS: number): Step[] {
  if (fault === "delay_response")
    return [{ kind: "fault", name: fault, params: { seconds: delayS } }, sendIntoFault(request), send(request)];
  if (fault === "corrupt_response")
    return [{ kind: "fault", name: fault, params: {} }, sendIntoFault(request), send(request)];
  const service = pickService();
  if (fault === "restart") return [onService(fault, service), WAIT_READY, send(request)];
  return [
    onService(fault, service),
    sendIntoFault(request),
    manage("start_service", service),
    WAIT_READY,
    send(request),
  ];
}

/** Which requests should hold next. A walk may run on any stack, so it counts on no value but those of setup. */
class Eligibility {
  readonly #context: PlanContext;
  readonly #known: Set<string>;
  readonly #progress: ProducerProgress;
  /** Readers that a write has outdated, and writes that have had their one go at the present values. */
  readonly #spent = new Set<Request>();

  constructor(context: PlanContext) {
    const { config, flow, profile } = context;
    this.#context = context;
    this.#known = new Set([...Object.keys(config.initial_state), ...config.setup.flatMap(captured)]);
    this.#progress = new ProducerProgress(flow);
    for (const reader of flow.readers) if (profile.invalidatedBy[reader.name]?.length) this.#spent.add(reader);
  }

  requests(): Request[] {
    return this.#context.flow.round.filter(
      (request) =>
        request.requires.every((name) => this.#known.has(name)) &&
        !this.#spent.has(request) &&
        (!request.repeatable || this.#progress.isComplete(request)),
    );
  }

  /** Some request has the values that it requires, even if it cannot be expected to hold just now. */
  hasValues(): boolean {
    return this.#context.flow.round.some(({ requires }) => requires.every((name) => this.#known.has(name)));
  }

  sent(request: Request): void {
    const { flow, profile } = this.#context;
    for (const name of request.consumes) this.#known.delete(name);
    for (const name of captured(request)) this.#known.add(name);
    if (request.repeatable) return;
    for (const other of flow.round) {
      if (other.repeatable && profile.invalidatedBy[other.name]?.includes(request.name)) this.#spent.add(other);
      if (!other.repeatable && captured(request).some((name) => other.requires.includes(name)))
        this.#spent.delete(other);
    }
    if (flow.worksOnce(request)) this.#spent.add(request);
    for (const reader of this.#progress.acknowledged(request)) this.#spent.delete(reader);
  }
}
