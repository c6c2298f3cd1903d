import { distinctFaults, faultKey, scenarioIn } from "../core/fault-step.ts";
import type { RequestStep, Step } from "../core/step.ts";
import { packageOf } from "../faults/index.ts";

/** Each cut costs a fresh stack, which a script this short does not repay. */
const FEW_REQUESTS = 8;

/** Smaller scripts that may fail alike, the boldest cuts first: whole trials, then whole faults, then requests, then a part of a fault. Each still has a fault. */
export function smallerScripts(actions: readonly Step[]): Step[][] {
  // A scenario is its user's statement, and is replayed as it was written.
  if (scenarioIn(actions) !== undefined) return [];
  const trials = groupByTrial(actions);
  const candidates =
    trials.length > 1
      ? halvings(trials).map((kept) => kept.flat())
      : [...withFewerFaults(actions), ...withFewerRequests(actions)];
  return [
    ...candidates.filter((candidate) => candidate.length < actions.length && distinctFaults(candidate).length > 0),
    ...withSimplerFaults(actions),
  ];
}

function withSimplerFaults(actions: readonly Step[]): Step[][] {
  return actions.flatMap((step, index) => {
    const name = step.kind === "fault" && packageOf(step).simpler;
    return name ? [actions.with(index, { ...step, name })] : [];
  });
}

/** What may have led up to a failure that a trial does not cause alone: the last trial, whose harm may come late, or else all, since leaks build up. */
export function likelyPasts(history: readonly Step[]): Step[][] {
  const trials = groupByTrial(history);
  return [...trials.slice(-1), ...(trials.length > 1 ? [[...history]] : [])];
}

function withFewerFaults(actions: readonly Step[]): Step[][] {
  return halvings(distinctFaults(actions).map(faultKey)).map((kept) =>
    actions.filter((action) => action.kind !== "fault" || kept.includes(faultKey(action))),
  );
}

/** A fault that strikes many times needs a request each time, so such a script stays as it is. */
function withFewerRequests(actions: readonly Step[]): Step[][] {
  const requests = actions.slice(0, -1).filter(({ kind }) => kind === "request");
  if (
    requests.length <= FEW_REQUESTS ||
    actions.filter(({ kind }) => kind === "fault").length > distinctFaults(actions).length
  )
    return [];
  return halvings(requests)
    .slice(0, 2)
    .map((kept) => actions.filter((action) => !requests.includes(action) || kept.includes(action)));
}

/** The list without one part of it, for parts of a half, a quarter, and so on. The early parts go first, since the failure came last. */
function halvings<T>(items: T[]): T[][] {
  const lists: T[][] = [];
  for (let size = Math.floor(items.length / 2); size >= 1; size = Math.floor(size / 2)) {
    for (let start = 0; start < items.length; start += size) lists.push(items.toSpliced(start, size));
  }
  return lists;
}

/** A trial that was run twice in a row counts as two: each ends with its recovery. */
export function groupByTrial<T extends Step>(actions: readonly T[]): T[][] {
  const trials: T[][] = [];
  for (const [index, action] of actions.entries()) {
    const before = actions[index - 1];
    if (!before || before.trial !== action.trial || (before.kind === "round" && before.name === "recover"))
      trials.push([]);
    trials.at(-1)!.push(action);
  }
  return trials;
}

/** The script with each request sent into its fault only once. Undefined if that changes nothing. */
export function withoutResends(steps: readonly Step[]): Step[] | undefined {
  const isResent = (step: Step): step is RequestStep => step.kind === "request" && (step.params.repeat ?? 1) > 1;
  return steps.some(isResent)
    ? steps.map((step) => (isResent(step) ? { ...step, params: { ...step.params, repeat: 1 } } : step))
    : undefined;
}
