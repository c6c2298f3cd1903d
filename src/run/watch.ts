import { setTimeout as sleep } from "node:timers/promises";
import type { RequestSeen, Seen } from "../model/seen.ts";
import { linkEnds } from "../model/target.ts";
import type { ActionRecord, LinkUse } from "../model/trace.ts";
import { allRequests } from "../model/workload.ts";
import { RECOVER, send, wait } from "../plan/steps.ts";
import { bypassesOf } from "../stack/bypasses.ts";
import type { Stack } from "../stack/stack.ts";
import type { Executor } from "../trial/executor.ts";
import { Meter, trafficOf, untilQuiet } from "../trial/meter.ts";
import { haltIfFailed } from "./first-lane.ts";
import type { Workshop } from "./workshop.ts";

/** Long enough to see a poller that comes by each second. */
const IDLE_S = 1.1;
const SETTLE = { quietMs: 100, mostMs: 500 };

export type Watched = { seen: Seen; /** Links that do not pass through the hub. */ bypasses: string[] };

/** Learns, with no fault, which links there are, which requests use them, and what the stack can be held to. */
export async function watch(workshop: Workshop, executor: Executor): Promise<Watched> {
  const { rules, lanes } = workshop;
  const { stack } = executor.scene!;
  const { round } = rules.flow;
  const coldRound = executor.records.slice(-round.length);
  const run = async (...actions: Parameters<Executor["run"]>[0]): Promise<ActionRecord[]> => {
    const records = await lanes.run(executor, actions);
    await haltIfFailed(workshop, executor);
    return records;
  };
  let longestS = 0;
  const timed: typeof run = async (...actions) => {
    const startedAtMs = performance.now();
    const records = await run(...actions);
    longestS = Math.max(longestS, (performance.now() - startedAtMs) / 1000);
    return records;
  };
  const idle = async (): Promise<string[]> =>
    stack.hub ? Object.keys((await run(wait(IDLE_S)))[0]?.result.links ?? {}) : [];

  rules.watched.background = await idle();
  const meter = await Meter.start(stack);
  const warmRounds = [
    await timed(...round.map((request) => send(request, { observe: true }))),
    await timed(...round.map((request) => send(request, { observe: true }))),
  ];
  await untilQuiet(stack, rules.watched.background, SETTLE.quietMs, SETTLE.mostMs);
  const overBoth = await meter.links();
  await run({ kind: "lifecycle", name: "calibrate", params: {} });
  rules.watched.background = await stillBusy(stack, rules.watched.background, rules.signal);
  await timed(RECOVER);

  stack.noteFinishedJobs();
  rules.jobs = [...stack.jobs];
  const { services } = stack;
  const isBetweenServices = (link: string): boolean => {
    const { from, to } = linkEnds(link)!;
    return from !== to && services.includes(from) && services.includes(to);
  };
  const links = Object.keys(await trafficOf(stack))
    .filter(isBetweenServices)
    .toSorted();
  const background = (rules.watched.background = rules.watched.background.filter(isBetweenServices).toSorted());
  const requests = round.map(({ name }, index): [string, RequestSeen] => {
    const results = [coldRound, ...warmRounds].map((records) => records[index]!.result);
    const counts = (link: string): number =>
      Math.min(...results.slice(1).map((result) => result.links?.[link]?.exchanges ?? 0));
    const exchanges = Object.fromEntries(
      links.map((link): [string, number] => [link, counts(link)]).filter(([, count]) => count > 0),
    );
    return [
      name,
      {
        called: [...new Set(results.flatMap(({ called = [] }) => called))],
        links: links.filter((link) => results.some((result) => result.links?.[link])),
        exchanges,
      },
    ];
  });
  const perRound = ([link, { exchanges }]: [string, LinkUse]): [string, number] => [
    link,
    Math.ceil(exchanges / warmRounds.length),
  ];
  return {
    seen: {
      services,
      links,
      background,
      roundExchanges: Object.fromEntries(Object.entries(overBoth).map(perRound)),
      lagS: Math.min(longestS, Math.max(0, ...allRequests(rules.config).map(({ eventually }) => eventually))),
      requests: Object.fromEntries(requests),
      breakers: rules.watched.breakers,
    },
    bypasses: await bypassesOf(stack),
  };
}

/** Those of the links that carry something again within the idle time. Work left by a round looks like a poller once, but not twice. */
async function stillBusy(stack: Stack, links: string[], signal: AbortSignal): Promise<string[]> {
  if (links.length === 0) return [];
  await untilQuiet(stack, links, SETTLE.quietMs, SETTLE.mostMs);
  const meter = await Meter.start(stack);
  const deadlineMs = performance.now() + IDLE_S * 1000;
  for (;;) {
    const used = await meter.links();
    const busy = links.filter((link) => used[link]?.bytes);
    if (busy.length === links.length || performance.now() > deadlineMs) return busy;
    await sleep(20, undefined, { signal });
  }
}
