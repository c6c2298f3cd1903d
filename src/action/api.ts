import { setTimeout as sleep } from "node:timers/promises";
import type { getOctokit } from "@actions/github";
import { messageOf } from "../core/errors.ts";
import type { WorkflowStep } from "./step.ts";

export type Octokit = ReturnType<typeof getOctokit>;

type Refusal = Error & { status?: number; response?: { headers: Record<string, string | undefined> } };

const REQUEST_TIMEOUT_MS = 20_000;
const MOST_WORK_MS = 90_000;
/** One for each try after the first. */
const WAITS_S = [1, 4];
const MOST_WAIT_S = 60;

/**
 * Does some work with GitHub's REST API, in bounded time. After passing trouble the whole of `work` runs again, so that
 * it looks before it creates: a request that failed may still have been carried out. `remedy` explains a 403.
 */
export async function withApi<Value>(
  { inputs, workflow }: WorkflowStep,
  remedy: string,
  work: (octokit: Octokit) => Promise<Value>,
  cancel?: AbortSignal,
): Promise<Value> {
  if (inputs.token === "") throw new Error("the github-token input is empty.");
  // Loaded late, since a shard never needs it.
  const github = await import("@actions/github");
  const octokit = github.getOctokit(inputs.token, { baseUrl: workflow.apiUrl });
  const signal = AbortSignal.any([timeLimit(MOST_WORK_MS), ...(cancel ? [cancel] : [])]);
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.any([signal, timeLimit(REQUEST_TIMEOUT_MS)]) };
  });

  for (let tries = 0; ; tries++) {
    try {
      return await work(octokit);
    } catch (error) {
      if (isForbidden(error)) throw new Error(`GitHub answered 403 (${messageOf(error)}). ${remedy}`, { cause: error });
      const waitS = secondsToWait(error as Refusal, WAITS_S[tries]);
      if (waitS === undefined || !(await sleep(waitS * 1000, true, { signal }).catch(() => false))) throw error;
    }
  }
}

/** A rate limit is a 403 too, but no permission mends it. */
export function isForbidden(error: unknown): boolean {
  return (error as Refusal).status === 403 && !/rate limit/i.test(messageOf(error));
}

/** Undefined if another try is no use. A rate limit is waited out only if GitHub names a short wait. */
function secondsToWait({ status = 0, response }: Refusal, usualS: number | undefined): number | undefined {
  if (usualS === undefined) return undefined;
  const askedS = response?.headers["retry-after"];
  if (askedS !== undefined) return Number(askedS) <= MOST_WAIT_S ? Number(askedS) : undefined;
  // The client gives 500 for a lost connection too.
  return status >= 500 ? usualS : undefined;
}

/** `AbortSignal.timeout` may be collected, and never fire, when only `AbortSignal.any` holds it. */
function timeLimit(ms: number): AbortSignal {
  const limit = new AbortController();
  setTimeout(() => limit.abort(new Error(`GitHub took more than ${ms / 1000} s.`)), ms).unref();
  return limit.signal;
}
