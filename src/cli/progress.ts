import { createLogUpdate } from "log-update";
import { formatDuration } from "../core/duration.ts";
import type { RunEvent } from "../core/events.ts";
import { clip, oneLine } from "../report/plain.ts";
import { eventLine } from "../report/progress.ts";

const REDRAW_MS = 200;
const MOST_RUNNING_SHOWN = 8;

/** In a log, a line for each event. On a terminal, lines for what matters, above a live view of the lanes. */
export class Progress {
  readonly #stream: NodeJS.WriteStream;
  readonly #live: ReturnType<typeof createLogUpdate> | undefined;
  readonly #timer: NodeJS.Timeout | undefined;
  readonly #running = new Set<string>();
  #planned = 0;
  #finished = 0;
  #failed = 0;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
    if (!stream.isTTY) return;
    this.#live = createLogUpdate(stream, { showCursor: true });
    this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
  }

  show(event: RunEvent): void {
    if (event.type === "planned") this.#planned = event.trials;
    if (event.type === "trial-started") this.#running.add(event.id);
    if (event.type === "confirm-started") this.#running.add(event.title);
    if (event.type === "confirm-finished") this.#running.delete(event.title);
    if (event.type === "trial-finished") {
      this.#running.delete(event.id);
      this.#finished += 1;
      this.#failed += Number(event.outcome === "failed");
    }
    const isRoutine =
      event.type === "confirm-started" ||
      (event.type === "trial-finished" && (event.outcome === "passed" || event.outcome === "not_exercised"));
    const line = this.#live && isRoutine ? undefined : eventLine(event);
    if (line === undefined) return;
    this.#live?.clear();
    this.#stream.write(`${line}\n`);
  }

  end(): void {
    clearInterval(this.#timer);
    this.#live?.clear();
  }

  #draw(): void {
    const counts = this.#planned > 0 ? `  ${this.#finished} of ${this.#planned} trials, ${this.#failed} failed` : "";
    const running = [...this.#running]
      .slice(0, MOST_RUNNING_SHOWN)
      .map((name) => clip(`  ${oneLine(name)}`, Math.max(20, this.#stream.columns - 1)));
    this.#live?.([`[${formatDuration(Math.round(performance.now() / 1000))}]${counts}`, ...running].join("\n"));
  }
}
