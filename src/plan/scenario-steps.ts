import { faultKey } from "../core/fault-step.ts";
import type { MarkName } from "../core/history.ts";
import { packageOf } from "../faults/index.ts";
import type { Config, Request } from "../core/config.ts";
import { Flow } from "../core/flow.ts";
import type { Profile } from "../core/profile.ts";
import { callsOf, requestOf } from "../core/scenario-calls.ts";
import { type Call, hasFaults, isPhase, type Probe, type Scenario } from "../core/scenario.ts";
import type { CallStep, DeferStep, FaultStep, InnerStep, ParallelStep } from "../core/step.ts";
import { CallSteps, pauseFor, release } from "./call-steps.ts";
import { HEAL, RECOVER, sendIntoFault } from "./steps.ts";

/** For a phase with no duration: long enough for the probes to tell a change from chance. */
const USUAL_PHASE_S = 2;

type Known = { config: Config; flow: Flow; profile: Profile };

/** Many users go through the faultable requests at once. */
export function burstSteps(clients: number, { round }: Flow): InnerStep[] {
  const requests = round.filter(({ faultable }) => faultable).map((request) => sendIntoFault(request));
  return [{ kind: "parallel", isOwnUsers: true, branches: Array.from({ length: clients }, () => requests) }];
}

/** The steps that a scenario stands for. `faults` are those that were declared for its phases. */
export function scenarioSteps(scenario: Scenario, faults: FaultStep[], known: Known): InnerStep[] {
  const calls = new CallSteps(scenario, known.config);
  const { name, baseline, load, post, hypothesis, rollbacks, rollback_strategy: strategy } = scenario;
  const probes = scenario.probes.filter((probe) => !probe.optional || !known.profile.invalidatedBy[probe.name]?.length);
  const isMeasured = probes.length > 0 || load !== undefined;
  const steady = (when: "before" | "after"): InnerStep[] =>
    hypothesis?.when.includes(when)
      ? calls.around("hypothesis", hypothesis.title ?? name, calls.activities(hypothesis.probes, `hypothesis-${when}`))
      : [];
  const rollback: DeferStep = {
    kind: "defer",
    steps:
      rollbacks.length === 0 || strategy === "never"
        ? []
        : calls.around("rollback", name, calls.activities(rollbacks, "rollback")),
    when: strategy === "on-deviation" ? "failed" : strategy === "unless-aborted" ? "not-aborted" : "always",
    outlivesCancel: true,
  };
  const stopLoad: DeferStep = { kind: "defer", steps: [mark("postEnd"), { kind: "stop-load" }], when: "not-aborted" };
  const [afterBaseline, afterPost] = [calls.after("baseline", name), calls.after("post", name)];
  // What an activity has done, only a rollback can undo. The hypothesis then sees the stack as the method left it.
  const endsEarly = !hasFaults(scenario) && (rollbacks.length > 0 || scenario.probes.length === 0);

  const measured: InnerStep[] = [
    mark("warmup"),
    ...pauseFor(isMeasured ? baseline.warmup : 0),
    mark("baseline"),
    ...pauseFor(isMeasured ? baseline.duration : 0),
    mark("baselineEnd"),
    { kind: "check-baseline" },
    release(afterBaseline),
    ...(strategy === "always" ? [] : [rollback]),
    ...calls.around("method", name, [mark("method"), ...methodSteps(scenario, faults, calls, known)]),
    ...(endsEarly ? [...steady("after"), release(rollback)] : []),
    HEAL,
    mark("heal"),
    ...calls.hooks("before", "post", name),
    afterPost,
    stopLoad,
    // With no probe to wait for, a load would end at the very moment of the heal.
    ...(probes.length > 0 ? [{ kind: "await-probes" as const }] : pauseFor(load ? post.duration : 0)),
  ];
  return [
    mark("start"),
    ...calls.hooks("before", "experiment", name),
    calls.after("experiment", name),
    ...(strategy === "always" ? [rollback] : []),
    ...calls.activities(scenario.setup, "setup"),
    ...renewals(scenario, known),
    ...calmSteps(scenario, probes, calls, known.config),
    ...steady("before"),
    ...calls.hooks("before", "baseline", name),
    afterBaseline,
    { kind: "start-load" },
    // The round of a recovery may change what a probe reads, and a load what the round reads.
    beside(
      measured,
      probes.map((probe) => ({ kind: "repeat", order: calls.order(probe, "probe") })),
    ),
    release(stopLoad),
    RECOVER,
    { kind: "check-integrity" },
    release(afterPost),
    ...(endsEarly ? [] : steady("after")),
  ];
}

/** The requests of the config that the scenario's load names. */
export function namedByLoad({ load }: Scenario, { round }: Flow): Request[] {
  return (load?.tool === "built-in" ? (load.requests ?? []) : []).flatMap((name) =>
    round.filter((request) => request.name === name),
  );
}

/** The last round may have paid, changed or deleted what a call is about, so what leads up to that call is sent again. */
function renewals(scenario: Scenario, { config, flow, profile }: Known): InnerStep[] {
  const consumed = flow.round.flatMap(({ consumes }) => consumes);
  const needy = callsOf({ ...scenario, probes: scenario.probes.filter(({ optional }) => !optional) })
    .flatMap((call) => requestOf(call, config) ?? [])
    .map((request) => flow.round.find(({ name }) => name === request.name) ?? request)
    .concat(namedByLoad(scenario, flow))
    .filter(({ requires }) => requires.length > 0)
    .filter(
      (request) =>
        request.requires.some((name) => consumed.includes(name)) ||
        flow.worksOnce(request) ||
        profile.invalidatedBy[request.name]?.length,
    );
  const leads = new Set(needy.flatMap((request) => flow.lead(request)));
  return flow.round
    .filter((request) => leads.has(request))
    .map(({ name }) => ({
      kind: "call",
      order: { request: name, purpose: "calibration" },
      orAbort: `"${name}" fails with no fault`,
    }));
}

/** Sees that the probes hold with no fault, and what some expectations are to be compared with. */
function calmSteps(scenario: Scenario, probes: Probe[], calls: CallSteps, config: Config): InnerStep[] {
  const compared = [...scenario.during, ...scenario.method.filter(isPhase).flatMap(({ during }) => during)].filter(
    (expectation) =>
      (expectation.whole_body || expectation.fails_within) && requestOf(expectation, config)?.repeatable !== false,
  );
  const calm = (call: Call, orAbort: string | undefined): CallStep => ({
    kind: "call",
    order: calls.order(call, "calm"),
    orAbort,
  });
  return [
    ...probes.map((probe) => calm(probe, probe.optional ? undefined : `the probe "${probe.name}" fails with no fault`)),
    ...compared.map((each) =>
      calm(
        each,
        each.fails_within
          ? `"${each.name}" fails with no fault too, so its \`fails_within\` would prove nothing`
          : undefined,
      ),
    ),
  ];
}

function methodSteps(scenario: Scenario, faults: FaultStep[], calls: CallSteps, known: Known): InnerStep[] {
  const { method, during, hypothesis } = scenario;
  const shared: Call[] = [
    ...during,
    ...(hypothesis?.when.includes("during") ? hypothesis.probes.filter(({ judged }) => judged) : []),
  ];
  const expected = (all: Call[], step: number): InnerStep[] =>
    all.map((call) => ({ kind: "repeat", order: calls.expectation(call, step) }));

  /** `inPlace` are the faults that the phase before hands over. */
  const from = (index: number, inPlace: FaultStep[]): InnerStep[] => {
    const step = method[index];
    if (!step) return [];
    if (!isPhase(step)) return calls.paced(step, "method", from(index + 1, []));

    const asked = faults.filter(({ phase }) => phase === index);
    const own = asked.map(
      (fault) =>
        inPlace.find((old) => lastsUntilHealed(old) && old.params.service && faultKey(old) === faultKey(fault)) ??
        fault,
    );
    const [added, dropped] = [
      own.filter((fault) => !inPlace.includes(fault)),
      inPlace.filter((fault) => !own.includes(fault)),
    ];
    // A service takes one fault at a time. On a link the new go in before the old come out, or held bytes would slip through.
    const replaced = dropped.filter(
      ({ params: { service } }) => service && own.some(({ params }) => params.service === service),
    );
    const entry = [
      ...pauseFor(step.pause_before),
      ...calls.hooks("before", "phase", step.name),
      ...lifts(replaced),
      ...added.filter(lastsUntilHealed),
      ...lifts(dropped.filter((fault) => !replaced.includes(fault))),
      ...(inPlace.length > 0 ? calls.hooks("after", "phase", method[index - 1]!.name) : []),
    ];
    const all = [...step.during, ...(step.targets.length > 0 ? shared : [])];
    const others = expected(all, index);
    const round = step.targets.length > 0 && all.length === 0 ? roundIntoFaults(scenario, known) : [];
    // A restart is over once it is done, so the phase's calls must meet it as it goes.
    const restarts: InnerStep = {
      kind: "parallel",
      branches: added.filter((fault) => !lastsUntilHealed(fault)).map((fault) => [fault]),
    };
    const next = method[index + 1];
    const handsOver =
      own.length > 0 &&
      next &&
      isPhase(next) &&
      !step.background &&
      !next.background &&
      step.pause_after + next.pause_before === 0;
    const exit = handsOver
      ? []
      : [...lifts(own), ...calls.hooks("after", "phase", step.name), ...pauseFor(step.pause_after)];
    const rest = from(index + 1, handsOver ? own : []);
    const hold = (body: InnerStep[]): ParallelStep => ({
      kind: "parallel",
      endsWithFirst: true,
      branches: [body, ...others.map((other) => [other])],
    });

    const held = [hold([restarts, ...pauseFor(step.duration ?? USUAL_PHASE_S)]), ...exit];
    const onwards: InnerStep[] = !step.background
      ? [...held, ...rest]
      : step.duration === undefined
        ? [hold([{ kind: "parallel", branches: [[restarts], rest] }]), ...exit]
        : [{ kind: "parallel", branches: [held, rest] }];
    // The phase ends by the clock, whether or not its round has been answered.
    return [...entry, ...(round.length > 0 ? [{ kind: "parallel" as const, branches: [onwards, round] }] : onwards)];
  };
  return hasFaults(scenario) ? from(0, []) : [beside(from(0, []), expected(shared, -1))];
}

/** With nothing expected, the workload meets the faults once, so that its writes are put to the test too. */
function roundIntoFaults(scenario: Scenario, { config, flow, profile }: Known): InnerStep[] {
  const outdating = scenario.probes
    .filter(({ optional }) => !optional)
    .flatMap((probe) => requestOf(probe, config) ?? [])
    .concat(namedByLoad(scenario, flow))
    .flatMap(({ name }) => profile.invalidatedBy[name] ?? []);
  return flow.round
    .filter(({ faultable, name }) => faultable && !outdating.includes(name))
    .map((request) => sendIntoFault(request));
}

function lastsUntilHealed(fault: FaultStep): boolean {
  return !packageOf(fault).endsByItself;
}

/** Last first, so that bytes which one fault lets go do not run into another that is about to be lifted. */
function lifts(faults: FaultStep[]): InnerStep[] {
  return faults.toReversed().map((fault) => ({ kind: "lift", fault }));
}

function beside(main: InnerStep[], others: InnerStep[]): ParallelStep {
  return { kind: "parallel", endsWithFirst: true, branches: [main, ...others.map((other) => [other])] };
}

function mark(name: MarkName): InnerStep {
  return { kind: "mark", name };
}
