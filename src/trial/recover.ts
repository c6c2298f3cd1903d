import type { Request } from "../model/config.ts";
import { isDenial, type Miss } from "../model/failure.ts";
import { disturbs } from "../model/target.ts";
import type { ActionResult } from "../model/trace.ts";
import { eventuallyOf } from "../model/workload.ts";
import type { Debt } from "./ledger.ts";
import { Meter } from "./meter.ts";
import type { Scene } from "./scene.ts";

/** Waits for a healed stack to work again, in the order that lets no new write hide an old loss. */
export async function recover(scene: Scene, targets: string[], result: ActionResult): Promise<Miss | undefined> {
  const { session, rules } = scene;
  const { checks, requests } = rules.config;
  const background = rules.watched.background.filter((link) => targets.some((target) => disturbs(target, link)));
  const sinceHeal = await Meter.start(scene.stack);
  Object.assign(result, { writes_read_back: 0, checks_run: 0 });

  const logins: (Miss | undefined)[] = [];
  const collect = async (debts: Debt[]): Promise<Miss | undefined> => {
    for (const debt of debts) {
      const { miss } = await session.read(debt.reader, debt.values);
      if (miss && isDenial(miss)) {
        // A login whose reply was lost may have ended the old session, which is no fault of the app's.
        if (!logins.includes(undefined)) logins.push(await sendRound(scene));
        // The later ones may have met a lockout of our own making, which excuses nothing.
        if (logins.at(-1)) miss.excuse ??= logins[0]?.excuse;
      }
      if (miss) return miss;
      session.ledger.forgive(debt);
      if (checks.includes(debt.reader)) result.checks_run! += 1;
      if (rules.flow.writtenValues(debt.reader).length > 0) result.writes_read_back! += 1;
    }
    return undefined;
  };
  const runChecks = async (which: Request[]): Promise<Miss | undefined> => {
    for (const check of which.filter((candidate) => session.canSend(candidate))) {
      const { miss } = await session.read(check, session.values);
      if (miss) return miss;
      result.checks_run! += 1;
    }
    return undefined;
  };
  const unbound = checks.filter((check) => rules.flow.writtenValues(check).length === 0);

  const steps: (() => Promise<Miss | undefined>)[] = [
    () => scene.readiness.ready(),
    () => collect(session.ledger.debts),
    () => runChecks(unbound),
    () => {
      session.ledger.endDoubts();
      return sendRound(scene);
    },
    // A round that had to be sent again has left writes of its own.
    () => collect(session.ledger.debts.filter(({ hasHeld }) => !hasHeld)),
    () =>
      runChecks(
        requests.every(({ repeatable }) => repeatable) ? checks.filter((check) => !unbound.includes(check)) : checks,
      ),
    async () => {
      const busy = await sinceHeal.links();
      const idle = background.find((link) => !busy[link]?.bytes);
      return idle
        ? {
            kind: "link_idle",
            message: `the background traffic on ${idle.replace(/:\d+/, "")} did not resume`,
            evidence: [`${idle} was busy before the fault, and has carried nothing since the heal`],
            victim: idle,
          }
        : undefined;
    },
  ];
  // Work that is done in the background gets its usual time on top.
  const limitS = ({ victim }: Miss): number => scene.recoveryS + eventuallyOf(rules.config, victim);
  for (const step of steps) {
    const miss = await scene.insist(step, { result, limitS });
    if (miss) return miss;
  }
  return undefined;
}

/** Sends every request once. After a miss it still sends the writes, which may be the ones that tidy up. */
async function sendRound({ session, rules }: Scene): Promise<Miss | undefined> {
  let first: Miss | undefined;
  for (const request of rules.flow.round) {
    if (!session.canSend(request) || (first && request.repeatable)) continue;
    const attempt = (): ReturnType<typeof session.attempt> => session.attempt(request, { isClean: !first });
    const { miss, result } = await (first ? attempt() : session.eventually(request, attempt));
    first ??= miss;
    if (miss && result.hung) break;
  }
  return first;
}
