import type { LoadReport } from "../../core/load.ts";

/** A tool never got its load going. */
export class LoadError extends Error {}

/** What sends a load and feeds its totals: ourselves, or a tool. */
export type Driver = {
  /** The clock that its samples are timed by. */
  nowMs(): number;
  /** Resolves once the totals have every sample. */
  stop(): Promise<Pick<LoadReport, "thresholds" | "problem">>;
  /** Ends it at once, and resolves when nothing of it is left. Safe after `stop`. */
  kill(): Promise<void>;
};
