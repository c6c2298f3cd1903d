import { isTurnedAway, type Order } from "../core/history.ts";
import { TIME } from "../core/profile.ts";
import type { StepResult } from "../core/trace.ts";
import type { ExpectedRead } from "./expected-reads.ts";
import { Lane } from "./lane.ts";
import { Meter, untilQuiet } from "./meter.ts";

const SECOND_LOOK_MS = 100;
/** Long enough to see a poller that comes by each second, or a field that tells the time. */
export const IDLE_S = 1.1;
export const SETTLE = { quietMs: 100, mostMs: 500 };

/**
 * Learns which writes outdate which reads, as an update outdates the read of the old value, or a logout any read. It sends
 * rounds with no fault, and after each write tries the expected reads. `result` gets the traffic of a last idle wait.
 */
export async function calibrate(lane: Lane, result: StepResult): Promise<boolean> {
  const { user, context, stack } = lane;
  const { flow, config, profile, clock, signal } = context;
  const tryReads = async (write: string, reads: ExpectedRead[]): Promise<void> => {
    // The oldest and the newest of each reader's stand for the rest.
    const ends = reads.filter(
      ({ reader }, index) => reads[index - 1]?.reader !== reader || reads[index + 1]?.reader !== reader,
    );
    for (const { reader, captured, before } of ends) {
      if (profile.invalidatedBy[reader.name]?.includes(write)) continue;
      const order: Order = { request: reader.name, purpose: "calibration", before };
      const { operation } = await user.read(order, captured);
      if (!operation.mismatch) continue;
      await clock.sleep(SECOND_LOOK_MS, signal);
      // After a logout, to log in again would hide that the write has outdated the read.
      const isLogout = write !== TIME && isTurnedAway(operation);
      if (!(await (isLogout ? user.read(order, captured) : user.ask(order, captured))).operation.mismatch) continue;
      (profile.invalidatedBy[reader.name] ??= []).push(write);
      for (const other of reads) if (other.reader === reader) user.expected.drop(other);
    }
  };

  // The earlier rounds ran before we knew what to drop.
  user.expected.clear();
  for (let round = 0; round < 2; round += 1) {
    for (const request of flow.round) {
      if (
        !(await lane.retryUntil(
          () => user.ask({ request: request.name, purpose: "judged" }),
          () => 0,
        ))
      )
        return false;
      if (!request.repeatable)
        await tryReads(
          request.name,
          user.expected.all.filter(({ hasHeld }) => hasHeld),
        );
    }
    for (const check of config.checks.filter(
      (candidate) => flow.writtenValues(candidate).length > 0 && user.canSend(candidate),
    ))
      await user.ask({ request: check.name, purpose: "calibration" });
  }
  await untilQuiet(stack, context, SETTLE.quietMs, SETTLE.mostMs);
  const meter = await Meter.start(stack);
  if (profile.background.length > 0 || flow.readers.some((reader) => flow.readsWrite(reader)))
    await clock.sleep(1000 * IDLE_S, signal);
  result.links = await meter.links();
  await tryReads(TIME, user.expected.all);
  return true;
}
