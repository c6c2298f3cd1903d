import type { Estimate } from "../../core/scenario.ts";
import type { EstimateReport, Observed } from "../../core/scenario-report.ts";

/** A recovery time is as estimated if it is off by no more than the larger of these. */
const NEAR = { seconds: 0.5, share: 0.25 };

type Part = EstimateReport["parts"][number];

/** Only what was measured is compared: with no probe, nothing is known of recovery time or degradation. */
export function estimateReport(expected: Estimate, observed: Observed | null, hasProbes: boolean): EstimateReport {
  const { expected_outcome, expected_recovery_s: expectedS, expected_degradation, expected_data_loss } = expected;
  const parts: Part[] = [];
  const compare = (what: Part["what"], guess: string | undefined, found: string, met = guess === found): void => {
    if (guess !== undefined) parts.push({ what, expected: guess, observed: found, met });
  };
  const recoveryS = observed?.recovery_s ?? null;
  const deltaS = recoveryS === null || expectedS === undefined ? null : Number((recoveryS - expectedS).toFixed(3));
  if (observed) {
    if (hasProbes || observed.outcome === "deviated" || expected_outcome === "deviated")
      compare("outcome", expected_outcome, observed.outcome);
    if (hasProbes && expectedS !== undefined) {
      const isNear = Math.abs(deltaS ?? Infinity) <= Math.max(NEAR.seconds, NEAR.share * expectedS);
      compare("recovery", `${expectedS}s`, recoveryS === null ? "never" : `${Number(recoveryS.toFixed(1))}s`, isNear);
    }
    if (hasProbes) compare("degradation", expected_degradation, observed.degradation);
    if (observed.data_integrity !== "untested" && expected_data_loss !== undefined)
      compare(
        "data_loss",
        expected_data_loss ? "some" : "none",
        observed.data_integrity === "broken" ? "some" : "none",
      );
  }
  const accuracy = parts.length > 0 ? Number((parts.filter(({ met }) => met).length / parts.length).toFixed(3)) : null;
  return { expected, parts, accuracy, recovery_delta_s: deltaS };
}
