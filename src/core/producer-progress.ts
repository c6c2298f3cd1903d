import type { Request } from "./config.ts";
import { captured, type Flow } from "./flow.ts";

/** Follows, write by write, which readers have had all their producers acknowledged in order. */
export class ProducerProgress {
  readonly #flow: Flow;
  readonly #done = new Map<string, number>();

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  isComplete(reader: Request): boolean {
    return (this.#done.get(reader.name) ?? 0) === this.#flow.producers(reader).length;
  }

  /** Returns the readers that this write has made sure to hold. */
  acknowledged(write: Request): Request[] {
    return this.#flow.producedBy(write).filter((reader) => {
      const [at, done] = [this.#flow.producers(reader).indexOf(write), this.#done.get(reader.name) ?? 0];
      // Sent again, a write that gives the reader new values starts over from there. Any other has now acted twice.
      const startsOver = at < done && captured(write).some((name) => reader.requires.includes(name));
      this.#done.set(reader.name, at === done || startsOver ? at + 1 : 0);
      return this.isComplete(reader);
    });
  }

  /** It may or may not have happened. */
  markUnknown(write: Request): void {
    for (const reader of this.#flow.producedBy(write)) this.#done.set(reader.name, 0);
  }
}
