import { formatDuration } from "../core/duration.ts";
import { StackError } from "../core/errors.ts";
import { bootSteps, send, sessionSteps } from "../plan/steps.ts";
import { recoveryTimeoutS } from "./context.ts";
import { Executor } from "./executor.ts";
import { Pool } from "./pool.ts";

/** Below this, a start from nothing costs little more than one from a snapshot. */
const SLOW_BOOT_S = 15;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);

/** `bootS` runs until its data was in place. */
export type Booted = { executor: Executor; bootS: number };

/** Starts the run's first stack, sets it up and warms it, and settles how the later ones start. */
export async function firstLane(pool: Pool, isWorkloadImplied: boolean, note: (text: string) => void): Promise<Booted> {
  const { config } = pool.context;
  const hadBaseUrl = config.base_url !== undefined;
  const [root] = isWorkloadImplied ? config.requests : [];
  if (root) root.expect_status = STATUSES_UNDER_500;
  const { executor, bootS } = await warmStack(pool, note);
  pool.started(executor);
  await pool.haltIfFailed(executor);
  if (root) root.expect_status = [executor.records.findLast(({ name }) => name === root.name)!.result.status!];
  const [front] = executor.records.flatMap(({ result }) => result.called ?? []);
  if (!hadBaseUrl && config.base_url)
    note(`No base_url is set, so requests go to ${config.base_url}${front ? ` (${front})` : ""}.`);
  config.recovery_timeout = recoveryTimeoutS(config, bootS);
  return { executor, bootS };
}

/** If the first boot is slow, its data becomes the snapshot that every lane starts from, and a stack made from that takes its place. */
async function warmStack(pool: Pool, note: (text: string) => void): Promise<Booted> {
  const first = await boot(pool);
  const { failure, lane } = first.executor;
  if (failure || first.bootS <= SLOW_BOOT_S || !(await pool.source.canSnapshot(lane!.stack))) return warm(pool, first);
  const isTaken = await pool.source.snapshot(lane!.stack).then(
    () => true,
    (error: unknown) => (error instanceof StackError ? false : Promise.reject(error as Error)),
  );
  await pool.retire(first.executor, false);
  const copy = await warm(pool, await boot(pool));
  if (!isTaken) return copy;
  if (!copy.executor.failure) {
    note(
      `The first boot took ${formatDuration(first.bootS)}, so stacks start from a snapshot of its data, and boot in ${formatDuration(copy.bootS)}.`,
    );
    return copy;
  }
  note(
    `A stack made from a snapshot did not work (${copy.executor.failure.message}), so each one starts from nothing.`,
  );
  pool.source.dropSnapshot();
  await pool.retire(copy.executor, false);
  return warm(pool, await boot(pool));
}

async function boot(pool: Pool): Promise<Booted> {
  const executor = pool.admitNow();
  const [up, next] = await pool.run(executor, bootSteps(pool.context.config));
  // The time that it took to make the stack is not the app's.
  const restS = executor.recorder.nowS() - (next?.timestamp_offset ?? 0);
  return { executor, bootS: (up?.result.elapsed_seconds ?? 0) + restS };
}

async function warm(pool: Pool, booted: Booted): Promise<Booted> {
  const { config, flow } = pool.context;
  await pool.run(booted.executor, [
    ...sessionSteps(config),
    ...flow.round.map((request) => send(request, { observe: true })),
  ]);
  return booted;
}
