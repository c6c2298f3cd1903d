import { formatDuration } from "../model/duration.js";
import { StackError } from "../model/errors.js";
import { bootActions, sessionActions, send } from "../plan/steps.js";
import { canSnapshot } from "../stack/snapshot.js";
import type { Executor } from "../trial/executor.js";
import { recoveryTimeoutS } from "../trial/rules.js";
import { haltOf } from "./halt.js";
import type { Workshop } from "./workshop.js";

/** Below this, a start from nothing costs little more than one from a snapshot. */
const SLOW_BOOT_S = 15;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);

/**
 * Starts the run's first stack, sets it up and warms it. If its first boot was slow, its data becomes the snapshot
 * that every lane starts from, and a stack made from that takes its place.
 */
export async function firstLane(
  workshop: Workshop,
  isWorkloadImplied: boolean,
  note: (text: string) => void,
): Promise<Executor> {
  const { rules, lanes, factory } = workshop;
  const { config, flow } = rules;
  const hadBaseUrl = config.base_url !== undefined;
  const boot = async (): Promise<{ executor: Executor; bootS: number }> => {
    const executor = lanes.admitNow();
    const [up, ...rest] = await lanes.run(executor, bootActions(config));
    const restS = (performance.now() - executor.startedAtMs) / 1000 - (rest[0]?.timestamp_offset ?? 0);
    return { executor, bootS: (up?.result.elapsed_seconds ?? 0) + restS };
  };
  const warm = (executor: Executor): Promise<unknown> =>
    lanes.run(executor, [...sessionActions(config), ...flow.round.map((request) => send(request, { observe: true }))]);
  const [root] = isWorkloadImplied ? config.requests : [];
  if (root) root.expect_status = STATUSES_UNDER_500;

  let { executor, bootS } = await boot();
  if (!executor.failure && bootS > SLOW_BOOT_S && !config.attach && canSnapshot(executor.scene!.stack)) {
    const firstBootS = bootS;
    const isTaken = await factory.snapshot(executor.scene!.stack).then(
      () => true,
      (error: unknown) => (error instanceof StackError ? false : Promise.reject(error as Error)),
    );
    await workshop.retire(executor, false);
    ({ executor, bootS } = await boot());
    await warm(executor);
    if (isTaken && executor.failure) {
      note(`A stack made from a snapshot did not work (${executor.failure.message}), so each one starts from nothing.`);
      factory.dropSnapshot();
      await workshop.retire(executor, false);
      ({ executor, bootS } = await boot());
      await warm(executor);
    } else if (isTaken)
      note(
        `The first boot took ${formatDuration(firstBootS)}, so stacks start from a snapshot of its data, and boot in ${formatDuration(bootS)}.`,
      );
  } else await warm(executor);
  lanes.started(executor);
  await haltIfFailed(workshop, executor);

  if (root) root.expect_status = [executor.records.findLast(({ name }) => name === root.name)!.result.status!];
  if (!hadBaseUrl && config.base_url)
    note(`No base_url is set, so requests go to ${config.base_url}${frontOf(executor)}.`);
  config.recovery_timeout = recoveryTimeoutS(config, bootS);
  return executor;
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
