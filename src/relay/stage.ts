import { Alarm } from "./alarm.ts";
import type { Shaper, StreamStep, Steps } from "./fault.ts";

/** `end` is a half-close, `reset` a reset, and `close` a fault's order to close both sides. */
export type Ending = "end" | "reset" | "close";
/** What travels down a pipe. Endings queue like bytes, so that they never overtake any. */
export type Piece = Buffer | Ending;

const DEFAULT_WINDOW_BYTES = 64 * 1024;
/** Charged for each queued piece, so that a flood of one-byte chunks is bounded too. */
const PIECE_OVERHEAD_BYTES = 256;
/** Slicing a large chunk with no pause must not keep every other connection waiting. */
const MOST_TURNS_AT_ONCE = 4096;

export interface StageOwner {
  emit(from: ShaperStage, piece: Piece): void;
  /** The stage has moved on by itself, and may have room again. */
  regulate(): void;
}

/** The queue in front of one shaper. It carries out the shaper's steps, one piece at a time. */
export class ShaperStage {
  heldBytes = 0;
  passedBytes = 0;
  readonly #owner: StageOwner;
  readonly #alarm = new Alarm(() => this.#wake());
  #queue: { piece: Piece; arrivedAtMs: number }[] = [];
  #shaper: Shaper = {};
  #steps: Iterator<StreamStep, void> | undefined;
  /** Whether the steps belong to the first piece in the queue, rather than to the shaper's start. */
  #onPiece = false;
  #state: "idle" | "busy" | "stopped" = "idle";

  constructor(owner: StageOwner) {
    this.#owner = owner;
  }

  /** What the queue costs in memory. */
  get loadBytes(): number {
    return this.heldBytes + this.#queue.length * PIECE_OVERHEAD_BYTES;
  }

  get windowBytes(): number {
    return this.#shaper.windowBytes ?? DEFAULT_WINDOW_BYTES;
  }

  /** Puts a shaper in charge, of what is already queued too. */
  shape(shaper: Shaper): void {
    if (this.#state === "stopped") return;
    this.#alarm.clear();
    this.#shaper.stop?.("updated");
    this.#shaper = shaper;
    this.#state = "busy";
    this.#begin(shaper.start?.(), false);
    this.#run();
  }

  push(piece: Piece): void {
    if (this.#state === "stopped") return;
    this.#queue.push({ piece, arrivedAtMs: performance.now() });
    if (typeof piece !== "string") {
      this.heldBytes += piece.length;
      this.#shaper.arrived?.(piece.length);
    }
    if (this.#state === "idle") this.#run();
  }

  /** Hands on everything that is held, in order. */
  lift(): void {
    this.#shaper.stop?.("lifted");
    for (const piece of this.#halt()) this.#owner.emit(this, piece);
  }

  /** Passes up to this many of the held bytes, drops the rest, and orders the connection closed. */
  close(passBytes = 0): void {
    if (this.#state === "stopped") return;
    const chunks = this.#halt().filter((piece) => typeof piece !== "string");
    if (passBytes > 0) this.#owner.emit(this, Buffer.concat(chunks).subarray(0, passBytes));
    this.#owner.emit(this, "close");
  }

  discard(): void {
    this.#shaper.stop?.("closed");
    this.#halt();
  }

  #halt(): Piece[] {
    const held = this.#queue.map(({ piece }) => piece);
    this.#state = "stopped";
    this.#alarm.clear();
    this.#queue = [];
    this.heldBytes = 0;
    return held;
  }

  #begin(steps: Steps, onPiece: boolean): void {
    this.#steps = (steps ?? [])[Symbol.iterator]();
    this.#onPiece = onPiece;
  }

  #wake(): void {
    this.#run();
    this.#owner.regulate();
  }

  #run(): void {
    if (this.#state === "idle") this.#state = "busy";
    // Any call out of this loop may end the connection, so the state is read again on each turn.
    for (let turns = 0; this.#state === "busy"; turns += 1) {
      if (turns === MOST_TURNS_AT_ONCE) return this.#alarm.set(0);
      const head = this.#queue[0];
      if (!this.#steps) {
        if (!head) break;
        const { piece, arrivedAtMs } = head;
        const isEnding = typeof piece === "string";
        this.#begin(isEnding ? this.#shaper.end?.(arrivedAtMs) : this.#shaper.chunk?.(piece, arrivedAtMs), true);
        continue;
      }
      const { done, value: step } = this.#steps.next();
      if (this.#state !== "busy") return;
      if (done) this.#finishPiece();
      else if ("passBytes" in step) this.#pass(this.#take(step.passBytes));
      else if ("dropBytes" in step) this.#take(step.dropBytes);
      else if (step.untilMs > performance.now()) return this.#alarm.set(step.untilMs);
    }
    if (this.#state === "busy") this.#state = "idle";
  }

  #finishPiece(): void {
    this.#steps = undefined;
    const piece = this.#onPiece ? this.#queue.shift()?.piece : undefined;
    if (typeof piece === "string") return this.#owner.emit(this, piece);
    if (!piece) return;
    this.heldBytes -= piece.length;
    this.#pass(piece);
  }

  #take(bytes: number): Buffer {
    const head = this.#queue[0];
    if (!head || typeof head.piece === "string") throw new Error("a fault asked for bytes when it had no chunk");
    const taken = head.piece.subarray(0, bytes);
    head.piece = head.piece.subarray(bytes);
    this.heldBytes -= taken.length;
    return taken;
  }

  #pass(chunk: Buffer): void {
    this.passedBytes += chunk.length;
    if (chunk.length > 0) this.#owner.emit(this, chunk);
  }
}
