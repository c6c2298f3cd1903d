import { resolve } from "node:path";
import { basisOf, plannedTrial } from "../judge/basis.js";
import { concluded, type Measured } from "../judge/conclude.js";
import { logDigest } from "../judge/log-digest.js";
import { outcomeOf } from "../judge/outcome.js";
import { messageOf, type ServiceLog, StackError, UsageError } from "../model/errors.js";
import type { Emit } from "../model/events.js";
import type { Result, ServiceLine } from "../model/result.js";
import { Engine } from "../stack/engine.js";
import { serviceLines } from "../stack/service-lines.js";
import { StackFactory } from "../stack/stack-factory.js";
import { Secrets } from "../workload/secrets.js";
import { commitAt } from "./commit.js";
import { explore, type Knowledge } from "./explore.js";
import { Halt } from "./halt.js";
import { Lanes } from "./lanes.js";
import { DEFAULT_OUT, type RunOptions, type Surroundings } from "./options.js";
import { OutputFolder } from "./output.js";
import { readPast } from "./past.js";
import { redactLogs } from "./redact.js";
import { regressionTrials } from "./regressions.js";
import { replayCommand } from "./replay-command.js";
import { loadSetting, loadSource, rulesOf } from "./setting.js";
import { Workshop } from "./workshop.js";

/** How much of the logs goes into the result. When a stack will not start, they are the whole explanation. */
const SHOWN = { failure: { services: 3, lines: 6 }, error: { services: 6, lines: 30 } };
/** The runner blanks a masked value everywhere, our own names and outputs included. */
const LEAST_RUNNER_SECRET_CHARS = 12;

/** Tests the stack, writes the output folder, and removes what it made. It throws only `UsageError`. */
export async function runChaos(options: RunOptions, surroundings: Surroundings): Promise<Result> {
  const { cwd, env, runId, signal } = surroundings;
  const startedAt = new Date();
  const emit = shielded(surroundings.emit);
  const secrets = new Secrets();
  const loaded = loadSource(options, surroundings, secrets);
  const config = {
    ...loaded.config,
    seed: options.seed ?? loaded.config.seed,
    max_time: options.maxTimeS ?? loaded.config.max_time,
  };
  const regressions = regressionTrials(loaded, cwd);
  for (const value of Object.values(loaded.variables))
    if (value.length >= LEAST_RUNNER_SECRET_CHARS) emit({ type: "secret", value });
  const out = options.out ?? DEFAULT_OUT;
  // The last run's result may be in the output folder, which is about to be cleared.
  const past = options.shard ? undefined : readPast(options, cwd, startedAt.toISOString());
  const commit = await commitAt(cwd, env, [out, options.history ?? out]);
  const output = new OutputFolder(
    resolve(cwd, out),
    config.trace_dir && resolve(loaded.dir, config.trace_dir),
    secrets,
  );

  const known: Knowledge = {
    shard: options.shard ?? null,
    wholePlan: [],
    trials: [],
    tallies: [],
    rulings: [],
    services: [],
    accept: config.accept,
    links: [],
    plan_sha256: null,
    partial: null,
    notes: [],
    isStackKept: false,
  };
  let error: Result["error"] = null;
  let lines: ServiceLine[] = [];
  let engine: Engine | undefined;
  let workshop: Workshop | undefined;
  try {
    const setting = await loadSetting(loaded, env, secrets);
    if (setting.refusals.length > 0) throw new UsageError(setting.refusals.join("\n"));
    lines = serviceLines(setting.project.files, loaded.dir, cwd, env);
    known.notes.push(...setting.notes);
    for (const text of setting.notes) emit({ type: "note", text });
    const rules = rulesOf(setting, config, surroundings, secrets);
    engine = await Engine.connect(env);
    const factory = new StackFactory(engine, setting.project, config, runId, { env, signal });
    workshop = new Workshop(rules, factory, new Lanes(factory, rules, setting.isAlone), output, emit);
    await explore(workshop, regressions, loaded.isWorkloadImplied, known);
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    error = errorOf(cause, signal);
  } finally {
    if (workshop) emit({ type: "phase", phase: "clean" });
    await workshop?.factory
      .close(known.isStackKept)
      .catch((cause: unknown) =>
        known.notes.push(`Not everything could be removed (${messageOf(cause)}) Run \`chaos-action clean\`.`),
      );
    await engine?.close();
  }

  const { composeFiles = [] } = options;
  const basis = basisOf(known, (trace) => replayCommand(trace, { out, composeFiles, command: surroundings.command }));
  const outcome = outcomeOf(basis);
  const withShortLogs = <T extends { logs: ServiceLog[] }>(item: T, shown: typeof SHOWN.failure = SHOWN.failure): T => {
    const logs = redactLogs(item.logs, secrets).slice(0, shown.services);
    return { ...item, logs: logs.map((log) => logDigest(log, shown.lines)) };
  };
  for (const { fingerprint, logs } of [...outcome.findings, ...outcome.unconfirmed])
    output.writeLogs(fingerprint, redactLogs(logs, secrets));
  if (error) output.writeLogs("error", redactLogs(error.logs, secrets));
  const measured: Measured = {
    fail_on: options.failOn ?? "finding",
    min_score: options.minScore ?? null,
    seed: config.seed,
    commit,
    shard: known.shard,
    started_at: startedAt.toISOString(),
    duration_s: (Date.now() - startedAt.getTime()) / 1000,
    plan_sha256: known.plan_sha256,
    links: known.links,
    ...outcome,
    findings: outcome.findings.map((finding) => withShortLogs(finding)),
    unconfirmed: outcome.unconfirmed.map((doubt) => withShortLogs(doubt)),
    scenarios: [],
    partial: known.partial,
    error: error && withShortLogs(error, SHOWN.error),
    refused_hosts: [...new Set(workshop?.refusals.map(({ name }) => secrets.mask(name)))].toSorted(),
    notes: known.notes,
    compose_files: composeFiles,
    service_lines: lines,
    traces: output.traces,
    log_files: output.logFiles,
    basis: known.shard && {
      ...basis,
      plan: known.wholePlan.map(plannedTrial),
      rulings: basis.rulings.map((ruling) => ({ ...ruling, failure: withShortLogs(ruling.failure) })),
    },
  };
  const result = concluded(measured, past);
  output.writeResult(result);
  return result;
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

function errorOf(cause: unknown, signal: AbortSignal): Result["error"] {
  if (signal.aborted) return { kind: "cancelled", message: "The run was cancelled.", evidence: [], logs: [] };
  if (cause instanceof Halt) return cause.detail;
  if (cause instanceof StackError)
    return { kind: "compose_command", message: cause.message, evidence: [], logs: cause.logs };
  return {
    kind: "internal",
    message: `chaos-action itself failed: ${messageOf(cause)}`,
    evidence: cause instanceof Error ? (cause.stack?.split("\n").slice(1, 4) ?? []) : [],
    logs: [],
  };
}
