import { distinctFaults, faultKey, faultName, scenarioIn } from "../core/fault-step.ts";
import { packageOf } from "../faults/index.ts";
import type { Violation } from "../core/failure.ts";
import type { Step } from "../core/step.ts";
import { checkerOf } from "./index.ts";

const MOST_FAULTS_NAMED = 3;

/** One plain sentence: what happens, after which faults. */
export function titleOf(steps: readonly Step[], violation: Violation): string {
  return `${when(steps)}, ${checkerOf(violation).outcome(violation)}.`;
}

export function adviceOn(steps: readonly Step[], violation: Violation): string {
  const faults = distinctFaults(steps);
  const names = faults.map(faultName);
  return checkerOf(violation).advice(violation, {
    has: (...wanted) => wanted.some((name) => names.includes(name)),
    hasRebooted: faults.some((fault) => packageOf(fault).reboots),
    isColdStart: steps.some(({ name }) => name === "await_boot"),
    hasBurst: hasBurst(steps),
  });
}

/** The faults in the words of the config, with how often and where each strikes. */
export function faultsInWords(steps: readonly Step[]): string {
  const parts = distinctFaults(steps).map((fault) => {
    const times = steps.filter((step) => step.kind === "fault" && faultKey(step) === faultKey(fault)).length;
    const { service, link, exchange } = fault.params;
    const next = steps[steps.lastIndexOf(fault) + 1];
    const place =
      typeof exchange === "number"
        ? ` at exchange ${exchange}${next?.kind === "request" ? ` of "${next.name}"` : ""}`
        : "";
    return `${faultName(fault)}${service ? ` ${service}` : link ? ` on ${link}` : ""}${place}${times > 1 ? `, ${times} times` : ""}`;
  });
  return listed(parts, ", then ") || (scenarioIn(steps) === undefined ? "no fault" : "the activities of its method");
}

function when(steps: readonly Step[]): string {
  const scenario = scenarioIn(steps);
  if (scenario !== undefined) return `In the scenario "${scenario}"`;
  const clauses = distinctFaults(steps).map((fault) => packageOf(fault).describe(fault.params));
  return clauses.length === 0
    ? "With no fault"
    : `When ${listed(clauses, " and ")}${hasBurst(steps) ? " during a burst of users" : ""}`;
}

function hasBurst(steps: readonly Step[]): boolean {
  return steps.some(({ kind, name }) => kind === "round" && name === "burst");
}

function listed(parts: string[], joint: string): string {
  const more = parts.length > MOST_FAULTS_NAMED ? [`${parts.length - MOST_FAULTS_NAMED} more faults`] : [];
  return [...parts.slice(0, MOST_FAULTS_NAMED), ...more].join(joint);
}
