import dnsPacket, { type Answer, type Question } from "dns-packet";
import type { DnsCase, LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour, Fate } from "../fault.ts";

type Dns = LinkFaultOf<"dns">;

export interface Query {
  id: number | undefined;
  flags: number;
  question: Question;
}

const HEADER_BYTES = 12;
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
    const query = readQuery(datagram);
    const fate = query && queryFate(fault, query, () => Array.from({ length: 4 }, () => random.below(256)).join("."));
    if (fate) effects.dnsInterventions += 1;
    return fate;
  },
};

/** Nothing, for a packet that is not exactly one question which a forged answer could repeat. */
export function readQuery(datagram: Buffer): Query | undefined {
  try {
    const { id, flags = 0, questions: [question, ...others] = [] } = dnsPacket.decode(datagram);
    if (!question || others.length > 0) return undefined;
    // The library turns labels into text, which mangles one that holds a dot or is not UTF-8.
    const repeated = dnsPacket.encode({ questions: [question] }).subarray(HEADER_BYTES);
    return repeated.equals(datagram.subarray(HEADER_BYTES, HEADER_BYTES + repeated.length))
      ? { id, flags, question }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing, for a name that the fault spares. */
export function queryFate(fault: Dns, { id, flags, question }: Query, randomAddress: () => string): Fate | undefined {
  if (fault.name !== undefined && canonical(fault.name) !== canonical(question.name)) return undefined;

  const delayMs = fault.delay_ms ?? 0;
  if (fault.case === "delay") return { delayMs };
  if (fault.case === "timeout") return { delayMs, drop: true };
  const echoedFlags = flags & (OPCODE_BITS | dnsPacket.RECURSION_DESIRED);
  const answer = dnsPacket.encode({
    type: "response",
    id,
    flags: echoedFlags | dnsPacket.RECURSION_AVAILABLE | FORGED_FLAGS[fault.case],
    questions: [question],
    answers: fault.case === "random-a" ? randomRecords(question, randomAddress) : [],
  });
  return { delayMs, answer };
}

function randomRecords({ type, name, class: recordClass }: Question, randomAddress: () => string): Answer[] {
  return type === "A" && recordClass === "IN" ? [{ type, name, ttl: RANDOM_TTL_SECONDS, data: randomAddress() }] : [];
}

function canonical(name: string): string {
  return name.toLowerCase().replace(/\.$/, "");
}
