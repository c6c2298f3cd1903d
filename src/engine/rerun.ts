import type { History } from "../core/history.ts";
import type { Config } from "../core/config.ts";
import type { ServiceLog } from "../core/errors.ts";
import type { Failure, Violation } from "../core/failure.ts";
import type { Step } from "../core/step.ts";
import type { Trace } from "../core/trace.ts";
import { eventuallyOf } from "../core/workload.ts";
import type { TrialOptions } from "./context.ts";
import { Control } from "./control.ts";
import { haltOf, logsOf } from "./halt.ts";
import { Pool } from "./pool.ts";
import { Recorder } from "./recorder.ts";

/** Most stacks that will recover have done so by now. It is a hint that saves time, and never proof. */
const LIKELY_LASTING_S = 3;

/** The work of confirming one bug. Its reruns throw once `dropped` aborts, so that a wait cut short cannot pass for a failure. */
export type ConfirmContext = { pool: Pool; hasTime: () => boolean; dropped: AbortSignal };

/** `stepsRun` counts those of the script, up to the one that failed. */
export type Rerun = {
  failure: Failure | undefined;
  recorder: Recorder;
  trace: Trace;
  logs: ServiceLog[];
  stepsRun: number;
};

/** What the control's stack did, and its own id for each operation of the replay. */
export type ControlRun = { history: History; idOf: (operation: number) => number | undefined };

export function hasLastedLongEnough(config: Config, { victim }: Violation, failingForS: number): boolean {
  return failingForS > LIKELY_LASTING_S + eventuallyOf(config, victim);
}

/** Runs a script on a fresh stack. `onStart` gets its history as that is being recorded. */
export async function rerun(
  { pool, dropped }: ConfirmContext,
  script: readonly Step[],
  options: TrialOptions,
  onStart?: (recorder: Recorder) => void,
): Promise<Rerun> {
  const onFailing: TrialOptions["onFailing"] = (violation, failingForS) => {
    dropped.throwIfAborted();
    return options.onFailing?.(violation, failingForS) ?? false;
  };
  dropped.throwIfAborted();
  const executor = await pool.freshLane();
  try {
    dropped.throwIfAborted();
    onStart?.(executor.recorder);
    const { length: stepsRun } = await pool.run(executor, script, { ...options, onFailing });
    // Other failures of ours only mean that a cut went too far, and took a value that a later request needs.
    if (executor.failure?.kind === "compose_command") throw await haltOf(executor);
    return {
      failure: executor.failure,
      recorder: executor.recorder,
      trace: executor.trace(),
      logs: await logsOf(executor),
      stepsRun,
    };
  } finally {
    await pool.retire(executor, false);
  }
}

/** Runs the control of a replay, which may still be under way, on a fresh stack. */
export async function runControl({ pool, dropped }: ConfirmContext, replay: Recorder): Promise<ControlRun> {
  dropped.throwIfAborted();
  const executor = await pool.freshLane();
  try {
    const control = new Control(executor.lane!);
    await pool.mostlyWaiting(executor, () => control.follow(replay.follow()));
    dropped.throwIfAborted();
    return { history: executor.history, idOf: (id) => control.idOf(id) };
  } finally {
    await pool.retire(executor, false);
  }
}

export function times<T>(count: number, task: () => Promise<T>): Promise<T>[] {
  return Array.from({ length: count }, task);
}
