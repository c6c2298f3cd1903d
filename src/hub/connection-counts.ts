import { readFileSync } from "node:fs";
import type { OutsideCall } from "../core/hub.ts";
import { addressNumber, addressText } from "../core/subnet.ts";

type Outcome = OutsideCall["outcome"];

/** The connections from one address to another, since the hub began. */
export type ConnectionCount = { from: string; to: string; outcome: Outcome; connections: number };

/** Longer than any run, and short enough for the kernel's 32 bits of milliseconds. */
const KEPT_S = 2_000_000;
const MOST_PAIRS = 65_536;

/**
 * A match that counts packets for each pair of addresses, and limits nothing.
 * Of all that `iptables` has, only `hashlimit` keeps a count for addresses that no rule names.
 */
export function counting(outcome: Outcome): string {
  return [
    `-m hashlimit --hashlimit-name ${outcome} --hashlimit-mode srcip,dstip --hashlimit-upto 1/second`,
    `--hashlimit-rate-match --hashlimit-rate-interval ${KEPT_S} --hashlimit-htable-expire ${KEPT_S * 1000}`,
    `--hashlimit-htable-size 1024 --hashlimit-htable-max ${MOST_PAIRS}`,
  ].join(" ");
}

export function readCounts(): ConnectionCount[] {
  return (["reached", "refused"] as const).flatMap((outcome) =>
    [...(tableOf("ipt", outcome) + tableOf("ip6t", outcome)).matchAll(/^\d+ (\S+):0->(\S+):0 \d+ (\d+)/gm)].map(
      ([, from, to, packets]) => ({
        from: addressText(addressNumber(from!)),
        to: addressText(addressNumber(to!)),
        outcome,
        connections: Number(packets),
      }),
    ),
  );
}

function tableOf(family: string, outcome: Outcome): string {
  try {
    return readFileSync(`/proc/net/${family}_hashlimit/${outcome}`, "latin1");
  } catch {
    // No rule of this family counts.
    return "";
  }
}
