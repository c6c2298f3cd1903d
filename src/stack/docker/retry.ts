import { setTimeout as sleep } from "node:timers/promises";
import { StackError } from "../../core/errors.ts";

const WAITS_MS = [1000, 2000, 4000];

/** The registry has answered, and would say the same again. */
const FINAL =
  /not found|manifest unknown|name unknown|does not exist|denied|unauthorized|forbidden|no basic auth|insufficient_scope|no match(ing manifest| for platform)|invalid reference|no space left/i;
/** How BuildKit and the classic builder say that they could not fetch an image. */
const FETCH =
  /failed to (resolve source metadata|do request|fetch \w+ token|authorize)|httpReadSeeker|failed to (copy|compute cache key).*(EOF|reset|timeout|short read)|\/v2\/|toomanyrequests|unexpected HTTP status|error pulling image|error parsing HTTP|^unexpected EOF/im;
const FAILED_STEP = /did not complete successfully|returned a non-zero code/;

export function mayPullPass(output: string): boolean {
  return !FINAL.test(output);
}

/** Only a build that failed on fetching an image. What its own steps print may look the same, so only the last lines count. */
export function mayBuildPass(output: string): boolean {
  const verdict = output.split("\n").slice(-3).join("\n");
  return !FAILED_STEP.test(output) && FETCH.test(verdict) && mayPullPass(verdict);
}

/** What the command that failed had printed. */
export function outputOf(error: unknown): string | undefined {
  return error instanceof StackError ? error.logs[0]?.lines.join("\n") : undefined;
}

/** Runs a `docker` command again, after longer and longer waits, while it fails in a way that `mayPass`. */
export async function withRetries(
  command: () => Promise<unknown>,
  mayPass: (output: string) => boolean,
  signal: AbortSignal | undefined,
  waitsMs: number[] = WAITS_MS,
): Promise<unknown> {
  for (const waitMs of waitsMs) {
    try {
      return await command();
    } catch (error) {
      const output = outputOf(error);
      if (output === undefined || !mayPass(output)) throw error;
    }
    await sleep(waitMs, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
  return command();
}
