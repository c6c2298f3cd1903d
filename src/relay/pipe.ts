import { type Ending, type Piece, ShaperStage, type StageOwner } from "./stage.ts";
import type { Wire } from "./wire.ts";

export interface PipeOwner {
  delivered(pipe: Pipe, bytes: number): void;
  ended(pipe: Pipe, ending: Ending): void;
}

/** One direction of a connection: a source, the stages of its faults in order, and a sink. */
export class Pipe implements StageOwner {
  readonly source: Wire;
  readonly sink: Wire;
  readonly #owner: PipeOwner;
  #stages: ShaperStage[] = [];

  constructor(source: Wire, sink: Wire, owner: PipeOwner) {
    this.source = source;
    this.sink = sink;
    this.#owner = owner;
  }

  /** The chunk is only lent: the next read, on any wire, overwrites it. */
  carry(chunk: Buffer): void {
    const first = this.#stages[0];
    if (first) first.push(Buffer.from(chunk));
    else this.#deliver(chunk);
    this.regulate();
  }

  finish(ending: Ending): void {
    this.#send(this.#stages[0], ending);
  }

  /** Adds a stage in front of another, or last. */
  insert(before?: ShaperStage | "first"): ShaperStage {
    const stage = new ShaperStage(this);
    const index = before === "first" ? 0 : before ? this.#stages.indexOf(before) : -1;
    this.#stages = this.#stages.toSpliced(index < 0 ? this.#stages.length : index, 0, stage);
    return stage;
  }

  lift(stage: ShaperStage): void {
    stage.lift();
    this.#stages = this.#stages.filter((other) => other !== stage);
    this.regulate();
  }

  discard(): void {
    for (const stage of this.#stages) stage.discard();
    this.#stages = [];
  }

  emit(from: ShaperStage, piece: Piece): void {
    const index = this.#stages.indexOf(from);
    if (index >= 0) this.#send(this.#stages[index + 1], piece);
  }

  /** Back-pressure: stop reading while the sink is behind, or while the stages hold a full window. */
  regulate(): void {
    let loadBytes = 0;
    let windowBytes = 0;
    for (const stage of this.#stages) {
      loadBytes += stage.loadBytes;
      windowBytes = Math.max(windowBytes, stage.windowBytes);
    }
    this.source.setReading(!this.sink.isBehind && loadBytes <= windowBytes);
  }

  #send(stage: ShaperStage | undefined, piece: Piece): void {
    if (stage) stage.push(piece);
    else if (typeof piece === "string") this.#owner.ended(this, piece);
    else this.#deliver(piece);
  }

  #deliver(chunk: Buffer): void {
    if (this.sink.write(chunk)) this.#owner.delivered(this, chunk.length);
  }
}
