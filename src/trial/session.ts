import { setTimeout as sleep } from "node:timers/promises";
import type { Request } from "../model/config.ts";
import type { Client, Outcome, SendOptions } from "../workload/client.ts";
import type { Values } from "../workload/render.ts";
import { answerExcuse } from "./excuse.ts";
import { Ledger } from "./ledger.ts";
import { pauseMs } from "./patience.ts";
import type { Rules } from "./rules.ts";

/** One variable may hold 128 KiB on Linux. */
const MOST_ACKED_BYTES = 120_000;

export type AttemptOptions = SendOptions & {
  /** False in a fault window: a read that holds then may not hold once held-up writes have landed. */
  isClean: boolean;
  /** The response never reached its user, so nothing in it counts. */
  isDiscarded?: boolean;
};

/** One user's dealings with a stack: the values that they have captured, and what they are owed. */
export class Session {
  readonly client: Client;
  readonly ledger: Ledger;
  values: Values;
  readonly #rules: Rules;
  /** Each acknowledged write, as JSON. Sessions on one stack share the list. */
  readonly #acked: string[];
  /** Writes that were sent into a fault with no acknowledgement, and have not worked since. */
  readonly #inDoubt = new Set<Request>();

  constructor(rules: Rules, client: Client, values: Values, acked: string[] = []) {
    this.#rules = rules;
    this.client = client;
    this.values = values;
    this.#acked = acked;
    this.ledger = new Ledger(rules.flow, rules.watched.breakers);
  }

  fork(client: Client = this.client.fork()): Session {
    return new Session(this.#rules, client, this.values, this.#acked);
  }

  canSend(request: Request): boolean {
    return request.requires.every((name) => name in this.values);
  }

  /** Sends it once, and keeps the books. */
  async attempt(request: Request, options: AttemptOptions): Promise<Outcome> {
    const isSetup = this.#rules.config.setup.includes(request);
    const isWrite = !request.repeatable && !isSetup;
    const sentWith = this.values;
    if (isWrite) this.ledger.sending(request, sentWith);
    const outcome = await this.read(request, sentWith, options);
    if (outcome.miss || options.isDiscarded) {
      if (isWrite) this.ledger.unacknowledged(request);
      if (isWrite && !options.isClean) this.#inDoubt.add(request);
      return outcome;
    }
    const kept = Object.entries(this.values).filter(([name]) => !request.consumes.includes(name));
    this.values = { ...Object.fromEntries(kept), ...outcome.captures };
    if (isWrite) {
      if (options.isClean) this.#inDoubt.delete(request);
      this.ledger.acknowledged(request, this.values);
      this.#acked.push(JSON.stringify({ request: request.name, captures: outcome.captures }));
    } else if (options.isClean && !isSetup) this.ledger.held(request, sentWith);
    return outcome;
  }

  /** Someone else may send this write with our values. */
  doubt(write: Request): void {
    this.ledger.sending(write, this.values);
    this.ledger.unacknowledged(write);
    this.#inDoubt.add(write);
  }

  /** Sends it with these values, and changes none of our own. */
  async read(request: Request, values: Values, options: SendOptions = {}): Promise<Outcome> {
    const isCheck = this.#rules.config.checks.includes(request);
    const outcome = await this.client.send(request, values, {
      ...options,
      env: isCheck && request.run ? { ...options.env, ...this.ackedEnv() } : options.env,
    });
    const { miss, result } = outcome;
    if (!miss && !this.#rules.config.setup.includes(request) && (request.run !== undefined || result.status! < 400))
      this.#rules.hasSuccess = true;
    if (!miss || result.unavailable || miss.kind === "template_error") return outcome;
    miss.excuse = answerExcuse(request, result.status, this.#inDoubt.has(request));
    if (isCheck) miss.data = "failed_check";
    else if (request.repeatable && this.#rules.flow.writtenValues(request).length > 0) miss.data = "lost_write";
    else if (miss.kind !== "unexpected_status" && miss.kind !== "unexpected_exit") miss.data = "wrong_value";
    return outcome;
  }

  /** Asks again while it misses, for as long as the request's `eventually` allows. */
  async eventually<T extends Pick<Outcome, "miss">>(
    request: Pick<Request, "eventually">,
    ask: () => Promise<T>,
  ): Promise<T> {
    const startedAtMs = performance.now();
    for (;;) {
      const outcome = await ask();
      const waitedMs = performance.now() - startedAtMs;
      if (!outcome.miss || waitedMs >= request.eventually * 1000) return outcome;
      await sleep(pauseMs(waitedMs), undefined, { signal: this.#rules.signal });
    }
  }

  /** What tells a check of the acknowledged writes. */
  ackedEnv(): Record<string, string> {
    let bytes = 0;
    const firstDropped = this.#acked.findLastIndex(
      (entry) => (bytes += Buffer.byteLength(entry) + 1) > MOST_ACKED_BYTES,
    );
    return { CHAOS_ACKED: `[${this.#acked.slice(firstDropped + 1).join()}]` };
  }
}
