import type { Request } from "../core/config.ts";
import { changedFields, lostFields } from "../checkers/durability.ts";
import { eventuallyOf } from "../core/workload.ts";
import type { ExpectedRead } from "./expected-reads.ts";
import { Lane, type Limit } from "./lane.ts";
import { Meter } from "./meter.ts";
import { sendRound } from "./round.ts";

/** Waits for a healed stack to work again, in the order that lets no new write hide an old loss. */
export async function recover(lane: Lane): Promise<boolean> {
  const { user, context, history, recorder, stack } = lane;
  const { config, flow, profile } = context;
  const sinceHeal = await Meter.start(stack);

  /** A read whose answer has changed stays expected, since only a new round can tell whether the change is a loss. */
  const readBack = async (reads: ExpectedRead[]): Promise<void> => {
    for (const read of reads) {
      const { operation } = await user.ask(
        { request: read.reader.name, purpose: "read-back", before: read.before },
        read.captured,
        false,
      );
      if (operation.purpose === "login") return;
      if (operation.outcome !== "ok" || lostFields(history, operation).length > 0) return;
      if (changedFields(history, operation).length === 0 || hasSentRound) user.expected.drop(read);
      else read.hasHeld = false;
    }
  };
  const runChecks = async (which: Request[]): Promise<void> => {
    for (const check of which.filter((candidate) => user.canSend(candidate)))
      if ((await user.ask({ request: check.name, purpose: "check" }, user.captured, false)).operation.outcome !== "ok")
        return;
  };
  const unbound = config.checks.filter((check) => flow.writtenValues(check).length === 0);
  const hasWrites = flow.round.some(({ repeatable }) => !repeatable);
  let hasSentRound = false;

  const stages: (() => Promise<unknown>)[] = [
    () => lane.readiness.look(),
    () => readBack(user.expected.all),
    () => runChecks(unbound),
    () => {
      user.expected.settle();
      hasSentRound = true;
      return sendRound(lane);
    },
    // A round that had to be sent again has left writes of its own.
    () => readBack(user.expected.all.filter(({ hasHeld }) => !hasHeld)),
    () => runChecks(hasWrites ? config.checks : config.checks.filter((check) => !unbound.includes(check))),
    async () => profile.consumers.length > 0 && recorder.record({ type: "traffic", busy: await sinceHeal.busy() }),
  ];
  // Work that is done in the background gets its usual time on top.
  const limitS: Limit = (violation) => lane.recoveryS + eventuallyOf(config, violation?.victim ?? "");
  for (const stage of stages) if (!(await lane.retryUntil(() => stage().then(() => true), limitS))) return false;
  lane.injector.backOffS = 0;
  return true;
}
