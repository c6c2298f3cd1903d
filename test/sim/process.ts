import type { Clock } from "../../src/core/clock.ts";

export type Handler = (message: any) => unknown;

/** What the code of a simulated service can do. Its memory is its own variables, which a restart loses. */
export type System = {
  disk: Record<string, any>;
  nowMs(): number;
  sleep: (ms: number) => Promise<void>;
  /** One exchange on a connection of its own. With no `timeoutMs` it waits for ever. */
  call(service: string, message: unknown, options?: { timeoutMs?: number; address?: number }): Promise<any>;
  addressOf(service: string): number;
  exit: (code: number) => Promise<never>;
};

export type Program = {
  /** Gives what answers its port, if it has one. */
  start: (system: System) => Handler | void;
  port?: number;
  published?: number;
  image?: string;
  bootMs?: number;
  /** As with `restart: always`. */
  restarts?: boolean;
  /** Answers `exec` with an exit code and what it prints. */
  command?(system: System, command: string[]): Promise<[number, string]> | [number, string];
};

export const NEVER = new Promise<never>(() => undefined);

/** One life of a service, from a start to an exit. */
export class Process {
  handler: Handler | undefined;
  isDead = false;
  readonly #clock: Clock;
  readonly #onDeath = new Set<() => void>();
  #pause: { promise: Promise<void>; resolve: () => void } | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isPaused() {
    return this.#pause !== undefined;
  }

  pause() {
    this.#pause ??= Promise.withResolvers();
  }

  unpause() {
    this.#pause?.resolve();
    this.#pause = undefined;
  }

  die() {
    this.isDead = true;
    for (const reset of this.#onDeath) reset();
  }

  /** Its code hears of the outcome only while it runs: later if it is paused, and never if it is dead. */
  async hear<T>(outcome: Promise<T>): Promise<T> {
    await outcome.catch(() => undefined);
    while (this.#pause) await this.#pause.promise;
    return this.isDead ? new Promise<never>(() => undefined) : outcome;
  }

  sleep(ms: number) {
    return this.hear(this.#clock.sleep(ms));
  }

  /** Its death resets the connection. */
  serve(message: unknown) {
    return new Promise((resolve, reject) => {
      const reset = () => reject(new Error("connection reset"));
      if (this.isDead) return reset();
      this.#onDeath.add(reset);
      void this.sleep(1)
        .then(() => this.handler!(message))
        .then(resolve, reset)
        .finally(() => this.#onDeath.delete(reset));
    });
  }
}
