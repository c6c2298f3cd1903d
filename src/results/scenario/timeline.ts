import { faultsIn } from "../../checkers/faults-in.ts";
import type { ProbeLog } from "../../checkers/probe-recovery.ts";
import { marksOf, probeLogs } from "../../checkers/probes.ts";
import { faultName, faultTarget } from "../../core/fault-step.ts";
import { type History, trialEvents } from "../../core/history.ts";
import { MOST_TIMELINE_POINTS, type Timeline } from "../../core/scenario-report.ts";
import { latenciesOf } from "../../core/statistics/samples.ts";

export function timelineOf(history: History, recoveryS: number | null): Timeline {
  const [marks, probes, faults] = [marksOf(history), probeLogs(history), faultsIn(trialEvents(history))];
  const endMs = 1000 * history.events.at(-1)!.at_s;
  const since = (atMs: number): number => Math.round(atMs - (marks.start ?? endMs)) / 1000;
  const stretches = [
    ["warmup", marks.warmup, marks.baseline],
    ["baseline", marks.baseline, marks.baselineEnd],
    ["during", marks.method, marks.heal],
    ["post", marks.heal, marks.postEnd],
  ] as const;
  return {
    duration_s: since(endMs),
    stretches: stretches.flatMap(([name, fromMs, toMs = endMs]) =>
      fromMs === undefined || toMs <= fromMs ? [] : { name, from_s: since(fromMs), to_s: since(toMs) },
    ),
    faults: faults.flatMap(({ step, fromS, untilS = endMs / 1000, hasHit: hit }) => {
      const target = faultTarget(step) ?? "";
      if (fromS === undefined) return [];
      return {
        fault: `${faultName(step)} on ${target}`,
        target,
        from_s: since(1000 * fromS),
        to_s: since(1000 * untilS),
        hit,
      };
    }),
    recovered_at_s: recoveryS === null || marks.heal === undefined ? null : since(marks.heal + 1000 * recoveryS),
    series: probes.map((log) => ({ probe: log.probe.name, points: pointsOf(log, since) })),
  };
}

/** Neighbours are joined by their worst, so that thinning hides no error and no spike. */
function pointsOf({ samples }: ProbeLog, since: (atMs: number) => number): Timeline["series"][number]["points"] {
  const size = Math.ceil(samples.length / MOST_TIMELINE_POINTS) || 1;
  return Array.from({ length: Math.ceil(samples.length / size) }, (_, index) => {
    const joined = samples.slice(index * size, (index + 1) * size);
    const latencies = latenciesOf(joined);
    return {
      at_s: since(joined[0]!.atMs),
      ms: latencies.length > 0 ? Number(latencies.reduce((a, b) => Math.max(a, b)).toFixed(1)) : null,
      samples: joined.length,
      errors: joined.length - latencies.length,
    };
  });
}
