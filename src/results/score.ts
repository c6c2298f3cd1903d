import { type Dimension, DIMENSIONS } from "../core/finding.ts";
import type { DimensionScore, Result } from "../core/result.ts";

type Scored = Pick<Result, "score" | "score_ratio">;
type Counted = { fingerprint: string; dimension: Dimension };

/** What each cause leaves of the score. Being factors under 1, finding more never raises it, and more services never dilute it. */
const FACTORS = { dataFinding: 0.6, otherFinding: 0.75, weakness: 0.95 };

/** The findings and weaknesses are those that are not accepted. With nothing tested there is no score. */
export function scoreOf({
  findings,
  weaknesses,
  dimensions,
}: {
  findings: Counted[];
  weaknesses: (Counted & { scored: boolean })[];
  dimensions: Result["dimensions"];
}): Scored {
  if (DIMENSIONS.every((name) => dimensions[name].exercised === 0)) return { score: null, score_ratio: null };
  const causes = (items: Counted[]): number => new Set(items.map(({ fingerprint }) => fingerprint)).size;
  const data = causes(findings.filter(({ dimension }) => dimension === "keeps_data"));
  const share =
    FACTORS.dataFinding ** data *
    FACTORS.otherFinding ** (causes(findings) - data) *
    FACTORS.weakness ** causes(weaknesses.filter(({ scored }) => scored));
  // The small addition keeps 1.08, which a double holds as 1.0799..., from being rounded down.
  const hundredths = Math.floor(500 * share + 1e-9);
  return { score: hundredths / 100, score_ratio: hundredths / 500 };
}

export function dimensionScore({ held, exercised, findings }: Omit<DimensionScore, "score">): DimensionScore {
  return { score: exercised === 0 ? null : held / exercised, held, exercised, findings };
}

export function eachDimension(scoreFor: (name: Dimension) => DimensionScore): Result["dimensions"] {
  return Object.fromEntries(DIMENSIONS.map((name) => [name, scoreFor(name)])) as Result["dimensions"];
}
