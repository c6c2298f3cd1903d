import { type Dimension, type DimensionScore, DIMENSIONS } from "../model/result.ts";

/** What is known of each dimension, by target. */
export type Evidence = {
  tested: { dimension: Dimension; target: string }[];
  /** Findings and scored weaknesses that are not accepted. */
  broken: { dimension: Dimension; targets: string[]; isFinding: boolean }[];
};

/** A dimension is the share of its exercised targets that hold, halved once if it has a finding. */
export function scoreOf({ tested, broken }: Evidence): {
  score: number | null;
  dimensions: Record<Dimension, DimensionScore>;
} {
  const entries = DIMENSIONS.map((dimension): [Dimension, DimensionScore] => {
    const breaks = broken.filter((entry) => entry.dimension === dimension);
    const failed = new Set(breaks.flatMap(({ targets }) => (targets.length > 0 ? targets : ["the stack"])));
    const exercised = new Set([
      ...tested.filter((entry) => entry.dimension === dimension).map(({ target }) => target),
      ...failed,
    ]).size;
    const [held, findings] = [exercised - failed.size, breaks.filter(({ isFinding }) => isFinding).length];
    return [
      dimension,
      { score: exercised === 0 ? null : held / exercised / (findings > 0 ? 2 : 1), held, exercised, findings },
    ];
  });
  const scores = entries.flatMap(([, { score }]) => score ?? []);
  // The nudge keeps 4.6, which a double holds as 4.5999..., from being rounded down.
  const score =
    scores.length === 0
      ? null
      : Math.floor((500 * scores.reduce((sum, part) => sum + part)) / scores.length + 1e-9) / 100;
  return { score, dimensions: Object.fromEntries(entries) as Record<Dimension, DimensionScore> };
}
