import type { LoadFigures, LoadReport } from "../core/load.ts";
import { counted } from "./phrases.ts";

/** The whole load, each of its phases and each threshold, a line each. */
export function loadLines({ tool, whole, phases, thresholds, problem }: LoadReport): string[] {
  return [
    `${tool}: ${figuresPhrase(whole)}`,
    ...phases.map((figures) => `${figures.phase}: ${figuresPhrase(figures)}`),
    ...thresholds.map(({ rule, met, found }) => `${rule}: ${met ? "met" : "missed"}${found ? ` (${found})` : ""}`),
    ...(problem ? [problem] : []),
  ];
}

function figuresPhrase({ requests, errors, dropped, rate, p50_ms, p95_ms, p99_ms }: LoadFigures): string {
  const counts = `${counted(requests, "request")} at ${rate}/s, ${counted(errors, "error")}${dropped > 0 ? `, ${dropped} dropped` : ""}`;
  const percentiles = Object.entries({ p50: p50_ms, p95: p95_ms, p99: p99_ms })
    .filter(([, ms]) => ms !== null)
    .map(([name, ms]) => `${name} ${ms} ms`);
  return [counts, percentiles.join(", ")].filter(Boolean).join("; ");
}
