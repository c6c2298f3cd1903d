import type { Order } from "../core/history.ts";
import type { RunContext } from "./context.ts";
import type { Sent } from "./sender.ts";
import { User } from "./user.ts";

/** Sends every request once. After a miss it still sends the writes, which may be the ones that tidy up. */
export async function sendRound({ user, context }: { user: User; context: RunContext }): Promise<void> {
  let hasMissed = false;
  for (const request of context.flow.round) {
    if (!user.canSend(request) || (hasMissed && request.repeatable)) continue;
    const order: Order = { request: request.name, purpose: "round" };
    const { operation }: Sent = await (hasMissed ? user.act(order) : user.ask(order));
    hasMissed ||= operation.outcome !== "ok";
    if (operation.mismatch && operation.hung) return;
  }
}
