import { constants } from "node:os";
import { messageOf } from "../../core/errors.ts";
import type { OutputEvent } from "../../core/proxy-output.ts";
import { textOutput } from "./dashboard.ts";
import { serve, type ServeOptions } from "./serve.ts";

export interface ProxyOptions extends ServeOptions {
  output?: "text" | "json";
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** `chaos-action proxy`. Returns the exit code, or throws a `UsageError`. */
export async function proxyCommand(file: string | undefined, options: ProxyOptions): Promise<number> {
  const show = options.output === "json" ? jsonOutput : textOutput(process.stdout);
  const stop = new AbortController();
  const onSignal = (signal: NodeJS.Signals): void => stop.abort(128 + constants.signals[signal]);
  for (const signal of STOP_SIGNALS) process.once(signal, onSignal);
  // Traffic must outlive a reader of our output that goes away, as `| head -1` does.
  process.stdout.on("error", () => {});
  const emit = (event: OutputEvent): void => {
    // A reader that has stalled misses progress, rather than making it pile up in memory.
    if (event.type !== "run-progress" || !process.stdout.writableNeedDrain) show(event);
  };
  try {
    const { outcome } = await serve(file, options, stop.signal, emit);
    if (outcome.type === "failed") return 3;
    return stop.signal.aborted ? Number(stop.signal.reason) : 0;
  } catch (error) {
    emit({ type: "error", message: messageOf(error) });
    throw error;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  }
}

function jsonOutput(event: OutputEvent): void {
  // JSON leaves these raw, and terminals or a runner's log would act on them.
  const active = /[\u007f-\u009f\u2028\u2029]|#(?=#\[)/g;
  const line = JSON.stringify(event).replace(
    active,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  process.stdout.write(`${line}\n`);
}
