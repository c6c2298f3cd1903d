import { USAGE_KINDS } from "../core/failure.ts";
import { newlyFailing, standingOf } from "../core/run-history.ts";
import type { Result } from "../core/result.ts";
import type { Shard } from "../core/shard.ts";
import { gapIn, gapInScore, type Tested } from "./gaps.ts";

type Judged = Tested & Pick<Result, "findings" | "fail_on" | "history">;
type Gate = Pick<Result, "status" | "reason" | "exit_code">;

/** The first case that applies decides. With `never` the status stays true, and only the exit code is 0. */
export function gate(result: Judged): Gate {
  if (USAGE_KINDS.some((kind) => kind === result.error?.kind))
    return { status: "inconclusive", reason: result.error!.message, exit_code: 2 };
  const { status, reason } = decide(result);
  return {
    status,
    reason,
    exit_code: status === "passed" || result.fail_on === "never" ? 0 : status === "failed" ? 1 : 3,
  };
}

/** A shard's status is true of its own trials, and its exit code leaves the verdict to the merge. */
export function shardGate(result: Judged, { index, count }: Shard): Gate {
  const own = gate({ ...result, fail_on: "never", min_score: null });
  return {
    ...own,
    reason: `${own.reason} This is shard ${index} of ${count}: the verdict comes when they are merged.`,
  };
}

function decide(result: Judged): Omit<Gate, "exit_code"> {
  const { findings, score, fail_on, min_score, history } = result;
  const onlyNew = fail_on === "new-finding" && Boolean(history?.base);
  const counting = onlyNew ? findings.filter((finding) => standingOf(history, finding) === "new") : findings;
  const count = `${counting.length} ${onlyNew ? "new " : ""}finding${counting.length === 1 ? "" : "s"}`;
  if (counting.length > 0 && fail_on !== "score") return { status: "failed", reason: `${count}, confirmed by replay.` };
  const [trial, ...more] = onlyNew ? findings.flatMap((finding) => newlyFailing(history, finding)) : [];
  if (trial !== undefined) {
    const others = more.length > 0 ? `, and ${more.length} more,` : "";
    return { status: "failed", reason: `The trial "${trial}"${others} passed on the base and failed here.` };
  }
  const gap = gapIn(result);
  if (gap !== undefined) return { status: "inconclusive", reason: gap };
  if (min_score === null) return { status: "passed", reason: findings.length > 0 ? noneNew(result) : "No finding." };
  if (score! < min_score) return { status: "failed", reason: `The score ${score} is under min-score ${min_score}.` };
  const narrow = gapInScore(result);
  if (narrow !== undefined) return { status: "inconclusive", reason: narrow };
  const despite = onlyNew && findings.length > 0 ? `${noneNew(result)} ` : "";
  return { status: "passed", reason: `${despite}The score ${score} meets min-score ${min_score}.` };
}

function noneNew({ findings, history }: Judged): string {
  const known = findings.filter((finding) => standingOf(history, finding) === "known").length;
  const parts = [
    ...(known > 0 ? [`${known} that the base has too`] : []),
    ...(known < findings.length ? [`${findings.length - known} that the base was not tested for`] : []),
  ];
  return `No new finding; ${parts.join(", and ")}.`;
}
