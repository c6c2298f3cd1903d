import type { Request } from "../core/config.ts";
import { Flow } from "../core/flow.ts";
import { eventsOf, type HistoryEvent, type Operation } from "../core/history.ts";
import { isWorker, type Profile, type RequestProfile } from "../core/profile.ts";
import type { Step } from "../core/step.ts";
import { linkEnds } from "../core/target.ts";
import { leavesOf, valuesIn } from "../core/template.ts";
import type { LinkUse, StepRecord } from "../core/trace.ts";
import { allRequests } from "../core/workload.ts";
import { ASYNC_WAIT_S } from "../plan/context.ts";
import { RECOVER, send, wait } from "../plan/steps.ts";
import { rolesOf, storesOf } from "../plan/stores.ts";
import { keyedHash } from "../workload/fields.ts";
import { IDLE_S, SETTLE } from "./calibrate.ts";
import { Executor } from "./executor.ts";
import { Meter, untilQuiet } from "./meter.ts";
import { Pool } from "./pool.ts";

/** A poll that finds work carries this much more than one that finds none. */
const WORK_RATIO = 1.1;

/** Fills in the run's profile, with no fault: which links there are, which requests use them, and what the stack can be held to. */
export async function takeProfile(pool: Pool, executor: Executor): Promise<void> {
  const { context } = pool;
  const { profile, flow, config, clock } = context;
  const { stack } = executor.lane!;
  const coldRound = executor.records.slice(-flow.round.length);
  let longestS = 0;
  const run = async (...steps: Step[]): Promise<StepRecord[]> => {
    const records = await pool.run(executor, steps);
    await pool.haltIfFailed(executor);
    return records;
  };
  const timed: typeof run = async (...steps) => {
    const startedAtMs = clock.nowMs();
    const records = await run(...steps);
    longestS = Math.max(longestS, (clock.nowMs() - startedAtMs) / 1000);
    return records;
  };
  const idle = async (): Promise<Record<string, LinkUse>> =>
    (stack.capabilities.has("links") && (await run(wait(IDLE_S)))[0]!.result.links) || {};
  const observed = flow.round.map((request) => send(request, { observe: true }));

  profile.background = Object.keys(await idle());
  const meter = await Meter.start(stack);
  const warmRounds = [await timed(...observed), await timed(...observed)];
  await untilQuiet(stack, context, SETTLE.quietMs, SETTLE.mostMs);
  const overBoth = await meter.links();
  const [calibration] = await run({ kind: "lifecycle", name: "calibrate", params: {} });
  const withWork = await meter.links();

  context.jobs = [...stack.jobs];
  const { services } = stack;
  const links = Object.keys(await stack.traffic())
    .filter((link) => {
      const { from, to } = linkEnds(link)!;
      return from !== to && services.includes(from) && services.includes(to);
    })
    .toSorted();
  const requests = flow.round.map(({ name, eventually }, index): [string, RequestProfile] => {
    const results = [coldRound, ...warmRounds].map((records) => records[index]!.result);
    const counts = links.map((link): [string, number] => [
      link,
      Math.min(...results.slice(1).map((result) => result.links?.[link]?.exchanges ?? 0)),
    ]);
    return [
      name,
      {
        called: [...new Set(results.flatMap(({ called = [] }) => called))],
        waits: eventually > 0,
        links: links.filter((link) => results.some((result) => result.links?.[link])),
        exchanges: Object.fromEntries(counts.filter(([, count]) => count > 0)),
      },
    ];
  });
  const stores = storesOf(context.services, links).filter((service) => services.includes(service));
  Object.assign(profile, {
    services,
    stores,
    roles: rolesOf(context.services, links, stores),
    links,
    // Work left by a round looks like a poller once, but not twice.
    background: links.filter((link) => profile.background.includes(link) && calibration!.result.links?.[link]?.bytes),
    roundExchanges: Object.fromEntries(
      Object.entries(overBoth).map(([link, { exchanges }]) => [link, Math.ceil(exchanges / warmRounds.length)]),
    ),
    requests: Object.fromEntries(requests),
    unreliable: unreliableReaders(flow, profile),
    fields: fieldProfiles(executor.history.events, flow),
  } satisfies Partial<Profile>);

  const ofWorkers = flow.round.every(({ repeatable }) => repeatable)
    ? []
    : links.filter((link) => isWorker(linkEnds(link)!.from, profile));
  const withNone = ofWorkers.some((link) => profile.background.includes(link)) ? await idle() : {};
  const perExchange = (use: LinkUse | undefined): number => (use ? use.bytes / Math.max(1, use.exchanges) : Infinity);
  const likely = ofWorkers.filter((link) =>
    profile.background.includes(link)
      ? perExchange(withWork[link]) > WORK_RATIO * perExchange(withNone[link])
      : Object.values(profile.requests).some(({ exchanges }) => link in exchanges),
  );
  const sinceRecover = await Meter.start(stack);
  await timed(RECOVER);
  // A periodic job may have been awake by chance. A consumer takes the work of this round too.
  for (const deadlineMs = clock.nowMs() + 1000 * ASYNC_WAIT_S; likely.length > 0; await clock.sleep(SETTLE.quietMs)) {
    const busy = await sinceRecover.busy();
    profile.consumers = likely.filter((link) => busy.includes(link));
    if (profile.consumers.length === likely.length || clock.nowMs() >= deadlineMs) break;
  }
  profile.lagS = Math.min(longestS, Math.max(0, ...allRequests(config).map(({ eventually }) => eventually)));
}

/** The reads of one thing, by its id, that the making of another outdates. */
function unreliableReaders(flow: Flow, { invalidatedBy }: Profile): string[] {
  const isUnrelated = (reader: Request, write: Request): boolean => {
    const ids = valuesIn([reader.path, reader.run, reader.json, reader.form, reader.body]).filter((name) =>
      flow.things(reader).includes(name),
    );
    return ids.some((name) => name in write.capture) && !ids.some((name) => write.requires.includes(name));
  };
  return flow.readers
    .filter((reader) =>
      flow.round.some((write) => invalidatedBy[reader.name]?.includes(write.name) && isUnrelated(reader, write)),
    )
    .map(({ name }) => name);
}

/** From the reads that calibration made again. */
function fieldProfiles(events: HistoryEvent[], flow: Flow): Profile["fields"] {
  const again = eventsOf(events, "operation").filter(
    ({ purpose, fields, before = -1 }) =>
      purpose === "calibration" && fields && (events[before] as Operation | undefined)?.fields,
  );
  const all = eventsOf(events, "operation").filter(({ fields }) => fields);
  return Object.fromEntries(
    [...Map.groupBy(again, ({ request }) => request)].map(([name, reads]) => {
      const answers = all.filter(({ request }) => request === name).map(({ fields }) => fields!);
      const [write, ...others] = flow.producers(flow.readers.find((reader) => reader.name === name)!);
      const sent = leavesOf([write?.json, write?.form]).flatMap((value) =>
        [value, JSON.stringify(value)].map(keyedHash),
      );
      const isDerived = (hash: string): boolean =>
        others.length === 0 && write?.method !== "PUT" && !sent.includes(hash);
      const stable = Object.keys(reads[0]!.fields!).filter(
        (path) =>
          answers.every((fields) => path in fields) &&
          reads.every(({ fields, before }) => fields![path] === (events[before!] as Operation).fields![path]),
      );
      return [
        name,
        {
          stable,
          own: stable.filter((path) => answers.some((fields) => fields[path] !== answers[0]![path])),
          derived: stable.filter((path) => isDerived(answers[0]![path]!)),
        },
      ];
    }),
  );
}
