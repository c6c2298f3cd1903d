import { causeOf } from "../checkers/cause.ts";
import { explainedBy, sameIn, TOO_MANY_REQUESTS } from "../checkers/control.ts";
import { checkerOf } from "../checkers/index.ts";
import { distinctFaults, scenarioIn } from "../core/fault-step.ts";
import { type Candidate, type Confirmation, type SeenWeakness, unconfirmed } from "../results/trial-result.ts";
import type { Failure } from "../core/failure.ts";
import type { Unconfirmed } from "../core/finding.ts";
import type { Step } from "../core/step.ts";
import type { Trial } from "../core/trial.ts";
import { likelyPasts, smallerScripts, withoutResends } from "../plan/shrink.ts";
import { together } from "./interpreter.ts";
import { Recorder } from "./recorder.ts";
import { type ConfirmContext, type ControlRun, type Rerun, rerun, runControl } from "./rerun.ts";
import { isAlike, shrink, tryScript } from "./shrink.ts";

const MOST_CANDIDATES_TRIED = 2;

/** Replays, shrinks and controls the candidates of one bug. `early` has confirmed it already, from one trial. */
export async function confirm(
  confirming: ConfirmContext,
  candidates: Candidate[],
  early?: Confirmation,
): Promise<Confirmation> {
  const { pool, hasTime } = confirming;
  const replayed = early?.candidates.map(trialOf) ?? [];
  const usable = candidates.filter(
    (candidate) => candidate.refusedHosts.length === 0 && !replayed.includes(trialOf(candidate)),
  );
  /** If only some of its replays failed, another trial that showed the bug may give a surer trace. */
  let surest = early && { ...early, candidates };
  const [first] = usable;
  if (!first) return surest ?? unconfirmed(candidates, "outside_host_refused");

  // Each trial alone first. Only then with what went before it on its stack.
  const tries = [
    ...usable
      .slice(0, MOST_CANDIDATES_TRIED - replayed.length)
      .map(({ script, failure }) => ({ script, failure, isAlone: true })),
    ...likelyPasts(first.past).map((past) => ({
      script: [...past, ...first.script],
      failure: first.failure,
      isAlone: false,
    })),
  ].filter(({ script }) => distinctFaults(script).length > 0 || scenarioIn(script) !== undefined);
  let doubt = unconfirmed(candidates, tries.length === 0 ? "needs_no_fault" : "not_reproduced");

  for (const [index, { script, failure, isAlone }] of tries.entries()) {
    const isExplained = doubt.outcome !== "not_reproduced";
    if ((surest || isExplained) && (!isAlone || !hasTime() || (surest && isSteady(surest)))) break;
    if (index > 0 && !hasTime()) return { ...doubt, outcome: "no_time" };
    let scripts = [script];
    if (pool.isFresh && smallerScripts(script).length > 0) {
      // A short script is worth its replays anyway. One with a past must first show that it reproduces.
      const whole = isAlone ? script : await tryScript(confirming, script, failure);
      scripts = whole ? [...new Set([await shrink(confirming, whole, failure), whole])] : [];
      if (!isExplained) doubt.replay.attempted += Number(!whole);
    }
    for (const each of scripts) {
      let confirmation = await replayAndControl(confirming, candidates, failure, each);
      // Writes that may or may not have landed all land in a control, where they can hide a true loss. So try with fewer.
      const quieter = failure.data && confirmation.outcome === "needs_no_fault" ? withoutResends(each) : undefined;
      const again = quieter && (await replayAndControl(confirming, candidates, failure, quieter));
      if (again?.outcome === "confirmed") confirmation = again;

      const { outcome, replay } = confirmation;
      if (isSteady(confirmation)) return confirmation;
      if (outcome === "confirmed" && replay.reproduced > (surest?.replay.reproduced ?? 0)) surest = confirmation;
      if (outcome === "not_reproduced" && !isExplained) doubt.replay.attempted += replay.attempted;
      else if (outcome !== "confirmed" && outcome !== "not_reproduced") {
        if (!isExplained) doubt = confirmation;
        break;
      }
    }
  }
  return surest ?? doubt;
}

/** Whether the trial shows the weakness on a fresh stack too, and its control does not. */
export async function confirmWeakness(
  confirming: ConfirmContext,
  { actions }: Trial,
  { violation }: SeenWeakness,
): Promise<boolean> {
  const { recorder } = await rerun(confirming, actions, { isFair: true });
  return (
    sameIn(recorder.history, violation) !== undefined &&
    !sameIn((await runControl(confirming, recorder)).history, violation)
  );
}

function trialOf({ script }: Candidate): string | undefined {
  return script[0]?.trial;
}

function isSteady({ outcome, replay }: Confirmation): boolean {
  return outcome === "confirmed" && replay.reproduced === replay.attempted;
}

/** A finding reproduces on fresh stacks, and goes away without its faults. */
async function replayAndControl(
  confirming: ConfirmContext,
  candidates: Candidate[],
  expected: Failure,
  script: Step[],
): Promise<Confirmation> {
  const { pool } = confirming;
  const { replay_attempts: attempted, scenarios } = pool.context.config;
  const isPromise = checkerOf(expected).severity === "promise";
  // A promise may be about time, and a load takes the whole machine.
  const isOneAtATime = isPromise || scenarios.some(({ name, load }) => load && name === scenarioIn(script));
  const all = async <T>(count: number, task: (index: number) => Promise<T>): Promise<T[]> => {
    const done: T[] = [];
    if (isOneAtATime) for (let index = 0; index < count; index += 1) done.push(await task(index));
    return isOneAtATime ? done : together(Array.from({ length: count }, (_, index) => task(index)));
  };

  // The control would take as long again, so it keeps up with the first replay as that goes.
  let beside: Promise<ControlRun> | undefined;
  const follow = (recorder: Recorder): void => void (beside = runControl(confirming, recorder)).catch(() => undefined);
  const replays = await all(attempted, (index) =>
    rerun(confirming, script, { isFair: true }, index === 0 && !isOneAtATime ? follow : undefined),
  ).finally(() => beside?.catch(() => undefined));
  const signatures = replays.map(({ trace }) => trace.failure_signature);
  const countOf = ({ trace }: Rerun): number =>
    signatures.filter((signature) => signature === trace.failure_signature).length;
  const [best] = replays
    .filter(({ failure }) => isAlike(expected, failure))
    .toSorted((a, b) => countOf(b) - countOf(a));
  if (!best) return unconfirmed(candidates, "not_reproduced", attempted);

  const failure = best.failure!;
  const replay = { attempted, reproduced: countOf(best) };
  const isFlaky = replay.reproduced < attempted;
  const whyNot = ({ history, idOf }: ControlRun): Unconfirmed["why"] | undefined => {
    if (!isPromise) return explainedBy(history, failure, idOf(failure.operation ?? -1));
    const same = sameIn(history, failure);
    if (same?.status === TOO_MANY_REQUESTS) return "rate_limited";
    // A promise that is broken every time is broken, whatever the cause. One that is broken now and then with no fault is flaky.
    if (same && !isFlaky && same.evidence[0] === failure.evidence[0])
      failure.evidence.push("It is broken with the method left out too, so the faults are not the cause");
    return same && isFlaky ? "needs_no_fault" : undefined;
  };
  const control = (): Promise<ControlRun> => runControl(confirming, best.recorder);
  // What fails only now and then may have passed one control by luck.
  const why =
    whyNot(await ((best === replays[0] && beside) || control())) ??
    (isFlaky ? (await all(attempted, control)).map(whyNot).find(Boolean) : undefined);
  if (why) return unconfirmed(candidates, why, attempted, replay.reproduced);

  const trace = pool.traces.writeTrace({
    ...best.trace,
    replay: { ...replay, expected_signature: best.trace.failure_signature, observed_signatures: signatures },
  });
  return {
    ...causeOf(best.recorder.history, failure),
    candidates,
    outcome: "confirmed",
    script,
    failure,
    logs: best.logs,
    trace,
    replay,
  };
}
