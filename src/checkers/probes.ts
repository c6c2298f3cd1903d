import {
  type EventOf,
  eventsOf,
  type History,
  lastEvent,
  operationsFor,
  scenarioOf,
  trialEvents,
} from "../core/history.ts";
import { callsOf } from "../core/scenario-calls.ts";
import { failsWithNoFault, type Marks, type ProbeLog, type ProbeRecovery, recoveryOfProbe } from "./probe-recovery.ts";

export function marksOf(history: History): Marks {
  const events = trialEvents(history);
  const marks: Marks = Object.fromEntries(
    eventsOf(events, "mark").map(({ name, at_s }) => [name, Math.round(1000 * at_s)]),
  );
  // Recovery counts from the last heal, though the method may have gone on after it.
  const healedS = lastEvent(events, "fault-healed")?.at_s;
  return marks.heal === undefined || healedS === undefined ? marks : { ...marks, heal: Math.round(1000 * healedS) };
}

/** The samples of each of the scenario's probes, in the order sent. An optional one that does not last with no fault is left out. */
export function probeLogs(history: History): ProbeLog[] {
  const scenario = scenarioOf(history);
  if (!scenario) return [];
  const [calls, marks] = [callsOf(scenario), marksOf(history)];
  const sent = Map.groupBy(operationsFor(history, "probe"), ({ call }) => calls[call!]);
  return scenario.probes
    .filter((probe) => sent.has(probe))
    .map((probe): ProbeLog => {
      const own = sent.get(probe)!.toSorted((a, b) => a.at_s - b.at_s);
      return {
        probe,
        samples: own.map(({ at_s, elapsed_s, outcome }) => ({
          atMs: Math.round(1000 * at_s),
          latencyMs: 1000 * elapsed_s,
          ok: outcome === "ok",
        })),
        lastFailed: own.findLast(({ outcome }) => outcome !== "ok"),
      };
    })
    .filter((log) => !log.probe.optional || !failsWithNoFault(log, marks));
}

export function probeRecoveries(history: History): (ProbeRecovery & { log: ProbeLog })[] {
  const [logs, marks] = [probeLogs(history), marksOf(history)];
  return logs.map((log) => ({ ...recoveryOfProbe(log, scenarioOf(history)!, marks, logs.length), log }));
}

/** The last failure of a probe that had not stopped failing when the wait for the probes ended. */
export function failingProbe(history: History): EventOf<"operation"> | undefined {
  const events = trialEvents(history);
  const endId = lastEvent(events, "gave-up")?.id ?? Infinity;
  const mark = lastEvent(
    events.filter(({ id }) => id < endId),
    "mark",
  );
  if (mark?.name !== "heal") return undefined;
  const until = { ...history, events: history.events.slice(0, endId) };
  return probeRecoveries(until).find(({ answers, log }) => !answers && log.lastFailed)?.log.lastFailed;
}
