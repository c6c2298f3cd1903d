import type { ProxyRunResult, TransportStatus } from "../../core/proxy-output.ts";
import type { Protocol } from "../../core/proxy-run.ts";
import { Effects, type PassageFailure, type Passage } from "../../relay/passage.ts";
import type { PortProxy } from "../../relay/port-proxy.ts";
import type { Journal } from "./journal.ts";
import { type Entry, failureRecord, tcpStream, udpExchange } from "./records.ts";

class Totals {
  count = 0;
  impacted = 0;
  failed = 0;
  bytesToUpstream = 0;
  bytesToClient = 0;

  add({ impacted, failure, bytes }: Passage): void {
    this.count += 1;
    this.impacted += Number(impacted);
    this.failed += Number(failure !== undefined);
    this.bytesToUpstream += bytes["to-upstream"];
    this.bytesToClient += bytes["to-client"];
  }
}

/** Accounts for all traffic: what is open one by one, and what has ended as totals and journal records. */
export class TrafficCounts {
  journal: Journal | undefined;
  readonly #open = new Map<Passage, Entry>();
  readonly #ended: Record<Protocol, Totals> = { tcp: new Totals(), udp: new Totals() };
  readonly #endedEffects = new Effects();
  #lastFailure: PassageFailure | undefined;

  watch(proxy: PortProxy): void {
    proxy.link.observer = {
      opened: (passage) =>
        this.#open.set(passage, { passage, proxy: proxy.name, upstream: proxy.upstream, openedAtMs: Date.now() }),
      closed: (passage) => this.#close(passage),
    };
  }

  status(): TransportStatus {
    const open: Record<Protocol, Totals> = { tcp: new Totals(), udp: new Totals() };
    const effects = Object.assign(new Effects(), this.#endedEffects);
    for (const passage of this.#open.keys()) {
      open[passage.protocol].add(passage);
      effects.add(passage.effects);
    }
    const [tcp, opened, toUpstream, toClient] = tally(open.tcp, this.#ended.tcp);
    const [udp, started, request, response] = tally(open.udp, this.#ended.udp);
    return {
      tcp: { ...tcp, opened, average_bytes_to_upstream: toUpstream, average_bytes_to_client: toClient },
      udp: { ...udp, started, average_request_bytes: request, average_response_bytes: response },
      effects: {
        latency_applications: effects.latencyCount,
        average_latency_ms: mean(effects.latencyMs, effects.latencyCount),
        jitter_applications: effects.jitterCount,
        average_jitter_ms: mean(effects.jitterMs, effects.jitterCount),
        bandwidth_bytes_limited: effects.bandwidthBytes,
        blackhole_activations: effects.blackholes,
        connection_resets: effects.resets,
        dns_interventions: effects.dnsInterventions,
      },
      dropped_records: this.journal?.droppedRecords ?? 0,
      last_failure: this.#lastFailure ? failureRecord(this.#lastFailure) : null,
    };
  }

  transport(): ProxyRunResult["transport"] {
    const open = (protocol: Protocol): Entry[] =>
      [...this.#open.values()].filter(({ passage }) => passage.protocol === protocol);
    return {
      status: this.status(),
      tcp_streams: open("tcp").map(tcpStream),
      udp_exchanges: open("udp").map(udpExchange),
    };
  }

  /** Closes the account of whatever is still open, without waiting for its sockets. */
  settle(): void {
    for (const passage of this.#open.keys()) this.#close(passage);
  }

  #close(passage: Passage): void {
    const entry = this.#open.get(passage);
    if (!entry) return;
    this.#open.delete(passage);
    this.#ended[passage.protocol].add(passage);
    this.#endedEffects.add(passage.effects);
    this.#lastFailure = passage.failure ?? this.#lastFailure;
    this.journal?.offer(() => {
      entry.closedAtMs = Date.now();
      return passage.protocol === "tcp"
        ? { type: "tcp-stream-completed", stream: tcpStream(entry) }
        : { type: "udp-exchange-completed", exchange: udpExchange(entry) };
    });
  }
}

type Tally = Pick<TransportStatus["tcp"], "active" | "active_impacted" | "impacted" | "completed" | "failed">;

function tally(open: Totals, ended: Totals): [Tally, count: number, meanToUpstream: number, meanToClient: number] {
  const count = open.count + ended.count;
  return [
    {
      active: open.count,
      active_impacted: open.impacted,
      impacted: open.impacted + ended.impacted,
      completed: ended.count,
      failed: ended.failed,
    },
    count,
    Math.round(mean(open.bytesToUpstream + ended.bytesToUpstream, count)),
    Math.round(mean(open.bytesToClient + ended.bytesToClient, count)),
  ];
}

function mean(total: number, count: number): number {
  return count === 0 ? 0 : total / count;
}
