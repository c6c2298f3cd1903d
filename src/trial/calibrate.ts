import { setTimeout as sleep } from "node:timers/promises";
import type { Request } from "../model/config.ts";
import type { Miss } from "../model/failure.ts";
import { TIME } from "../model/seen.ts";
import type { Debt } from "./ledger.ts";
import type { Scene } from "./scene.ts";

const SECOND_LOOK_MS = 100;

/**
 * Learns which writes outdate which reads, as an update outdates the read of the old value, or a logout any read.
 * It sends a round with no fault, and after each write tries what is owed. What stops holding here is never owed after that write.
 */
export async function calibrate({ session, rules }: Scene): Promise<Miss | undefined> {
  const { breakers } = rules.watched;
  const probe = async (breaker: string, debts: Debt[]): Promise<void> => {
    // The oldest and the newest of each reader's debts stand for the rest.
    const ends = debts.filter(
      ({ reader }, index) => debts[index - 1]?.reader !== reader || debts[index + 1]?.reader !== reader,
    );
    for (const debt of ends) {
      if (breakers[debt.reader.name]?.includes(breaker)) continue;
      const read = (): ReturnType<typeof session.read> => session.read(debt.reader, debt.values);
      if (!(await read()).miss) continue;
      await sleep(SECOND_LOOK_MS);
      if (!(await session.eventually(debt.reader, read)).miss) continue;
      (breakers[debt.reader.name] ??= []).push(breaker);
      for (const other of debts) if (other.reader === debt.reader) session.ledger.forgive(other);
    }
  };
  const send = async (request: Request): Promise<Miss | undefined> =>
    (await session.eventually(request, () => session.attempt(request, { isClean: true }))).miss;

  // The earlier rounds ran before we knew what to forgive.
  for (const debt of session.ledger.debts) session.ledger.forgive(debt);
  for (let round = 0; round < 2; round += 1) {
    for (const request of rules.flow.round) {
      const miss = await send(request);
      if (miss) return miss;
      if (request.repeatable) continue;
      const before = session.ledger.debts.filter(({ hasHeld }) => hasHeld);
      await probe(request.name, before);
    }
    for (const check of rules.config.checks.filter(
      (candidate) => rules.flow.writtenValues(candidate).length > 0 && session.canSend(candidate),
    ))
      await send(check);
  }
  await probe(TIME, session.ledger.debts);
  return undefined;
}
