import { BASELINE_DEFAULTS, samplesNeeded } from "../../core/statistics/baseline.ts";
import type { Config } from "../../core/config.ts";
import type { BandRule, Probe, Scenario } from "../../core/scenario.ts";
import type { Path } from "../problems.ts";
import { completeRequest } from "../requests.ts";
import type { CallReader } from "./calls.ts";
import { ACTIVITY_TIMEOUT_S, activityOf, expectationsOf, stepOf } from "./method.ts";
import type { WrittenActivity, WrittenScenario } from "./schema.ts";

const MOST_IMPLIED_PROBES = 3;
const WARMUP_S = 1;
const LEAST_BASELINE_S = 3;
/** A default baseline takes this many times the samples that its confidence needs, since a busy machine skips some. */
const SAMPLE_MARGIN = 1.5;
const POST_S = 2;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);

export type Backdrop = Pick<Config, "requests" | "checks" | "request_timeout" | "health_path">;

/** Fills in every default. What is wrong with the calls and steps is left in `calls`. */
export function completeScenario(
  written: WrittenScenario,
  name: string,
  config: Backdrop,
  calls: CallReader,
): Scenario {
  const { request_timeout: requestS } = config;
  const { hypothesis, post = {}, interval } = written;
  const activities = (all: WrittenActivity[], at: Path, timeoutS: number): Scenario["rollbacks"] =>
    all.map((activity, index) => activityOf(activity, [...at, index], calls, timeoutS));
  const probes =
    written.probes?.map((probe, index) =>
      calls.read(probe, ["probes", index], requestS, {
        band: withMethod(probe.band),
        optional: probe.optional ?? false,
      }),
    ) ?? impliedProbes(config);
  const { method, sigma, percentile, confidence } = { ...BASELINE_DEFAULTS, ...withMethod(written.baseline) };
  const samples = Math.max(0, ...probes.map(({ band }) => samplesNeeded(band.confidence ?? confidence)));
  return {
    ...written,
    name,
    setup: activities(written.setup, ["setup"], ACTIVITY_TIMEOUT_S),
    hypothesis: hypothesis && {
      ...hypothesis,
      probes: activities(hypothesis.probes, ["hypothesis", "probes"], requestS),
    },
    baseline: {
      duration: Math.max(LEAST_BASELINE_S, Math.round(SAMPLE_MARGIN * samples * interval)),
      warmup: WARMUP_S,
      ...written.baseline,
      method,
      sigma,
      percentile,
      confidence,
    },
    probes,
    method: written.method.map((step, index) => stepOf(step, index, calls, requestS)),
    during: expectationsOf(written.during, ["during"], calls, requestS),
    post: {
      duration: post.duration ?? POST_S,
      recovers_within: post.recovers_within,
      integrity: (post.integrity ?? []).map((check, index) =>
        calls.read(check, ["post", "integrity", index], requestS, {}),
      ),
    },
    rollbacks: activities(written.rollbacks, ["rollbacks"], ACTIVITY_TIMEOUT_S),
    controls: written.controls.map(({ before, after, ...control }, index) =>
      calls.read(control, ["controls", index], ACTIVITY_TIMEOUT_S, { before, after }),
    ),
  };
}

/** A bound or a percentile with no `method` would be ignored under the default one. */
function withMethod(rule: Partial<BandRule> = {}): Partial<BandRule> {
  if (rule.method) return rule;
  if (rule.tolerance_upper !== undefined) return { ...rule, method: "static" };
  return rule.percentile === undefined ? rule : { ...rule, method: "percentile" };
}

/** The first reads of the config. If each needs a value, which may be gone by then, the health URL too. */
function impliedProbes({ requests, health_path, request_timeout }: Backdrop): Probe[] {
  const reads = requests
    .filter(({ run, repeatable, faultable }) => run === undefined && repeatable && faultable)
    .slice(0, MOST_IMPLIED_PROBES);
  const probes = reads.map(({ name }): Probe => ({ name, request: name, band: {}, optional: true }));
  if (reads.some(({ requires }) => requires.length === 0)) return probes;
  const health = { name: "health URL", path: health_path, expect_status: STATUSES_UNDER_500, timeout: request_timeout };
  return [...probes, { name: health.name, request: completeRequest(health), band: {}, optional: true }];
}
