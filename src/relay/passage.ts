import type { Direction } from "../core/link-fault.ts";

/** What faults did to one passage. */
export class Effects {
  latencyCount = 0;
  latencyMs = 0;
  jitterCount = 0;
  jitterMs = 0;
  bandwidthBytes = 0;
  blackholes = 0;
  resets = 0;
  dnsInterventions = 0;

  add(other: Effects): void {
    this.latencyCount += other.latencyCount;
    this.latencyMs += other.latencyMs;
    this.jitterCount += other.jitterCount;
    this.jitterMs += other.jitterMs;
    this.bandwidthBytes += other.bandwidthBytes;
    this.blackholes += other.blackholes;
    this.resets += other.resets;
    this.dnsInterventions += other.dnsInterventions;
  }
}

export interface PassageFailure {
  stage: "connect" | "transfer" | "exchange";
  error: NodeJS.ErrnoException;
}

/** The live account of one TCP connection, or of one UDP request and its reply. */
export class Passage {
  readonly protocol: "tcp" | "udp";
  readonly peer: Address;
  readonly bytes: Record<Direction, number> = { "to-upstream": 0, "to-client": 0 };
  readonly effects = new Effects();
  /** Whether any fault has hit it. */
  impacted = false;
  /** Why it ended early, if we ended it. */
  endedBy: "fault" | "shutdown" | undefined;
  failure: PassageFailure | undefined;

  constructor(protocol: "tcp" | "udp", peer: Address) {
    this.protocol = protocol;
    this.peer = peer;
  }
}

export interface Address {
  readonly address: string;
  readonly port: number;
}

export interface PassageObserver {
  opened(passage: Passage): void;
  closed(passage: Passage): void;
}
