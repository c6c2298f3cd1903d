import type { Result } from "../core/result.ts";
import { leavesNoScore } from "./gaps.ts";
import { gate, shardGate } from "./gate.ts";
import { historyOf, type Past } from "./history.ts";

/** A result that is yet to be compared and gated. */
export type UngatedResult = Omit<Result, "schema_version" | "status" | "reason" | "exit_code" | "history">;

const NO_PAST: Past = {
  runs: [],
  whyNone: "No earlier results were given: name their folder with --history.",
  notes: [],
};

/** Compares and gates. With no `past`, a result that has been compared before keeps that comparison. */
export function concluded(given: UngatedResult & Partial<Result>, past: Past | undefined): Result {
  const measured = leavesNoScore(given) ? { ...given, score: null, score_ratio: null } : given;
  const compared = (): Result["history"] => {
    if (measured.shard) return null;
    if (past) return historyOf(measured, past);
    return measured.history ?? (measured.fail_on === "new-finding" ? historyOf(measured, NO_PAST) : null);
  };
  const judged = { ...measured, history: compared() };
  const verdict = measured.shard ? shardGate(judged, measured.shard) : gate(judged);
  // The verdict leads the file, and replaces any that the result had.
  return Object.assign({ schema_version: 2 as const, ...verdict }, judged, verdict);
}
