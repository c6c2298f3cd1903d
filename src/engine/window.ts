import type { Clock } from "../core/clock.ts";
import type { RunContext } from "./context.ts";
import { User } from "./user.ts";

export const WINDOW_CLOSED = "the fault had been held long enough";

/** The time for which one user sends requests into a trial's faults. It ends at the first hang, which says all that more would. */
export class FaultWindow {
  readonly #clock: Clock;
  readonly #requestTimeoutMs: number;
  #openedAtMs: number | undefined;
  readonly #hangs = new Set<"user" | "bystander">();

  constructor({ clock, config }: RunContext) {
    this.#clock = clock;
    this.#requestTimeoutMs = config.request_timeout * 1000;
  }

  /** Bystanders are still sent after a hang, to see whether it has spread to them. */
  admits(isBystander: boolean): boolean {
    if (isBystander) return !this.#hangs.has("bystander");
    return !this.#hangs.has("user") && this.#ageMs() < 2 * this.#requestTimeoutMs;
  }

  /** Only quick failures are repeated. */
  admitsRepeat(): boolean {
    return this.#hangs.size === 0 && this.#ageMs() < this.#requestTimeoutMs / 5;
  }

  noteHang(isBystander: boolean): void {
    this.#hangs.add(isBystander ? "bystander" : "user");
  }

  #ageMs(): number {
    return this.#clock.nowMs() - (this.#openedAtMs ??= this.#clock.nowMs());
  }
}

/** One line of steps, of which a `parallel` step runs several. `ended` tells its `repeat` steps to stop, and `signal` all its waits. */
export type Branch = { user: User; window: FaultWindow; ended: AbortSignal; signal: AbortSignal };
