import { faultName, faultTarget } from "../../core/fault-step.ts";
import { formatDuration } from "../../core/duration.ts";
import type { ScenarioReport } from "../../core/scenario-report.ts";
import type { DrawnRecord, DrawnTrace, Sample } from "../../core/trace.ts";
import { counted } from "../phrases.ts";

export type TimeSpan = { fromS: number; toS: number };

/** One sample, or in a scenario a few neighbours. `ms` is null for failures whose latency is not on record. */
export type Point = {
  atS: number;
  ms: number | null;
  outcome: Sample["outcome"] | "failed" | "not_yet";
  count: number;
  status?: number;
};

/** `usual` says what the band rests on, or why there is none. */
export type Series = { name: string; points: Point[]; band: { lowMs: number; highMs: number } | null; usual: string };

export function isFailure({ outcome }: Point): boolean {
  return outcome !== "ok" && outcome !== "not_yet";
}

/** What a chart draws. Every time is on one clock, and every figure was measured. */
export type DrawnTimeline = {
  /** In order, and with no gaps. */
  stretches: (TimeSpan & { name: string })[];
  faults: { name: string; spans: TimeSpan[] }[];
  series: Series[];
  moments: { atS: number; kind: "recovery" | "failure"; name: string }[];
  notes: string[];
};

/** A trace rounds its times to this. */
const CLOCK_STEP_S = 0.002;
/** Of these, the trace tells when we gave up, and not when they happened. */
const UNTIMED_KINDS = ["service_down", "broken_expectation", "scenario_aborted"];
const STRETCH_NAMES = { warmup: "Warm-up", baseline: "Baseline", during: "Fault", post: "Healed" };

export function formatMs(ms: number): string {
  return ms < 1000 ? `${Number(ms.toFixed(ms < 10 ? 1 : 0))}ms` : formatDuration(ms / 1000);
}

export function formatSeconds(seconds: number): string {
  return formatMs(seconds * 1000);
}

export function formatRange(lowMs: number, highMs: number): string {
  return [...new Set([formatMs(lowMs), formatMs(highMs)])].join(" to ");
}

/** The story of a trace's failure. Undefined if the trace holds no samples of it. */
export function failureTimeline(trace: DrawnTrace): DrawnTimeline | undefined {
  const { failure, actions } = trace;
  if (!failure) return undefined;
  const records = recordsOfFailure(trace, failure.action_index);
  const samples = records.flatMap(({ result }) => result.samples ?? []);
  if (samples.length === 0) return undefined;
  const endS = actions[failure.action_index + 1]?.timestamp_offset ?? trace.duration;

  const faults = faultsOf(records, endS);
  const spans = faults.flatMap((fault) => fault.spans);
  const struckS = spans.reduce((least, { fromS }) => Math.min(least, fromS), endS);
  const healedS = spans.reduce((most, { toS }) => Math.max(most, toS), struckS);
  const dropped = records.reduce((sum, { result }) => sum + (result.samples_dropped ?? 0), 0);
  return {
    stretches: [
      { name: spans.length > 0 ? "Before" : "No fault", fromS: Math.min(samples[0]!.at_s, struckS), toS: struckS },
      ...(spans.length > 0 ? [{ name: STRETCH_NAMES.during, fromS: struckS, toS: healedS }] : []),
      ...(healedS < endS ? [{ name: STRETCH_NAMES.post, fromS: healedS, toS: endS }] : []),
    ],
    faults,
    series: seriesOf(samples, struckS),
    moments: momentsOf(failure, samples, { healedS, endS }),
    notes: dropped > 0 ? [`The trace leaves out ${counted(dropped, "request")} that fell between these.`] : [],
  };
}

export function scenarioTimeline({ timeline, probes, observed }: ScenarioReport): DrawnTimeline | undefined {
  if (!timeline || timeline.stretches.length === 0) return undefined;
  const { stretches, faults, series, recovered_at_s: recoveredS } = timeline;
  const recoveryS = observed?.recovery_s ?? null;
  const when = recoveryS ? `, ${formatSeconds(recoveryS)} after the heal` : " at once";
  const recovered = observed?.outcome === "unaffected" ? "Unaffected" : `Recovered${recoveryS === null ? "" : when}`;
  const isGrouped = series.some(({ points }) => points.some(({ samples }) => samples > 1));
  return {
    stretches: stretches.map(({ name, from_s, to_s }) => ({ name: STRETCH_NAMES[name], fromS: from_s, toS: to_s })),
    faults: byName(
      faults.map(({ fault, hit, from_s, to_s }) => ({
        name: hit ? fault : `${fault} (hit nothing)`,
        fromS: from_s,
        toS: to_s,
      })),
    ),
    series: series.map(({ probe, points }): Series => {
      const band = probes.find(({ name }) => name === probe)?.baseline.band;
      return {
        name: probe,
        points: points.flatMap(({ at_s: atS, ms, samples, errors }): Point[] => [
          ...(ms === null ? [] : [{ atS, ms, outcome: "ok" as const, count: samples - errors }]),
          ...(errors === 0 ? [] : [{ atS, ms: null, outcome: "failed" as const, count: errors }]),
        ]),
        band: band ? { lowMs: band.lower_ms, highMs: band.upper_ms } : null,
        usual: band ? `band ${formatRange(band.lower_ms, band.upper_ms)}` : "no usable baseline",
      };
    }),
    moments: recoveredS === null ? [] : [{ atS: recoveredS, kind: "recovery", name: recovered }],
    notes: [
      ...(isGrouped ? ["A dot is the slowest of a few neighbouring samples."] : []),
      ...(series.length === 0 ? ["The scenario has no probe, so there is no latency to draw."] : []),
    ],
  };
}

/** From the end of start-up, whose refusals say nothing. A trace that was never shrunk may hold many trials, and only the last failed. */
function recordsOfFailure({ actions, replay }: DrawnTrace, failedAt: number): DrawnRecord[] {
  const upToFailure = actions.slice(0, failedAt + 1);
  const [failed] = upToFailure.slice(-1);
  const start = upToFailure.findLastIndex(({ kind, name, trial }, index) => {
    if (index === failedAt) return false;
    if (kind === "lifecycle" && name === "wait_ready" && trial === undefined) return true;
    return !replay && trial !== failed?.trial;
  });
  return upToFailure.slice(start + 1);
}

function faultsOf(records: DrawnRecord[], endS: number): DrawnTimeline["faults"] {
  return byName(
    records.flatMap((record) => {
      const { in_place: inPlace, injected } = record.result;
      if (record.kind !== "fault" || !inPlace) return [];
      const name = `${faultName(record)}${"link" in record.params ? " on" : ""} ${faultTarget(record)}`;
      return [
        {
          name: injected === false ? `${name} (hit nothing)` : name,
          fromS: inPlace.from_s,
          toS: Math.max(inPlace.until_s ?? endS, inPlace.from_s + CLOCK_STEP_S / 2),
        },
      ];
    }),
  );
}

function byName(spans: (TimeSpan & { name: string })[]): DrawnTimeline["faults"] {
  return [...Map.groupBy(spans, ({ name }) => name)].map(([name, alike]) => ({ name, spans: alike }));
}

function seriesOf(samples: Sample[], struckS: number): Series[] {
  return [...Map.groupBy(samples, ({ request }) => request)].map(([name, own]) => {
    const calm = own.filter(({ at_s, ms, outcome }) => outcome === "ok" && at_s + ms / 1000 <= struckS + CLOCK_STEP_S);
    const latencies = calm.map(({ ms }) => ms).toSorted((a, b) => a - b);
    const band = calm.length === 0 ? null : { lowMs: latencies[0]!, highMs: latencies.at(-1)! };
    // A read with `eventually` is asked until it holds. With no fault, those misses are the app at its usual work.
    const lastCalmS = calm.at(-1)?.at_s ?? -Infinity;
    return {
      name,
      points: own.map(({ at_s: atS, ms, outcome, status }) => ({
        atS,
        ms,
        outcome: outcome === "wrong" && atS < lastCalmS ? "not_yet" : outcome,
        status,
        count: 1,
      })),
      band,
      usual: band
        ? `${formatRange(band.lowMs, band.highMs)} before (${counted(calm.length, "sample")})`
        : "no baseline",
    };
  });
}

function momentsOf(
  failure: NonNullable<DrawnTrace["failure"]>,
  samples: Sample[],
  { healedS, endS }: { healedS: number; endS: number },
): DrawnTimeline["moments"] {
  const afterHeal = (atS: number): string => (healedS < endS ? `, ${formatSeconds(atS - healedS)} after the heal` : "");
  const name = UNTIMED_KINDS.includes(failure.kind)
    ? failure.message
    : (failure.data ? "Data still wrong" : "Still failing") + afterHeal(endS);
  const ending = { atS: endS, kind: "failure", name } as const;

  // Where the finding is wrong data, a wrong answer still shows that the stack is back.
  const isDown = ({ outcome }: Sample): boolean => outcome !== "ok" && !(outcome === "wrong" && failure.data);
  const later = samples.filter(({ at_s }) => at_s >= healedS);
  const lastOfEach = new Map(later.map((sample) => [sample.request, sample]));
  const first = later[later.findLastIndex(isDown) + 1];
  if (!first || [...lastOfEach.values()].some(isDown)) return [ending];
  const atS = first.at_s + first.ms / 1000;
  return [{ atS, kind: "recovery", name: `Answering${afterHeal(atS)}` }, ending];
}
