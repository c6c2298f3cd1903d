import type { ActionResult } from "../model/trace.ts";
import type { Scene } from "./scene.ts";

/** Many users go through the faultable requests at once. What each had acknowledged is owed afterwards. */
export async function burst({ session, rules }: Scene, clients: number, result: ActionResult): Promise<void> {
  const requests = rules.flow.round.filter(({ faultable }) => faultable);
  const users = Array.from({ length: clients }, () => session.fork());
  // They start with this session's values, and may change or delete what those name.
  for (const write of requests.filter(({ repeatable }) => !repeatable)) session.doubt(write);
  await Promise.all(
    users.map(async (user) => {
      for (const request of requests) {
        if (!user.canSend(request)) continue;
        const outcome = await user.attempt(request, { isClean: false });
        result.attempts = (result.attempts ?? 0) + 1;
        if (outcome.result.hung) return;
      }
    }),
  );
  for (const user of users) session.ledger.adopt(user.ledger);
}
