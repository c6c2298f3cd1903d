import { UsageError } from "../core/errors.ts";
import { isOurFailure, USAGE_KINDS } from "../core/failure.ts";
import type { ReplayAttempt } from "../core/replay.ts";
import type { Step } from "../core/step.ts";
import { logsOf } from "./halt.ts";
import type { Pool } from "./pool.ts";

/** Runs the steps of the trace in `file` on a fresh stack, and says whether they fail as they did. Its logs are not masked. */
export async function replayOnce(
  pool: Pool,
  file: string,
  trace: { actions: Step[]; failure_signature: string | null },
): Promise<ReplayAttempt> {
  const steps = trace.actions.filter(
    ({ kind, name }) => kind !== "lifecycle" || (name !== "down" && name !== "leave_running"),
  );
  const firstTrial = steps.findIndex(({ trial }) => trial !== undefined);
  const [warmUp, script] = firstTrial < 0 ? [steps, []] : [steps.slice(0, firstTrial), steps.slice(firstTrial)];
  const executor = await pool.admit();
  try {
    await pool.run(executor, warmUp, { isFair: true });
    pool.started(executor);
    const hasStarted = !executor.failure;
    if (hasStarted && pool.most === 1) await pool.measure(executor);
    await pool.run(executor, script, { isFair: true });
    const { failure, failure_signature: signature } = executor.trace();
    if (failure && USAGE_KINDS.includes(failure.kind))
      throw new UsageError(`${file} (${failure.kind})  action ${failure.action_index}: ${failure.message}.`);
    const outcomeOf = (): ReplayAttempt["outcome"] => {
      if (!failure) return "clean";
      if (signature === trace.failure_signature) return "reproduced";
      return hasStarted && !isOurFailure(failure) ? "different" : "could_not_run";
    };
    return { outcome: outcomeOf(), signature, failure, logs: [...executor.errorLogs, ...(await logsOf(executor))] };
  } finally {
    await pool.retire(executor, false);
  }
}
