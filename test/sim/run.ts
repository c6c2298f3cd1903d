import { contextOf } from "../../src/commands/project.ts";
import { ungatedResultOf } from "../../src/commands/result.ts";
import { errorOf } from "../../src/commands/stop.ts";
import { traceFile } from "../../src/commands/trace-text.ts";
import { readTrace } from "../../src/config/trace-file.ts";
import type { Trace } from "../../src/core/trace.ts";
import { explore, newRunState } from "../../src/engine/explore.ts";
import { Halt } from "../../src/engine/halt.ts";
import { Pool } from "../../src/engine/pool.ts";
import { replayOnce } from "../../src/engine/replay.ts";
import { passedOnBase } from "../../src/results/compare.ts";
import { concluded } from "../../src/results/conclude.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { folderWith, load } from "../config/files.ts";
import { VirtualClock } from "./clock.ts";
import type { Program } from "./process.ts";
import { SimulatedStack } from "./stack.ts";

/** `config` is what a user would write in `chaos.yaml`. */
export type App = { services: Record<string, Program>; config: Record<string, unknown> };

/** The engine's pool over simulated stacks, with the stacks that it has made and the traces that it has kept. */
export function simulatedPool({ services, config }: App, signal = new AbortController().signal) {
  const text = JSON.stringify({ base_url: "http://localhost:8080", ...config });
  const loaded = load(text);
  const model = {
    services: Object.fromEntries(
      Object.entries(services).map(([name, { image, port, published }]) => [
        name,
        { image, ports: published ? [{ target: port, published: String(published), protocol: "tcp" }] : [] },
      ]),
    ),
  };
  const [clock, stacks, traces, events] = [
    new VirtualClock(),
    [] as SimulatedStack[],
    new Map<string, Trace>(),
    [] as any[],
  ];
  const invocation: any = { env: {}, signal, emit: (event) => events.push(event) };
  const context = contextOf({ loaded, project: { model } } as any, loaded.config, invocation, new Secrets());
  const source = {
    hasSnapshot: false,
    create: async () => stacks[stacks.push(new SimulatedStack(services, clock)) - 1]!,
    prepare() {},
    canSnapshot: async () => false,
    snapshot: () => Promise.reject(new Error("A simulated stack has no snapshot.")),
    dropSnapshot() {},
    spareBytes: async () => 2 ** 34,
  };
  const store = {
    writeTrace(trace: Trace) {
      const path = `traces/${traces.size}.json`;
      traces.set(path, trace);
      return path;
    },
    sha256Of: () => undefined,
  };
  const pool = new Pool({ ...context, clock, hostPorts: undefined }, source, store, false);
  return { pool, clock, stacks, traces, events, loaded };
}

/** A whole run, from the first boot to the gated result. `base` is an earlier result to compare with. */
export async function simulate(
  app: App,
  { shard = null, failOn = "finding", minScore = null, base, cancelAtS, idleShare = 1 }: any = {},
) {
  const cancel = new AbortController();
  const rig = simulatedPool(app, cancel.signal);
  const { pool, clock, traces, loaded } = rig;
  const { config, secrets } = pool.context;
  clock.idleShare = () => idleShare;
  if (cancelAtS) clock.after(1000 * cancelAtS, () => cancel.abort());
  const state = newRunState(config, { shard, only_scenarios: undefined }, () => "The run ended first.");
  const passedBefore = base ? passedOnBase(base, config.seed) : new Set<string>();
  const error = await clock
    .run(explore(pool, state, { regressions: [], isWorkloadImplied: loaded.isWorkloadImplied, passedBefore }))
    .then(
      () => null,
      (cause) =>
        cause instanceof Halt || cancel.signal.aborted ? errorOf(cause, cancel.signal) : Promise.reject(cause),
    );
  const frame = {
    fail_on: failOn,
    min_score: minScore,
    seed: config.seed,
    commit: null,
    started_at: new Date().toISOString(),
    compose_files: [],
    service_lines: [],
    outside_hosts: [],
    replayCommandOf: (trace) => `chaos-action replay ${trace}`,
  };
  const output = { writeLogs() {}, traces: [...traces.keys()], logFiles: [] };
  const past = base && { runs: [base], base, notes: [] };
  return { ...rig, state, result: concluded(ungatedResultOf(state, error, frame, output, secrets), past) };
}

/** Writes the trace to a file, reads that, and runs it once on this app. */
export function simulateReplay(app: App, trace: Trace) {
  const { name, text } = traceFile(trace);
  const stored = readTrace(folderWith({ [name]: text }), name);
  const { pool, clock } = simulatedPool(app);
  Object.assign(pool.context.profile, stored.profile);
  return clock.run(replayOnce(pool, name, stored));
}
