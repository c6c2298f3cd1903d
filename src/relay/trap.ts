import type { Direction } from "../core/link-fault.ts";
import type { Hit } from "../core/trace.ts";
import type { Connection } from "./connection.ts";
import type { Route } from "./link.ts";
import type { ShaperStage } from "./stage.ts";

export interface TrapAim {
  /** Counted over the whole link, from 1, starting now. */
  exchange: number;
  /** to-upstream holds the request, and to-client the reply. */
  flow: Direction;
}

/** Each of the three methods ends the trap, and only disarms one that has not sprung. */
export interface Trap {
  /** Resolves once bytes are held. It stays pending if none ever are. */
  readonly sprung: Promise<void>;
  readonly hit: Readonly<Hit>;
  /** That of the connection which it holds. */
  readonly route: Route | undefined;
  /** Delivers what was held, in order, and then any close or reset that came behind it. */
  release(): void;
  /** Drops what was held, and resets both sides. */
  reset(): void;
  /** Delivers the first half of what was held, and closes both sides cleanly. */
  cut(): void;
}

/** Large enough to take a whole message from a sender that is about to be killed. */
const WINDOW_BYTES = 4 * 1024 * 1024;

export class ExchangeTrap implements Trap {
  readonly sprung: Promise<void>;
  readonly hit: Hit = { connections: 0, bytes: 0 };
  readonly #flow: Direction;
  readonly #onEnd: () => void;
  #exchangesLeft: number;
  #spring: (() => void) | undefined;
  #caught: { connection: Connection; stage: ShaperStage } | undefined;

  constructor({ exchange, flow }: TrapAim, onEnd: () => void) {
    this.#exchangesLeft = exchange;
    this.#flow = flow;
    this.#onEnd = onEnd;
    this.sprung = new Promise((resolve) => (this.#spring = resolve));
  }

  get route(): Route | undefined {
    return this.#caught?.connection.route;
  }

  count(connection: Connection): void {
    if (--this.#exchangesLeft !== 0) return;
    // First in the pipe, or it could catch an earlier exchange's bytes as another fault lets them go.
    const stage = connection.pipes[this.#flow].insert("first");
    this.#caught = { connection, stage };
    stage.shape({
      windowBytes: WINDOW_BYTES,
      chunk: () => [{ untilMs: Infinity }],
      arrived: (bytes) => {
        connection.passage.impacted = true;
        this.hit.connections = 1;
        this.hit.bytes += bytes;
        this.#spring?.();
      },
    });
  }

  release(): void {
    this.#end();
  }

  reset(): void {
    if (this.hit.bytes > 0) this.#caught?.connection.reset();
    this.#end();
  }

  cut(): void {
    if (this.hit.bytes > 0) this.#caught?.stage.close(Math.floor(this.hit.bytes / 2));
    this.#end();
  }

  #end(): void {
    this.#caught?.connection.pipes[this.#flow].lift(this.#caught.stage);
    this.#caught = undefined;
    this.#onEnd();
  }
}
