import { setMaxListeners } from "node:events";
import { setTimeout as sleep, setImmediate as yieldToIo } from "node:timers/promises";
import type { Request } from "../../core/config.ts";
import type { BuiltInLoad } from "../../core/load.ts";
import type { Access, Client } from "../client.ts";
import { KeptConnections } from "../http.ts";
import type { Values } from "../render.ts";
import type { Driver } from "./driver.ts";
import type { LoadTotals } from "./totals.ts";

/** Probes and the edge share our event loop, so a backlog is sent in small helpings with a turn of I/O between. */
const MOST_AT_ONCE = 8;
/** A request that we are later than this for is dropped, so that the backlog is bounded. */
const MOST_LATE_MS = 1000;
/** Past this share of requests that we were too late for, the figures say more of us than of the stack. */
const MOST_LATE_SHARE = 0.02;
/** Timers are no finer than this. Sending so much early keeps their lateness out of the latencies. */
const EARLY_MS = 1;
const MOST_SLEEP_MS = 50;

/** What the built-in load sends, and as whom. */
export type LoadUser = { client: Client; requests: Request[]; values: Values };

/** Request n is due n / rate seconds after the start, whatever became of the others, and is timed from then. */
export function sendAtRate(
  { rate, max_in_flight }: BuiltInLoad,
  user: LoadUser,
  access: Access,
  totals: LoadTotals,
): Driver {
  const killed = new AbortController();
  const signal = AbortSignal.any([access.signal, killed.signal]);
  setMaxListeners(0, signal);
  const kept = new KeptConnections();
  const client = user.client.fork({ ...access, network: { ...access.network, kept }, signal });
  const inFlight = new Set<Promise<void>>();
  const startMs = performance.now();
  let [next, late, endMs] = [0, 0, Infinity];
  const dueMs = (): number => startMs + (next * 1000) / rate;

  const send = (request: Request, atMs: number): void => {
    const sending = client.holds(request, user.values).then(
      (holds) => {
        inFlight.delete(sending);
        totals.add({ atMs, elapsedMs: performance.now() - atMs, isError: !holds });
      },
      (error: unknown) => killed.abort(error),
    );
    inFlight.add(sending);
  };

  const sendDue = (): void => {
    const nowMs = performance.now();
    for (let sent = 0; sent < MOST_AT_ONCE && dueMs() <= Math.min(nowMs + EARLY_MS, endMs); next += 1) {
      const atMs = Math.min(dueMs(), nowMs);
      const isLate = nowMs - atMs > MOST_LATE_MS;
      if (isLate) late += 1;
      if (isLate || inFlight.size >= max_in_flight) totals.add({ atMs, dropped: 1 });
      else {
        send(user.requests[next % user.requests.length]!, atMs);
        sent += 1;
      }
    }
  };

  const ended = (async (): Promise<void> => {
    while (!signal.aborted && dueMs() <= endMs) {
      sendDue();
      const waitMs = dueMs() - EARLY_MS - performance.now();
      await (waitMs > 0 ? sleep(Math.min(waitMs, MOST_SLEEP_MS)) : yieldToIo());
    }
    await Promise.all(inFlight);
    kept.close();
  })();

  return {
    nowMs: () => performance.now(),
    async stop() {
      endMs = performance.now();
      await ended;
      signal.throwIfAborted();
      const problem = `This machine could not send ${rate} requests a second. Lower \`rate\`, or use a tool such as k6.`;
      return { thresholds: [], ...(late > next * MOST_LATE_SHARE && { problem }) };
    },
    kill() {
      killed.abort();
      return ended;
    },
  };
}
