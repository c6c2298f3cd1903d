import type { Action } from "../model/action.ts";
import type { Config } from "../model/config.ts";
import type { ServiceLog } from "../model/errors.ts";
import type { Failure, Miss } from "../model/failure.ts";
import type { ActionRecord, Trace } from "../model/trace.ts";
import { eventuallyOf } from "../model/workload.ts";
import { wait } from "../plan/steps.ts";
import type { Manner } from "../trial/rules.ts";
import { haltOf, logsOf } from "./halt.ts";
import type { Workshop } from "./workshop.ts";

/** Most stacks that will recover have done so by now. It is a hint that saves time, and never proof. */
const LIKELY_LASTING_S = 3;

/** The work of confirming one bug. */
export type Inquiry = {
  workshop: Workshop;
  hasTime: () => boolean;
  /** Its reruns throw once this is aborted, so that a wait cut short cannot pass for a failure. */
  dropped: AbortSignal;
};

export type Rerun = { failure: Failure | undefined; trace: Trace; logs: ServiceLog[]; leadS: number };

export function hasLastedLongEnough(config: Config, { victim }: Miss, failingForS: number): boolean {
  return failingForS > LIKELY_LASTING_S + eventuallyOf(config, victim);
}

/** Seconds from the first of these records to the first failed attempt of the last. */
function leadOf(records: ActionRecord[]): number {
  const last = records.at(-1);
  return last ? (last.result.failing_since ?? last.timestamp_offset) - records[0]!.timestamp_offset : 0;
}

/** Runs a script on a fresh stack. With `leadS`, its last action waits until that long after its first. */
export async function rerun(
  { workshop, dropped }: Inquiry,
  script: readonly Action[],
  asked: Manner,
  leadS: number = 0,
): Promise<Rerun> {
  const { lanes } = workshop;
  const manner: Manner = {
    ...asked,
    onMiss: (miss, failingForS) => {
      dropped.throwIfAborted();
      return asked.onMiss?.(miss, failingForS) ?? false;
    },
  };
  dropped.throwIfAborted();
  const executor = await workshop.freshLane();
  try {
    dropped.throwIfAborted();
    const startedAtMs = performance.now();
    const records = await lanes.run(executor, script.slice(0, -1), manner);
    const earlyS = leadS - (performance.now() - startedAtMs) / 1000;
    records.push(...(await lanes.run(executor, [...(earlyS > 0 ? [wait(earlyS)] : []), ...script.slice(-1)], manner)));
    // Other failures of ours only mean that a cut went too far, and took a value that a later request needs.
    if (executor.failure?.kind === "compose_command") throw await haltOf(executor);
    return { failure: executor.failure, trace: executor.trace(), logs: await logsOf(executor), leadS: leadOf(records) };
  } finally {
    await workshop.retire(executor, false);
  }
}

/** Like `Promise.all`, but it lets every stack finish before it throws. */
export async function together<T>(tasks: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

export function times<T>(count: number, task: () => Promise<T>): Promise<T>[] {
  return Array.from({ length: count }, task);
}
