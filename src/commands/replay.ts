import { readTrace, type StoredTrace } from "../config/trace-file.ts";
import { UsageError } from "../core/errors.ts";
import { distinctFaults, faultTarget } from "../core/fault-step.ts";
import type { ReplayAttempt, ReplayResult } from "../core/replay.ts";
import type { Step } from "../core/step.ts";
import { suggest } from "../core/suggest.ts";
import { linkEnds } from "../core/target.ts";
import { together } from "../engine/interpreter.ts";
import { Pool, type TraceStore } from "../engine/pool.ts";
import { replayOnce } from "../engine/replay.ts";
import { times } from "../engine/rerun.ts";
import { logDigest } from "../results/log-digest.ts";
import { Engine } from "../stack/docker/engine.ts";
import { StackFactory } from "../stack/docker/stack-factory.ts";
import { missingTools } from "../workload/load/tools.ts";
import { Secrets } from "../workload/secrets.ts";
import { sweepKilledRuns } from "./clean.ts";
import type { Invocation, SourceOptions } from "./options.ts";
import { contextOf, loadAndCheckProject, loadSource } from "./project.ts";
import { redactLogs } from "./redact.ts";
import { configNamedBy, replayConfig } from "./trust.ts";

const LOG_LINES_SHOWN = 8;
const NO_TRACES: TraceStore = { writeTrace: () => "", sha256Of: () => undefined };

export type ReplayOptions = SourceOptions & { attempts?: number };

/** Runs a trace's actions again, on today's stack. It throws `UsageError`, or `StackError` if there is no Docker. */
export async function replayTrace(file: string, options: ReplayOptions, invocation: Invocation): Promise<ReplayResult> {
  const { cwd, env, runId, signal, emit } = invocation;
  const trace = readTrace(cwd, file);
  const named = options.config ? undefined : configNamedBy(file, trace, cwd);
  if (named) emit({ type: "note", text: `Using ${named}, which the trace names.` });
  const secrets = new Secrets();
  const setting = await loadAndCheckProject(
    loadSource({ ...options, config: options.config ?? named }, invocation, secrets),
    env,
    secrets,
    { willRun: true },
  );
  const played = setting.loaded.config.scenarios.filter(({ name }) =>
    trace.actions.some((action) => action.kind === "scenario" && action.name === name),
  );
  const refusals = [...setting.refusals, ...missingTools(played, env)];
  if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
  checkTargets(file, trace.actions, Object.keys(setting.project.model.services));
  const config = replayConfig(file, trace, setting.loaded.config);
  const context = { ...contextOf(setting, config, invocation, secrets), profile: trace.profile };
  const engine = await Engine.connect(env);
  for (const text of await sweepKilledRuns(engine)) emit({ type: "note", text });
  const factory = new StackFactory(engine, setting.project, config, runId, { env, signal });
  const pool = new Pool(context, factory, NO_TRACES, setting.isAlone);
  const attempt = async (): Promise<ReplayAttempt> => {
    const { logs, ...rest } = await replayOnce(pool, file, trace);
    return { ...rest, logs: redactLogs(logs, secrets).map((log) => logDigest(log, LOG_LINES_SHOWN)) };
  };

  try {
    emit({ type: "phase", phase: "confirm" });
    return replayResult(file, trace, await together(times(options.attempts ?? config.replay_attempts, attempt)));
  } finally {
    await factory.close(false).finally(() => engine.close());
  }
}

/** A fault on a service that is gone would hit nothing, and the replay would pass for no good reason. */
function checkTargets(file: string, actions: Step[], services: string[]): void {
  for (const fault of distinctFaults(actions)) {
    const target = faultTarget(fault);
    const ends = linkEnds(target ?? "");
    const named = ends ? [...("edge" in fault.params ? [] : [ends.from]), ends.to] : [target ?? []].flat();
    const gone = named.find((service) => !services.includes(service));
    if (gone)
      throw new UsageError(
        `${file}: it has a fault on "${gone}", which is not a service of this stack. ${suggest(gone, services, "Services")}`,
      );
  }
}

function replayResult(
  file: string,
  { actions, failure, failure_signature: expected }: StoredTrace,
  attempts: ReplayAttempt[],
): ReplayResult {
  const reproduced = attempts.filter(({ outcome }) => outcome === "reproduced").length;
  const has = (wanted: ReplayAttempt["outcome"]): boolean => attempts.some(({ outcome }) => outcome === wanted);
  const status =
    reproduced > 0 ? "reproduced" : has("different") ? "different" : has("could_not_run") ? "error" : "not_reproduced";
  return {
    runner: "compose",
    status,
    exit_code: ({ reproduced: 1, different: 1, error: 3, not_reproduced: 0 } as const)[status],
    trace_file: file,
    actions: actions.length,
    failure_signature: expected,
    failure,
    replay: {
      attempted: attempts.length,
      reproduced,
      expected_signature: expected,
      observed_signatures: attempts.map(({ signature }) => signature),
    },
    attempts,
  };
}
