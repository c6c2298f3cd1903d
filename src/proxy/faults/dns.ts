import dnsPacket, { type Answer, type Packet, type Question } from "dns-packet";
import type { DnsCase, LinkFaultOf } from "../../model/link-fault.js";
import type { Behaviour, Fate } from "../fault.js";

type Dns = LinkFaultOf<"dns">;

const OPCODE_BITS = 0x7800;
const RANDOM_TTL_SECONDS = 30;
const FORGED_FLAGS: Record<Exclude<DnsCase, "delay" | "timeout">, number> = {
  truncated: dnsPacket.TRUNCATED_RESPONSE,
  "empty-answer": 0,
  "random-a": 0,
  "serv-fail": 2,
  "nx-domain": 3,
  refused: 5,
};

export const dns: Behaviour<Dns> = {
  flow: "to-upstream",
  datagram(fault, datagram, { random, effects }) {
    const fate = queryFate(fault, datagram, () => Array.from({ length: 4 }, () => random.below(256)).join("."));
    if (fate) effects.dnsInterventions += 1;
    return fate;
  },
};

/** Nothing, for a packet that is not one question, or that asks about a name which the fault spares. */
export function queryFate(fault: Dns, datagram: Buffer, randomAddress: () => string): Fate | undefined {
  const query = decode(datagram);
  const [question, ...others] = query?.questions ?? [];
  if (!query || !question || others.length > 0) return undefined;
  if (fault.name !== undefined && canonical(fault.name) !== canonical(question.name)) return undefined;

  const delayMs = fault.delay_ms ?? 0;
  if (fault.case === "delay") return { delayMs };
  if (fault.case === "timeout") return { delayMs, drop: true };
  const echoedFlags = (query.flags ?? 0) & (OPCODE_BITS | dnsPacket.RECURSION_DESIRED);
  const answer = dnsPacket.encode({
    type: "response",
    id: query.id,
    flags: echoedFlags | dnsPacket.RECURSION_AVAILABLE | FORGED_FLAGS[fault.case],
    questions: [question],
    answers: fault.case === "random-a" ? randomRecords(question, randomAddress) : [],
  });
  return { delayMs, answer };
}

function randomRecords({ type, name, class: recordClass }: Question, randomAddress: () => string): Answer[] {
  return type === "A" && recordClass === "IN" ? [{ type, name, ttl: RANDOM_TTL_SECONDS, data: randomAddress() }] : [];
}

function decode(datagram: Buffer): Packet | undefined {
  try {
    return dnsPacket.decode(datagram);
  } catch {
    return undefined;
  }
}

function canonical(name: string): string {
  return name.toLowerCase().replace(/\.$/, "");
}
