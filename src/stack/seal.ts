import { setTimeout as sleep } from "node:timers/promises";
import { isUp } from "./containers.ts";
import type { Stack } from "./stack.ts";

/** Time for the engine to tell of an exit. */
const NEWS_MS = 1000;

const PROHIBIT = `for (const address of process.argv.slice(1))
  child_process.execFileSync("ip", ["route", "replace", "prohibit", address + (address.includes(":") ? "/128" : "/32")])`;

/**
 * From now on, only these outside names resolve. A container that learnt another's address while it booted loses its route there.
 * The route is its own, and lasts as long as its memory of the address does: until it restarts.
 */
export async function sealStack({ hub, errand, containers }: Stack, allowHosts: string[]): Promise<void> {
  if (!hub || !errand) return;
  const barred = await hub.call("seal", allowHosts);
  await Promise.all(
    containers.all
      .filter(({ id }) => id in barred)
      .map(async (container) => {
        const { id, now } = container;
        // Our own requests come from the gateway, and must be answered.
        const gateways = Object.values(now.NetworkSettings.Networks).map(({ Gateway }) => Gateway);
        try {
          await errand(
            PROHIBIT,
            barred[id]!.filter((address) => !gateways.includes(address)),
            { NetworkMode: `container:${id}`, CapAdd: ["NET_ADMIN"] },
          );
        } catch (error) {
          // It may have stopped a moment ago, and forgotten the address with all else.
          await sleep(NEWS_MS);
          await containers.settled();
          if (isUp(container) && container.now.State.Pid === now.State.Pid) throw error;
        }
      }),
  );
}
