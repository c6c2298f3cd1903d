import type { Request } from "../core/config.ts";
import { isDeepStrictEqual } from "node:util";
import { Flow } from "../core/flow.ts";
import { ProducerProgress } from "../core/producer-progress.ts";
import { type Profile, TIME } from "../core/profile.ts";
import { valuesIn } from "../core/template.ts";
import type { Values } from "../workload/render.ts";

/** A user's captured values, and the operation that captured each. */
export type Captured = { values: Values; sources: Record<string, number> };

/** A read that must hold with these values. `before` is the operation that says so: the same read if it `hasHeld`, or else a write. */
export type ExpectedRead = { reader: Request; captured: Captured; before: number; hasHeld: boolean };

/**
 * The reads that must hold, given the writes that the stack acknowledged. Whatever a write of unknown outcome could have
 * changed is dropped, so that one which does not hold is a true failure.
 */
export class ExpectedReads {
  readonly #flow: Flow;
  readonly #profile: Pick<Profile, "invalidatedBy">;
  readonly #progress: ProducerProgress;
  readonly #reads = new Map<string, ExpectedRead>();
  /** Readers that a write may yet change, since one that got no answer can land late. */
  readonly #unknown = new Set<Request>();

  constructor(flow: Flow, profile: Pick<Profile, "invalidatedBy">) {
    this.#flow = flow;
    this.#profile = profile;
    this.#progress = new ProducerProgress(flow);
  }

  /** In config order. */
  get all(): ExpectedRead[] {
    const order = ({ reader }: ExpectedRead): number => this.#flow.readers.indexOf(reader);
    return [...this.#reads.values()].toSorted((a, b) => order(a) - order(b));
  }

  /** The write is about to be sent with these values. */
  sending(write: Request, values: Values): void {
    for (const read of this.#reads.values()) {
      const { reader, captured } = read;
      const isShared = (name: string): boolean =>
        reader.requires.includes(name) && isDeepStrictEqual(captured.values[name], values[name]);
      const named = this.#flow.things(write).filter((name) => reader.requires.includes(name));
      const actsAgain = this.#flow.producers(reader).indexOf(write) > 0 && named.every(isShared);
      if (actsAgain || this.#invalidates(write.name, reader) || write.consumes.some(isShared)) this.drop(read);
      // It may change fields that the read has no expectation of, so there is nothing left to compare with.
      else if (named.length > 0 && named.every(isShared)) read.before = -1;
    }
  }

  /** `captured` includes what it captured. */
  acknowledged(write: Request, captured: Captured, id: number): void {
    for (const reader of this.#progress.acknowledged(write))
      if (this.#flow.followsFromProducers(reader)) this.#add({ reader, captured, before: id, hasHeld: false });
  }

  markUnknown(write: Request): void {
    this.#progress.markUnknown(write);
    for (const reader of this.#flow.readers) if (this.#invalidates(write.name, reader)) this.#unknown.add(reader);
  }

  /** The reader has just held, with no fault in place. */
  held(reader: Request, captured: Captured, id: number): void {
    this.#add({ reader, captured, before: id, hasHeld: true });
  }

  /** Takes over from a user who ran beside others, whose writes may have outdated any reader that can be outdated. */
  adopt(other: ExpectedReads, sharesSession: boolean = false): void {
    // A read that names no thing finds it by the session, as with a cart. Real users would each have had their own.
    if (sharesSession)
      for (const reader of this.#flow.readers)
        if (reader.run === undefined && valuesIn([reader.path, reader.json, reader.form, reader.body]).length === 0)
          this.#unknown.add(reader);
    for (const reader of this.#flow.readers)
      if (this.#profile.invalidatedBy[reader.name]?.length) this.#unknown.add(reader);
    for (const read of this.#reads.values()) if (this.#unknown.has(read.reader)) this.drop(read);
    for (const read of other.all) this.#add(read);
  }

  drop(read: ExpectedRead): void {
    this.#reads.delete(keyOf(read));
  }

  clear(): void {
    this.#reads.clear();
  }

  /** The stack has recovered, so no write is still on its way. */
  settle(): void {
    this.#unknown.clear();
  }

  #invalidates(write: string, reader: Request): boolean {
    return this.#profile.invalidatedBy[reader.name]?.includes(write) ?? false;
  }

  #add(read: ExpectedRead): void {
    const { reader, captured } = read;
    if (this.#unknown.has(reader) || this.#invalidates(TIME, reader)) return;
    if (reader.requires.every((name) => name in captured.values)) this.#reads.set(keyOf(read), read);
  }
}

function keyOf({ reader, captured }: ExpectedRead): string {
  return JSON.stringify([reader.name, reader.requires.map((name) => captured.values[name])]);
}
