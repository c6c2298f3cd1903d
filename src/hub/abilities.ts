import type { UnavailableFault } from "../core/hub.ts";
import { ip } from "./ip.ts";
import { iptables } from "./iptables.ts";

/** Nothing sends from here, so a rule for it touches no traffic. */
const UNUSED = "127.0.0.254";

/** Tries the rule that each fault needs. The hub's programs and the engine's kernel must both have it. */
export async function findUnavailableFaults(): Promise<UnavailableFault[]> {
  const reject = `INPUT -s ${UNUSED} -p tcp --dport 1 --syn -j REJECT --reject-with tcp-reset`.split(" ");
  const drop = `pref 32000 from ${UNUSED} ipproto 6 dport 1 blackhole`.split(" ");
  const tries = [
    {
      fault: "refuse",
      why: "the hub has no iptables that works on this engine, and nothing else can refuse one caller's connections",
      tried: iptables(4, "-I", ...reject).then(() => iptables(4, "-D", ...reject)),
    },
    {
      fault: "partition",
      why: "the hub's ip cannot drop packets by port on this engine, which takes iproute2 and Linux 4.17",
      tried: ip("rule", "add", ...drop).then(() => ip("rule", "del", ...drop)),
    },
  ];
  const results = await Promise.allSettled(tries.map(({ tried }) => tried));
  return tries.filter((_, index) => results[index]!.status === "rejected").map(({ fault, why }) => ({ fault, why }));
}
