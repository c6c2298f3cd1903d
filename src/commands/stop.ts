import { Halt } from "../engine/halt.ts";
import { messageOf, StackError } from "../core/errors.ts";
import type { Result } from "../core/result.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** An error of ours that nothing caught. Left to Node it would skip the clean-up, and exit with 1 as a finding does. */
class Uncaught extends Error {}

/** For a shell: aborts when the process is asked to end, or when we fail where no one is listening. */
export function stopSignal(): { signal: AbortSignal; release: () => void } {
  const stop = new AbortController();
  // npm passes a Ctrl-C on, so a second signal is no sign that the user wants to skip the clean-up.
  const onSignal = (): void => stop.abort(new Error("Cancelled."));
  const onUncaught = (cause: unknown): void => stop.abort(new Uncaught(internal(cause).message, { cause }));
  for (const name of SIGNALS) process.on(name, onSignal);
  process.on("uncaughtException", onUncaught);
  return {
    signal: stop.signal,
    release: () => {
      for (const name of SIGNALS) process.off(name, onSignal);
      process.off("uncaughtException", onUncaught);
    },
  };
}

export type RunError = NonNullable<Result["error"]>;

/** Why a run ended early. Once it has been told to stop, whatever is thrown only follows from that. */
export function errorOf(thrown: unknown, signal: AbortSignal): RunError {
  const cause: unknown = signal.aborted ? signal.reason : thrown;
  if (cause instanceof Halt) return cause.detail;
  if (cause instanceof StackError)
    return { kind: "compose_command", message: cause.message, evidence: [], logs: cause.logs };
  if (cause instanceof Uncaught) return internal(cause.cause);
  return signal.aborted ? cancelled("The run was cancelled.") : internal(cause);
}

export function cancelled(message: string): RunError {
  return { kind: "cancelled", message, evidence: [], logs: [] };
}

function internal(cause: unknown): RunError {
  return {
    kind: "internal",
    message: `chaos-action itself failed: ${messageOf(cause)}`,
    evidence: cause instanceof Error ? (cause.stack?.split("\n").slice(1, 4) ?? []) : [],
    logs: [],
  };
}
