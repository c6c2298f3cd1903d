import type { Distribution } from "../core/link-fault.ts";
import type { Random } from "../core/random.ts";

export function sampleMs(distribution: Distribution, random: Random): number {
  switch (distribution.type) {
    case "uniform":
      return between(distribution.min_ms, distribution.max_ms, random);
    case "normal":
      return normal(distribution.mean_ms, distribution.stddev_ms, random);
    case "pareto":
      return pareto(distribution.shape, distribution.scale_ms, random);
    case "pareto-normal":
      return (
        pareto(distribution.pareto_shape, distribution.pareto_scale_ms, random) +
        normal(distribution.normal_mean_ms, distribution.normal_stddev_ms, random)
      );
  }
}

export function between(low: number, high: number, random: Random): number {
  return low + (high - low) * random.float();
}

/** Box-Muller. A negative draw is drawn again, since clamping would pile samples up at zero. */
function normal(mean: number, deviation: number, random: Random): number {
  for (;;) {
    const sample =
      mean + deviation * Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());
    if (sample >= 0) return sample;
  }
}

function pareto(shape: number, scale: number, random: Random): number {
  return scale / (1 - random.float()) ** (1 / shape);
}
