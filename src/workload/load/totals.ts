import { type LoadFigures, type LoadPhase, type LoadReport, PERCENTILES } from "../../core/load.ts";
import { Histogram } from "./histogram.ts";

/** What came of one request, or of some that were due and never sent. `atMs` is when it began, or should have. */
export type LoadSample = { atMs: number; elapsedMs: number; isError: boolean } | { atMs: number; dropped: number };

class Counts {
  readonly #latencies = new Histogram();
  #errors = 0;
  #dropped = 0;

  add(sample: LoadSample): void {
    if ("dropped" in sample) return void (this.#dropped += sample.dropped);
    this.#latencies.add(sample.elapsedMs);
    if (sample.isError) this.#errors += 1;
  }

  figures(durationMs: number): LoadFigures {
    const requests = this.#latencies.count;
    const due = requests + this.#dropped;
    const percentile = (share: number): number | null => {
      const ms = this.#latencies.at(Math.ceil(share * due));
      return ms === undefined ? null : Number(ms.toPrecision(3));
    };
    return {
      duration_s: Math.round(durationMs) / 1000,
      requests,
      errors: this.#errors,
      dropped: this.#dropped,
      rate: durationMs > 0 ? Number(((requests * 1000) / durationMs).toFixed(2)) : 0,
      error_rate: due > 0 ? (this.#errors + this.#dropped) / due : null,
      p50_ms: percentile(PERCENTILES.p50),
      p95_ms: percentile(PERCENTILES.p95),
      p99_ms: percentile(PERCENTILES.p99),
    };
  }
}

/** Sorts samples into phases. They may come in any order, as long as each comes after the mark of its phase. */
export class LoadTotals {
  readonly #whole = new Counts();
  /** The warm-up begins with the first request, so that a tool's slow start does not lower its rate. */
  readonly #warmup = { phase: "warmup" as LoadPhase, fromMs: Infinity, counts: new Counts() };
  readonly #phases = [this.#warmup];

  mark(phase: LoadPhase, atMs: number): void {
    if (this.#phases.at(-1)!.phase !== phase) this.#phases.push({ phase, fromMs: atMs, counts: new Counts() });
  }

  add(sample: LoadSample): void {
    const span = this.#phases.findLast(({ fromMs }) => fromMs <= sample.atMs) ?? this.#warmup;
    span.fromMs = Math.min(span.fromMs, sample.atMs);
    span.counts.add(sample);
    this.#whole.add(sample);
  }

  figures(endMs: number): Pick<LoadReport, "whole" | "phases"> {
    const spans = this.#phases.filter(({ fromMs }) => fromMs !== Infinity);
    const lastingMs = (index: number, untilMs: number): number =>
      Math.max(0, untilMs - (spans[index]?.fromMs ?? untilMs));
    return {
      whole: this.#whole.figures(lastingMs(0, endMs)),
      phases: spans.map(({ phase, counts }, index) => ({
        phase,
        ...counts.figures(lastingMs(index, spans[index + 1]?.fromMs ?? endMs)),
      })),
    };
  }
}
