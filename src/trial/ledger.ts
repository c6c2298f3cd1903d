import { isDeepStrictEqual } from "node:util";
import type { Request } from "../model/config.ts";
import type { Flow } from "../model/flow.ts";
import { MakerProgress } from "../model/maker-progress.ts";
import { type Breakers, TIME } from "../model/seen.ts";
import type { Values } from "../workload/render.ts";

/** A read that must hold with these values. */
export type Debt = { reader: Request; values: Values; /** It has held once already. */ hasHeld: boolean };

/**
 * What the stack owes us: the reads that must hold, given the writes that it acknowledged.
 * Whatever a write of unknown outcome could have changed is forgiven, so that a debt unpaid is a true failure.
 */
export class Ledger {
  readonly #flow: Flow;
  readonly #breakers: Breakers;
  readonly #progress: MakerProgress;
  readonly #debts = new Map<string, Debt>();
  /** Readers that a write may yet change, since one that got no answer can land late. */
  readonly #doubted = new Set<Request>();

  constructor(flow: Flow, breakers: Breakers) {
    this.#flow = flow;
    this.#breakers = breakers;
    this.#progress = new MakerProgress(flow);
  }

  /** In config order. */
  get debts(): Debt[] {
    const order = ({ reader }: Debt): number => this.#flow.readers.indexOf(reader);
    return [...this.#debts.values()].toSorted((a, b) => order(a) - order(b));
  }

  /** The write is about to be sent with these values. */
  sending(write: Request, values: Values): void {
    const shares = (debt: Debt, name: string): boolean =>
      name in debt.values && isDeepStrictEqual(debt.values[name], values[name]);
    for (const debt of this.#debts.values()) {
      const shared = this.#flow.writtenValues(write).filter((name) => name in debt.values);
      const actsAgain = this.#flow.makers(debt.reader).indexOf(write) > 0 && shared.every((name) => shares(debt, name));
      if (actsAgain || this.#breaks(write.name, debt.reader) || write.consumes.some((name) => shares(debt, name)))
        this.forgive(debt);
    }
  }

  /** `values` include what it captured. */
  acknowledged(write: Request, values: Values): void {
    for (const reader of this.#progress.acknowledged(write))
      if (this.#flow.followsFromMakers(reader)) this.#add(reader, values, false);
  }

  unacknowledged(write: Request): void {
    this.#progress.doubted(write);
    for (const reader of this.#flow.readers) if (this.#breaks(write.name, reader)) this.#doubted.add(reader);
  }

  /** The reader has just held, with no fault in place. */
  held(reader: Request, values: Values): void {
    this.#add(reader, values, true);
  }

  /** Takes over from a client that ran beside others, whose writes may have outdated any reader that can be outdated. */
  adopt(other: Ledger): void {
    for (const reader of this.#flow.readers) if (this.#breakers[reader.name]?.length) this.#doubted.add(reader);
    for (const debt of this.#debts.values()) if (this.#doubted.has(debt.reader)) this.forgive(debt);
    for (const { reader, values } of other.debts) this.#add(reader, values, false);
  }

  forgive(debt: Debt): void {
    this.#debts.delete(keyOf(debt));
  }

  /** The stack has recovered, so no write is still on its way. */
  endDoubts(): void {
    this.#doubted.clear();
  }

  #breaks(write: string, reader: Request): boolean {
    return this.#breakers[reader.name]?.includes(write) ?? false;
  }

  #add(reader: Request, all: Values, hasHeld: boolean): void {
    if (this.#doubted.has(reader) || this.#breaks(TIME, reader) || !reader.requires.every((name) => name in all))
      return;
    const debt = { reader, values: Object.fromEntries(reader.requires.map((name) => [name, all[name]!])), hasHeld };
    this.#debts.set(keyOf(debt), debt);
  }
}

function keyOf({ reader, values }: Debt): string {
  return JSON.stringify([reader.name, values]);
}
