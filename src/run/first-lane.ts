import { formatDuration } from "../model/duration.ts";
import { StackError } from "../model/errors.ts";
import { bootActions, sessionActions, send } from "../plan/steps.ts";
import { canSnapshot } from "../stack/snapshot.ts";
import type { Executor } from "../trial/executor.ts";
import { recoveryTimeoutS } from "../trial/rules.ts";
import { haltOf } from "./halt.ts";
import type { Workshop } from "./workshop.ts";

/** Below this, a start from nothing costs little more than one from a snapshot. */
const SLOW_BOOT_S = 15;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);

/** `bootS` runs until its data was in place. */
type Booted = { executor: Executor; bootS: number };

/** Starts the run's first stack, sets it up and warms it, and settles how the later ones start. */
export async function firstLane(
  workshop: Workshop,
  isWorkloadImplied: boolean,
  note: (text: string) => void,
): Promise<Executor> {
  const { rules, lanes } = workshop;
  const { config } = rules;
  const hadBaseUrl = config.base_url !== undefined;
  const [root] = isWorkloadImplied ? config.requests : [];
  if (root) root.expect_status = STATUSES_UNDER_500;

  const { executor, bootS } = await warmStack(workshop, note);
  lanes.started(executor);
  await haltIfFailed(workshop, executor);

  if (root) root.expect_status = [executor.records.findLast(({ name }) => name === root.name)!.result.status!];
  if (!hadBaseUrl && config.base_url)
    note(`No base_url is set, so requests go to ${config.base_url}${frontOf(executor)}.`);
  config.recovery_timeout = recoveryTimeoutS(config, bootS);
  return executor;
}

/** If the first boot is slow, its data becomes the snapshot that every lane starts from, and a stack made from that takes its place. */
async function warmStack(workshop: Workshop, note: (text: string) => void): Promise<Booted> {
  const { rules, factory } = workshop;
  const first = await boot(workshop);
  const { failure, scene } = first.executor;
  if (failure || first.bootS <= SLOW_BOOT_S || rules.config.attach || !canSnapshot(scene!.stack))
    return warm(workshop, first);

  const isTaken = await factory.snapshot(scene!.stack).then(
    () => true,
    (error: unknown) => (error instanceof StackError ? false : Promise.reject(error as Error)),
  );
  await workshop.retire(first.executor, false);
  const copy = await warm(workshop, await boot(workshop));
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
  factory.dropSnapshot();
  await workshop.retire(copy.executor, false);
  return warm(workshop, await boot(workshop));
}

async function boot({ lanes, rules }: Workshop): Promise<Booted> {
  const executor = lanes.admitNow();
  const [up, ...rest] = await lanes.run(executor, bootActions(rules.config));
  const restS = (performance.now() - executor.startedAtMs) / 1000 - (rest[0]?.timestamp_offset ?? 0);
  return { executor, bootS: (up?.result.elapsed_seconds ?? 0) + restS };
}

async function warm({ lanes, rules }: Workshop, booted: Booted): Promise<Booted> {
  const round = rules.flow.round.map((request) => send(request, { observe: true }));
  await lanes.run(booted.executor, [...sessionActions(rules.config), ...round]);
  return booted;
}

/** A stack that fails with no fault leaves nothing to test. */
export async function haltIfFailed(workshop: Workshop, executor: Executor): Promise<void> {
  if (!executor.failure) return;
  const halt = await haltOf(executor);
  await workshop.retire(executor, true);
  throw halt;
}

function frontOf({ records }: Executor): string {
  const [service] = records.flatMap(({ result }) => result.called ?? []);
  return service ? ` (${service})` : "";
}
