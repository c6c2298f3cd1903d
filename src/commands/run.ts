import { resolve } from "node:path";
import { explore, newRunState } from "../engine/explore.ts";
import { Pool } from "../engine/pool.ts";
import { passedOnBase } from "../results/compare.ts";
import { concluded } from "../results/conclude.ts";
import { messageOf, StackError, UsageError } from "../core/errors.ts";
import type { Emit } from "../core/events.ts";
import type { Result, ServiceLine } from "../core/result.ts";
import { Engine } from "../stack/docker/engine.ts";
import { serviceLines } from "../stack/docker/service-lines.ts";
import { StackFactory } from "../stack/docker/stack-factory.ts";
import { missingTools } from "../workload/load/tools.ts";
import { LEAST_DISTINCT_CHARS, Secrets } from "../workload/secrets.ts";
import { keepSaving } from "./checkpoints.ts";
import { sweepKilledRuns } from "./clean.ts";
import { commitAt } from "./commit.ts";
import { checkGate, DEFAULT_OUT, type RunOptions, type Invocation } from "./options.ts";
import { OutputFolder } from "./output.ts";
import { readPast } from "./past.ts";
import { regressionTrials } from "./regressions.ts";
import { replayCommand } from "./replay-command.ts";
import { ungatedResultOf } from "./result.ts";
import { checkScenarioNames, whyNotRun } from "./scenario-choice.ts";
import { contextOf, loadAndCheckProject, loadSource } from "./project.ts";
import { cancelled, errorOf, type RunError } from "./stop.ts";

const UNFINISHED = cancelled("The run was killed, or is still going. This is what it had learnt.");

/** Tests the stack, writes the output folder, and removes what it made. It throws only `UsageError`. */
export async function runChaos(options: RunOptions, invocation: Invocation): Promise<Result> {
  const { cwd, env, runId } = invocation;
  if (!options.shard) checkGate(options.failOn, options.minScore);
  const noRoom = new AbortController();
  const signal = AbortSignal.any([invocation.signal, noRoom.signal]);
  const startedAt = new Date();
  const emit = shielded(invocation.emit);
  const secrets = new Secrets();
  const loaded = loadSource(options, invocation, secrets);
  const config = {
    ...loaded.config,
    seed: options.seed ?? loaded.config.seed,
    max_time: options.maxTimeS ?? loaded.config.max_time,
    explore: options.scenario ? [] : loaded.config.explore,
  };
  checkScenarioNames(options.scenario ?? [], config.scenarios);
  const regressions = options.scenario ? [] : regressionTrials(loaded, cwd);
  // The runner blanks a masked value everywhere, our own names and outputs included.
  for (const value of Object.values(loaded.variables))
    if (value.length >= LEAST_DISTINCT_CHARS) emit({ type: "secret", value });
  const out = options.out ?? DEFAULT_OUT;
  // The last run's result may be in the output folder, which is about to be cleared.
  const past = options.shard ? undefined : readPast(options, cwd, startedAt.toISOString());
  const commit = await commitAt(cwd, env, [out, options.history ?? out]);
  using output = new OutputFolder(
    resolve(cwd, out),
    config.trace_dir && resolve(loaded.dir, config.trace_dir),
    secrets,
  );
  output.outlastFullDisk((problem) => noRoom.abort(new StackError(problem)));

  const state = newRunState(config, { shard: options.shard ?? null, only_scenarios: options.scenario }, (scenario) =>
    whyNotRun(scenario, options),
  );
  let error: RunError | null = null;
  let lines: ServiceLine[] = [];
  let engine: Engine | undefined;
  let factory: StackFactory | undefined;
  let pool: Pool | undefined;
  const { composeFiles = [] } = options;
  const resultSoFar = (ending: RunError | null): Result => {
    const frame = {
      fail_on: options.failOn ?? "finding",
      min_score: options.minScore ?? null,
      seed: config.seed,
      commit,
      started_at: startedAt.toISOString(),
      compose_files: composeFiles,
      service_lines: lines,
      outside_hosts: pool?.outsideCalls ?? [],
      replayCommandOf: (trace: string) => replayCommand(trace, { out, composeFiles, command: invocation.command }),
    };
    return concluded(ungatedResultOf(state, ending, frame, output, secrets), past);
  };
  const save = (ending: RunError | null): Result => {
    const result = resultSoFar(ending);
    output.writeResult(result);
    return result;
  };
  // SIGKILL gives no warning, so the output folder is kept up to date.
  const stopSaving = keepSaving(
    () =>
      [state.trials, state.results, state.confirmations, output.traces].map(({ length }) => length).join() +
      (error?.kind ?? ""),
    () => output.writeInterim(resultSoFar(error ?? UNFINISHED)),
  );
  try {
    const setting = await loadAndCheckProject(loaded, env, secrets, { willRun: true });
    const asked = config.scenarios.filter(({ name }) => options.scenario?.includes(name) ?? true);
    const refusals = [...setting.refusals, ...missingTools(asked, env)];
    if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
    lines = serviceLines(setting.project.files, loaded.dir, cwd, env);
    state.notes.push(...setting.notes);
    for (const text of setting.notes) emit({ type: "note", text });
    const context = contextOf(setting, config, { ...invocation, signal, emit }, secrets);
    engine = await Engine.connect(env);
    for (const text of await sweepKilledRuns(engine)) emit({ type: "note", text });
    signal.throwIfAborted();
    factory = new StackFactory(engine, setting.project, config, runId, { env, signal });
    pool = new Pool(context, factory, output, setting.isAlone);
    const passedBefore = past?.base ? passedOnBase(past.base, config.seed) : new Set<string>();
    await explore(pool, state, { regressions, isWorkloadImplied: loaded.isWorkloadImplied, passedBefore });
    signal.throwIfAborted();
  } catch (cause) {
    // Ctrl-C reaches Compose too, whose death then looks like a refusal of the file.
    if (cause instanceof UsageError && !signal.aborted) {
      stopSaving();
      output.removeResult();
      throw cause;
    }
    error = errorOf(cause, signal);
  } finally {
    if (factory) emit({ type: "phase", phase: "clean" });
    await factory
      ?.close(state.isStackKept)
      .catch((cause: unknown) =>
        state.notes.push(`Not everything could be removed (${messageOf(cause)}) Run \`chaos-action clean\`.`),
      );
    await engine?.close();
    stopSaving();
    output.releaseRoom();
  }

  const result = save(error);
  // A pass that could not be written down is none.
  return noRoom.signal.aborted && !error ? save(errorOf(undefined, noRoom.signal)) : result;
}

/** A broken reporter must not stop the clean-up, or change a verdict. */
function shielded(emit: Emit): Emit {
  return (event) => {
    try {
      emit(event);
    } catch {
      // There is nowhere left to say so.
    }
  };
}
