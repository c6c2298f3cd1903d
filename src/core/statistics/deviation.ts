import { type BaselineSummary, isOutside } from "./baseline.ts";
import { chanceOfExcess, type Count } from "./fisher.ts";
import { type ProbeSample, spanMsOf } from "./samples.ts";

export type Breach = "error" | "latency";

export type Deviation = {
  /** `too_few_samples`: it would not have counted even if every sample had been slow. */
  verdict: "deviated" | "within" | "too_few_samples";
  /** The kinds of breach that chance does not explain. */
  causes: Breach[];
  samples: number;
  breaches: Record<Breach, number>;
  /** The chance of so many breaches, had nothing changed. It deviates at `threshold` or under. */
  chance: Record<Breach, number>;
  threshold: number;
};

/** One hiccup of a shared machine slows all that is in flight, so sampling faster than this adds no evidence of slowness. */
const HICCUP_MS = 250;

const BREACHES: Breach[] = ["error", "latency"];

/** With no baseline, only an error is a breach. */
export function breachOf({ ok, latencyMs }: ProbeSample, baseline: BaselineSummary | undefined): Breach | undefined {
  if (!ok) return "error";
  return baseline !== undefined && isOutside(latencyMs, baseline.limits) ? "latency" : undefined;
}

/**
 * Whether `samples` breach more often than the baseline's own did, by more than chance allows.
 * `comparisons` is how many such questions the scenario asks (probes times windows): they share the one confidence.
 */
export function deviationOf(baseline: BaselineSummary, samples: readonly ProbeSample[], comparisons = 1): Deviation {
  const kinds = samples.map((sample) => breachOf(sample, baseline));
  const breaches = {
    error: kinds.filter((kind) => kind === "error").length,
    latency: kinds.filter((kind) => kind === "latency").length,
  };
  const chance = {
    error: chanceOfErrors(baseline, breaches.error, samples),
    // Errors count beside slow answers, or a probe that is half slow and half failing could pass both tests.
    latency: breaches.latency === 0 ? 1 : chanceOfSlowness(baseline, breaches.latency + breaches.error, samples),
  };
  const threshold = (1 - baseline.confidence) / (BREACHES.length * comparisons);
  const causes = BREACHES.filter((kind) => chance[kind] <= threshold);
  const isBlind = chanceOfSlowness(baseline, samples.length, samples) > threshold;
  return {
    verdict: causes.length > 0 ? "deviated" : isBlind ? "too_few_samples" : "within",
    causes,
    samples: samples.length,
    breaches,
    chance,
    threshold,
  };
}

function chanceOfErrors(baseline: BaselineSummary, hits: number, samples: readonly ProbeSample[]): number {
  return chanceOfExcess(
    thinned({ hits: baseline.errors, of: baseline.samples }, baseline.clumping.errors),
    thinned({ hits, of: samples.length }, baseline.clumping.errors),
  );
}

function chanceOfSlowness(baseline: BaselineSummary, hits: number, samples: readonly ProbeSample[]): number {
  const independent = (count: Count, spanMs: number): Count =>
    thinned(count, Math.max(baseline.clumping.latency, count.of / (1 + spanMs / HICCUP_MS)));
  return chanceOfExcess(
    independent({ hits: baseline.outside + baseline.errors, of: baseline.samples }, baseline.spanMs),
    independent({ hits, of: samples.length }, spanMsOf(samples)),
  );
}

/** The count in independent samples, when `clumping` neighbours are worth one. */
function thinned({ hits, of }: Count, clumping: number): Count {
  return { hits: Math.round(hits / clumping), of: Math.round(of / clumping) };
}
