import { randomUUID } from "node:crypto";
import { formatHostPort } from "../../core/proxy-address.ts";
import type { FailureRecord, TcpStream, UdpExchange } from "../../core/proxy-output.ts";
import type { PassageFailure, Passage } from "../../relay/passage.ts";

export interface Entry {
  passage: Passage;
  proxy: string;
  upstream: string;
  openedAtMs: number;
  closedAtMs?: number;
  id?: string;
}

const CATEGORIES: Record<string, FailureRecord["category"]> = {
  ENOTFOUND: "dns-failed",
  EAI_AGAIN: "dns-failed",
  ECONNREFUSED: "connection-refused",
  ETIMEDOUT: "timed-out",
  ENETUNREACH: "network-unreachable",
  EHOSTUNREACH: "network-unreachable",
  ECONNRESET: "connection-reset",
  EPIPE: "broken-pipe",
};

export function failureRecord({ stage, error }: PassageFailure): FailureRecord {
  // Trying several addresses of one name ends in an error that has a code and no message.
  return { stage, category: CATEGORIES[error.code ?? ""] ?? "other", message: error.message || (error.code ?? "") };
}

export function tcpStream(entry: Entry): TcpStream {
  const { bytes, failure, effects } = entry.passage;
  const ending =
    failure?.stage === "connect" ? "upstream-connect-failed" : effects.resets > 0 ? "fault-reset" : undefined;
  return {
    stream_id: (entry.id ??= randomUUID()),
    ...common(entry),
    opened_at: timeText(entry.openedAtMs),
    closed_at: entry.closedAtMs === undefined ? null : timeText(entry.closedAtMs),
    bytes_to_upstream: bytes["to-upstream"],
    bytes_to_client: bytes["to-client"],
    outcome: outcome(entry, ending),
  };
}

export function udpExchange(entry: Entry): UdpExchange {
  const { bytes, endedBy } = entry.passage;
  return {
    exchange_id: (entry.id ??= randomUUID()),
    ...common(entry),
    started_at: timeText(entry.openedAtMs),
    completed_at: entry.closedAtMs === undefined ? null : timeText(entry.closedAtMs),
    request_bytes: bytes["to-upstream"],
    response_bytes: bytes["to-client"],
    outcome: outcome(entry, endedBy === "fault" ? "fault-dropped" : undefined),
  };
}

export function timeText(epochMs: number = Date.now()): string {
  return new Date(epochMs).toISOString();
}

function outcome<Own extends string>(
  { passage, closedAtMs }: Entry,
  own: Own | undefined,
): Own | "active" | "transfer-failed" | "cancelled" | "completed" {
  if (closedAtMs === undefined) return "active";
  if (own) return own;
  if (passage.failure) return "transfer-failed";
  return passage.endedBy === "shutdown" ? "cancelled" : "completed";
}

function common({
  proxy,
  upstream,
  passage: { peer, effects, failure },
}: Entry): Pick<TcpStream, "proxy" | "peer" | "upstream" | "faults" | "failure"> {
  return {
    proxy,
    peer: formatHostPort({ host: peer.address, port: peer.port }),
    upstream,
    faults: {
      latency: { applications: effects.latencyCount, total_delay_ms: effects.latencyMs },
      jitter: { applications: effects.jitterCount, total_delay_ms: effects.jitterMs },
      bandwidth_bytes_limited: effects.bandwidthBytes,
      blackhole_activations: effects.blackholes,
      connection_resets: effects.resets,
      dns_interventions: effects.dnsInterventions,
    },
    failure: failure ? failureRecord(failure) : null,
  };
}
