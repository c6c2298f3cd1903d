import type { Gate, Side } from "./gate.ts";
import { ip } from "./ip.ts";

/** Two halves, so that the route which refuses everything else is never replaced. */
const EVERYTHING = { 4: ["0.0.0.0/1", "128.0.0.0/1"], 6: ["::/1", "8000::/1"] };

/** For a hub with no `iptables`: only an open host has a route. It counts nothing, and needs no more than BusyBox's `ip`. */
export function routeGate({ family, exits }: Side): Gate {
  const routed = new Set<string>();
  const change = async (verb: "replace" | "del", aim: string): Promise<void> => {
    for (const { gateway, table } of exits.filter(({ internal }) => !internal))
      await ip(`-${family}`, "route", verb, aim, "via", gateway, "table", table);
  };
  return {
    isCounting: false,
    async admit(addresses) {
      const wanted = new Set(addresses === "all" ? EVERYTHING[family] : addresses);
      for (const aim of wanted.difference(routed)) {
        await change("replace", aim);
        routed.add(aim);
      }
      for (const aim of routed.difference(wanted)) {
        await change("del", aim);
        routed.delete(aim);
      }
    },
  };
}
