import type { Direction, FaultFlow, LinkFault } from "../core/link-fault.ts";
import type { Random } from "../core/random.ts";
import type { Effects } from "./passage.ts";

/** What a kind of fault does. It leaves alone any protocol for which it has no method. */
export interface Behaviour<Fault extends LinkFault> {
  /** The flow that it hits when the fault names none. */
  readonly flow: FaultFlow;
  /** Set when the fault rolls `probability` itself, instead of once for each connection. */
  readonly rollsEachChunk?: true;
  stream?(fault: Fault, context: StreamContext): Shaper;
  datagram?(fault: Fault, datagram: Buffer, context: FaultContext): Fate | undefined;
}

export interface FaultContext {
  readonly direction: Direction;
  readonly random: Random;
  readonly effects: Effects;
}

export interface StreamContext extends FaultContext {
  /** Whether the connection was opened under this fault. */
  readonly isNew: boolean;
  /** Bytes that this fault let through before it was last updated. */
  readonly passedBytes: number;
  /** Counts the connection as hit, and these bytes with it. */
  hit(bytes?: number): void;
  /** Resets the caller's side now, dropping whatever is held. */
  reset(upstream: "reset" | "close"): void;
  /** Closes both sides cleanly, behind the bytes already passed. */
  close(): void;
}

/**
 * One fault on one direction of one connection.
 *
 * A shaper never holds bytes. It yields steps, and its stage does the holding, so a lift can always hand on
 * exactly what is left. Whatever remains of a chunk when the steps run out is passed.
 */
export interface Shaper {
  /** How much may queue before the sender is made to wait. */
  readonly windowBytes?: number;
  start?(): Steps;
  chunk?(chunk: Buffer, arrivedAtMs: number): Steps;
  /** The sender has closed or reset. That is passed on when the steps run out. */
  end?(arrivedAtMs: number): Steps;
  /** Called as a chunk joins the queue, before its turn. */
  arrived?(bytes: number): void;
  stop?(reason: "lifted" | "updated" | "closed"): void;
}

/** Times are those of `performance.now()`. */
export type StreamStep = { untilMs: number } | { passBytes: number } | { dropBytes: number };
export type Steps = Iterable<StreamStep, void> | void;

/** What becomes of a datagram, after the delay. It goes on its way unless it is dropped or answered. */
export interface Fate {
  delayMs?: number;
  drop?: true;
  answer?: Buffer;
}
