import { type EventOf, isTurnedAway, type Order, type Purpose } from "../core/history.ts";
import type { Json, Request } from "../core/config.ts";
import { Client } from "../workload/client.ts";
import type { RunContext } from "./context.ts";
import { pauseMs } from "./deadline.ts";
import { type Captured, ExpectedReads } from "./expected-reads.ts";
import { loginPlan } from "./login.ts";
import { Sender, type Sent } from "./sender.ts";

/** A login that did not help is not sent again sooner than this, or we would lock the user out ourselves. */
const LOGIN_GAP_S = 10;
/** A read that holds for these does so with no fault in place. */
const CLEAN: Purpose[] = ["judged", "round", "calibration"];

/** One user of a stack: the values that they have captured, and the reads that must hold for them. */
export class User {
  readonly id: number;
  client: Client;
  readonly expected: ExpectedReads;
  captured: Captured;
  readonly #context: RunContext;
  readonly #sender: Sender;
  #cookieSetters = new Set<Request>();
  /** The credential that a login has put in the place of an older one, by the older one's name and source. */
  readonly #renewed = new Map<string, { value: Json; source: number }>();
  #vainLoginAtMs = -Infinity;

  constructor(id: number, context: RunContext, sender: Sender, client: Client, captured: Captured) {
    [this.id, this.#context, this.#sender, this.client, this.captured] = [id, context, sender, client, captured];
    this.expected = new ExpectedReads(context.flow, context.profile);
  }

  /** Another, who starts with this one's values and cookies. */
  fork(id: number, sender: Sender = this.#sender, client: Client = this.client.fork()): User {
    const { values, sources } = this.#current(this.captured);
    const other = new User(id, this.#context, sender, client, {
      values,
      sources: sender === this.#sender ? sources : {},
    });
    other.#cookieSetters = this.#cookieSetters;
    return other;
  }

  get hasCookies(): boolean {
    return this.#cookieSetters.size > 0;
  }

  canSend(request: Request): boolean {
    return request.requires.every((name) => name in this.captured.values);
  }

  /** Sends it once with these values, and changes none of our own. */
  async read(order: Order, captured: Captured = this.captured): Promise<Sent> {
    const sent = await this.#sender.send(this, order, this.#current(captured));
    if (sent.setsCookie) this.#cookieSetters.add(this.#sender.requestOf(order)!);
    return sent;
  }

  /** Sends it once, keeps what it captures, and notes which reads must now hold. */
  async act(order: Order): Promise<Sent> {
    const request = this.#sender.requestOf(order);
    const { round, readers } = this.#context.flow;
    const write = round.find(({ name, repeatable }) => name === request?.name && !repeatable);
    const sentWith = this.captured;
    if (write) this.expected.sending(write, sentWith.values);
    const sent = await this.read(order, sentWith);
    const { outcome, id } = sent.operation;
    // A scenario's copy of a write may expect anything, so it settles nothing.
    if (write && (outcome !== "ok" || write !== request)) this.expected.markUnknown(write);
    else if (request && outcome === "ok") {
      this.captured = withCaptures(this.captured, sent, request.consumes);
      if (write) this.expected.acknowledged(write, withCaptures(sentWith, sent, request.consumes), id);
      else if (CLEAN.includes(order.purpose) && readers.includes(request)) this.expected.held(request, sentWith, id);
    }
    return sent;
  }

  /** Someone else may send this write with our values. */
  markUnknown(write: Request): void {
    this.expected.sending(write, this.captured.values);
    this.expected.markUnknown(write);
  }

  /**
   * Asks again while it misses, for as long as its `eventually` allows, and once more after a login if it is turned away.
   * With `captured` it only reads. Without `waits` it leaves the asking again to its caller.
   */
  async ask(order: Order, captured?: Captured, waits: boolean = true): Promise<Sent> {
    const { clock, signal } = this.#context;
    const request = this.#sender.requestOf(order);
    const startedAtMs = clock.nowMs();
    let hasLoggedIn = false;
    for (let retries: number | undefined; ;) {
      const sent = await (captured ? this.read({ ...order, retries }, captured) : this.act({ ...order, retries }));
      const { operation } = sent;
      retries = operation.id;
      if (hasLoggedIn && !isTurnedAway(operation)) this.#vainLoginAtMs = -Infinity;
      if (!operation.mismatch || !request) return sent;
      if (isTurnedAway(operation) && !hasLoggedIn && clock.nowMs() - this.#vainLoginAtMs > 1000 * LOGIN_GAP_S) {
        const login = await this.#logIn(request, operation, captured ?? this.captured);
        if (login?.operation.retries !== undefined) return login;
        hasLoggedIn = login !== undefined;
        if (hasLoggedIn) continue;
      }
      const waitedMs = clock.nowMs() - startedAtMs;
      if (!waits || waitedMs >= 1000 * request.eventually) return sent;
      await clock.sleep(pauseMs(waitedMs), signal);
    }
  }

  /** Gives the last of the logins, if all of them worked. As a new user, that takes the place of a read-back. */
  async #logIn(denied: Request, { id, purpose }: EventOf<"operation">, from: Captured): Promise<Sent | undefined> {
    const { requests, isNewUser } = loginPlan(denied, this.#cookieSetters, this.#context);
    if (this.#context.config.setup.includes(denied)) return undefined;
    let [captured, sent]: [Captured, Sent?] = [this.#current(from)];
    const old = captured;
    for (const { name } of requests) {
      const retries = isNewUser && purpose === "read-back" && name === requests.at(-1)!.name ? id : undefined;
      sent = await this.read({ request: name, purpose: "login", retries }, captured);
      // One that got no answer may be sent again at once.
      if (sent.operation.outcome !== "unknown") this.#vainLoginAtMs = this.#context.clock.nowMs();
      if (sent.operation.outcome !== "ok") return undefined;
      captured = withCaptures(captured, sent);
    }
    for (const [name, source] of Object.entries(captured.sources))
      if (source !== old.sources[name])
        this.#renewed.set(`${name} ${old.sources[name]}`, { value: captured.values[name]!, source });
    if (isNewUser) this.expected.clear();
    return sent;
  }

  #current(captured: Captured): Captured {
    if (this.#renewed.size === 0) return captured;
    const [values, sources] = [{ ...captured.values }, { ...captured.sources }];
    for (const name of Object.keys(values))
      for (let next; (next = this.#renewed.get(`${name} ${sources[name]}`));)
        [values[name], sources[name]] = [next.value, next.source];
    return { values, sources };
  }
}

function withCaptures({ values, sources }: Captured, { captures, operation }: Sent, consumed: string[] = []): Captured {
  return {
    values: { ...Object.fromEntries(Object.entries(values).filter(([name]) => !consumed.includes(name))), ...captures },
    sources: { ...sources, ...Object.fromEntries(Object.keys(captures).map((name) => [name, operation.id])) },
  };
}
