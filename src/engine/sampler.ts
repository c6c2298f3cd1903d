import type { StepResult, Sample } from "../core/trace.ts";

/** For one request within one action. */
export const MOST_SAMPLES = 64;

/** Keeps what each request met during an action, so that a report can draw it. It thins, and never averages. */
export class Sampler {
  readonly #byRequest = new Map<string, Sample[]>();
  #dropped = 0;

  add(sample: Sample): void {
    const samples = this.#byRequest.get(sample.request) ?? [];
    this.#byRequest.set(sample.request, samples);
    if (samples.push(sample) <= MOST_SAMPLES) return;
    samples.splice(leastTelling(samples), 1);
    this.#dropped += 1;
  }

  /** What has been added since the last call. */
  take(): Pick<StepResult, "samples" | "samples_dropped"> {
    const samples = [...this.#byRequest.values()].flat().toSorted((a, b) => a.at_s - b.at_s);
    const taken = {
      ...(samples.length > 0 && { samples }),
      ...(this.#dropped > 0 && { samples_dropped: this.#dropped }),
    };
    this.#byRequest.clear();
    this.#dropped = 0;
    return taken;
  }
}

/** The sample that leaves the smallest gap. The two ends always stay, and a change of outcome stays while it can. */
function leastTelling(samples: Sample[]): number {
  let least = { index: 1, isChange: true, gapS: Infinity };
  for (let index = 1; index < samples.length - 1; index += 1) {
    const [before, { outcome }, after] = [samples[index - 1]!, samples[index]!, samples[index + 1]!];
    const isChange = before.outcome !== outcome || after.outcome !== outcome;
    const gapS = Math.abs(after.at_s - before.at_s);
    if (isChange === least.isChange ? gapS < least.gapS : least.isChange) least = { index, isChange, gapS };
  }
  return least.index;
}
