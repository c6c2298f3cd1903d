import { type EventOf, type History, type Operation, operationsFor, scenarioOf, trialEvents } from "../core/history.ts";
import type { Violation } from "../core/failure.ts";
import { callsOf } from "../core/scenario-calls.ts";
import type { ExpectationReport } from "../core/scenario-report.ts";
import { type Activity, type Call, type Expectation, isPhase, type Scenario } from "../core/scenario.ts";
import { defineChecker, UNTESTED, violated } from "./checker.ts";
import { faultsIn } from "./faults-in.ts";
import { lastTries } from "./operations.ts";
import { brokenPromise, hasPhaseHit, PROMISE_WORDS } from "./promise.ts";

/** What came of one expectation in one step of the method. `violation` is of the first time that it was broken. */
type Held = { step: number; mustFail: boolean; report: ExpectationReport; violation?: Omit<Violation, "checker"> };

/** What a scenario expects under its faults, and its hypothesis after them. */
export const expectations = defineChecker({
  name: "expectations",
  dimension: "recovers",
  severity: "promise",
  check(history) {
    const scenario = scenarioOf(history);
    if (!scenario) return UNTESTED;
    const faults = faultsIn(trialEvents(history));
    // A call that should have failed proves nothing by succeeding past faults that hit nothing.
    const isIdle = (step: number): boolean => {
      const phase = scenario.method[step];
      return phase !== undefined && isPhase(phase) && phase.targets.length > 0 && !hasPhaseHit(scenario, faults, step);
    };
    const broken = heldIn(history, scenario).flatMap(({ step, mustFail, violation }) =>
      mustFail && isIdle(step) ? [] : (violation ?? []),
    );
    const unsteady = lastTries(trialEvents(history))
      .filter(
        ({ part, outcome, call }) =>
          part === "hypothesis-after" && outcome !== "ok" && (callsOf(scenario)[call!] as Activity).judged,
      )
      .map(({ request, mismatch, status }) => ({
        ...brokenPromise(`"${request}" succeeds after the method`, [mismatch!.message, ...mismatch!.evidence]),
        status,
      }));
    return broken.length + unsteady.length > 0 ? violated(...broken, ...unsteady) : UNTESTED;
  },
  ...PROMISE_WORDS,
});

/** In the order of the file, so that the same promise comes first in every run. */
export function heldIn(history: History, scenario: Scenario): Held[] {
  const calls = callsOf(scenario);
  const sends = lastTries(operationsFor(history, "expectation")).toSorted(
    (a, b) => a.method_step! - b.method_step! || a.call! - b.call!,
  );
  return [...Map.groupBy(sends, ({ method_step, call }) => `${method_step} ${call}`).values()].map((own): Held => {
    const { call, method_step: step = -1, limit_s: limitS = 0 } = own[0]!;
    const expectation: Call & Partial<Expectation> = calls[call!]!;
    const claim = claimOf(expectation, limitS);
    const phase = scenario.method[step]?.name ?? "the method";
    const calm = operationsFor(history, "calm").findLast((operation) => operation.call === call);
    const tookS = (send: EventOf<"operation">): number =>
      Number((send.at_s + send.elapsed_s - firstTry(history, send).at_s).toFixed(3));
    const broken = own.flatMap((send) => {
      const why = expectation.fails_within
        ? whyNotFailed(send, expectation)
        : whyNotMet(send, tookS(send), expectation, calm);
      return why ? [{ why, status: send.status }] : [];
    });
    const [first, ...more] = broken[0]?.why ?? [];
    const status = broken[0]?.status;
    const evidence = [
      `In ${JSON.stringify(phase)}: ${first}`,
      ...more,
      `It was broken in ${broken.length} of ${own.length} sends`,
    ];
    return {
      step,
      mustFail: expectation.fails_within !== undefined,
      report: {
        claim,
        phase,
        sent: own.length,
        broken: broken.length,
        slowest_s: own.reduce((most, send) => Math.max(most, tookS(send)), 0),
      },
      violation: first === undefined ? undefined : { ...brokenPromise(claim, evidence), status },
    };
  });
}

export function firstTry(history: History, operation: EventOf<"operation">): EventOf<"operation"> {
  let first = operation;
  while (first.retries !== undefined) first = history.events[first.retries] as EventOf<"operation">;
  return first;
}

function claimOf(
  { name, fails_within, whole_body, echo_headers = [] }: Call & Partial<Expectation>,
  limitS: number,
): string {
  return [
    `"${name}" ${fails_within ? "fails" : "succeeds"} within ${limitS}s`,
    ...(whole_body ? ["has its whole body"] : []),
    ...echo_headers.map((header) => `echoes ${header}`),
  ].join(" and ");
}

function whyNotMet(
  { mismatch, limit_s, open_body }: Operation,
  tookS: number,
  { whole_body }: Partial<Expectation>,
  calm?: Operation,
): string[] | undefined {
  if (mismatch) return [mismatch.message, ...mismatch.evidence];
  if (tookS > limit_s!) return [`it succeeded only after ${tookS}s`];
  // A framed body that is cut short is an error, and so is cut JSON. Any other has only the usual body to go by.
  return whole_body && open_body !== undefined && open_body !== calm?.open_body
    ? ["the body has no stated length, and is not the one that came with no fault"]
    : undefined;
}

/** Our own giving up is a failure only if the expectation sets the time-out, as a client of the app would. */
function whyNotFailed(
  { mismatch, hung }: Operation,
  { timeout = Infinity, fails_within }: Partial<Expectation>,
): string[] | undefined {
  if (!mismatch) return ["it succeeded"];
  return hung && timeout > fails_within! ? [`it was still waiting after ${fails_within}s`] : undefined;
}
