import { counting } from "./connection-counts.ts";
import { DNS_PORT } from "./dns-server.ts";
import type { Gate, Side } from "./gate.ts";
import { ip } from "./ip.ts";
import { changeTables } from "./iptables.ts";

/** Passes or refuses traffic for the outside with `iptables`. Throws, with nothing opened, if the hub cannot. */
export async function filterGate({ family, exits, ownPorts }: Side, isCounting: boolean): Promise<Gate> {
  const ifCounting = (rule: string): string[] => (isCounting ? [rule] : []);
  await changeTables(family, {
    nat: [
      ":TO-MACHINE - [0:0]",
      "-A PREROUTING -j TO-MACHINE",
      // This table sees only the first packet of each connection.
      ...ifCounting(`-A POSTROUTING -m addrtype ! --src-type LOCAL ${counting("reached")}`),
      // The machine saw the packet cross its bridge to us, and would not translate the same connection a second time.
      "-A POSTROUTING -m addrtype ! --src-type LOCAL -j MASQUERADE",
    ],
    filter: [
      ":OPEN - [0:0]",
      ":REFUSE - [0:0]",
      ":AS-MACHINE - [0:0]",
      "-A FORWARD -m conntrack --ctstate ESTABLISHED,RELATED --ctdir REPLY -j ACCEPT",
      "-A FORWARD -j OPEN",
      "-A FORWARD -j REFUSE",
      ...ifCounting(`-A REFUSE -m conntrack --ctstate NEW ${counting("refused")}`),
      "-A REFUSE -p tcp -j REJECT --reject-with tcp-reset",
      "-A REFUSE -j REJECT",
      // A caller takes these two addresses for the machine's, so what it asks of them in vain is a refusal too.
      ...exits.flatMap(({ router, hubAddress }) =>
        [router, hubAddress].map((address) => `-A INPUT -d ${address} -m conntrack --ctstate NEW -j AS-MACHINE`),
      ),
      ...["tcp", "udp"].flatMap((protocol) => [
        ...[DNS_PORT, ...ownPorts].flatMap((port) =>
          exits.map(({ hubAddress }) => `-A AS-MACHINE -d ${hubAddress} -p ${protocol} --dport ${port} -j RETURN`),
        ),
        `-A AS-MACHINE -p ${protocol} -j REFUSE`,
      ]),
    ],
  });
  const outward = exits.filter(({ internal }) => !internal);
  for (const { gateway, table } of outward)
    await ip(`-${family}`, "route", "replace", "default", "via", gateway, "table", table);

  return {
    isCounting,
    admit(addresses) {
      const toMachine = outward.filter(({ router }) => addresses === "all" || addresses.includes(router));
      const aims =
        addresses === "all"
          ? [""]
          : [...addresses, ...toMachine.map(({ gateway }) => gateway)].map((address) => `-d ${address}`);
      return changeTables(family, {
        nat: [
          ":TO-MACHINE - [0:0]",
          ...toMachine.map(({ router, gateway }) => `-A TO-MACHINE -d ${router} -j DNAT --to-destination ${gateway}`),
        ],
        // Every packet is checked, so a connection that is open ends once its host is no longer here.
        filter: [":OPEN - [0:0]", ...aims.map((aim) => `-A OPEN ${aim} -j ACCEPT`)],
      });
    },
  };
}
