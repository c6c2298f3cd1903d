import { checksRun } from "../checkers/checks.ts";
import { writesReadBack } from "../checkers/durability.ts";
import { judge } from "../checkers/judge.ts";
import { type ServiceLog, StackError } from "../core/errors.ts";
import type { Failure } from "../core/failure.ts";
import { scenarioIn } from "../core/fault-step.ts";
import { signatureOf } from "../core/hashes.ts";
import { eventsOf, type History, lastEvent, scenarioOf, trialEvents } from "../core/history.ts";
import type { Step } from "../core/step.ts";
import type { StepRecord, Trace } from "../core/trace.ts";
import { measurementsOf } from "../results/scenario/measure.ts";
import type { Stack } from "../stack/stack.ts";
import { redactFields } from "../workload/secrets.ts";
import type { RunContext, TrialOptions } from "./context.ts";
import { Interpreter, malformed } from "./interpreter.ts";
import { Lane } from "./lane.ts";
import { Meter } from "./meter.ts";
import { Recorder } from "./recorder.ts";

/** Where an executor gets its stack. `doneSetup` are the setup steps whose work that has already, and `earlier` is the lane that did it. */
export type StackOrigin = { open(): Promise<Stack>; doneSetup: string[]; earlier?: Lane };

/** Runs steps on one stack, and keeps its trace. Search, confirmation and replay all go through it. */
export class Executor {
  readonly id = Symbol();
  readonly records: StepRecord[] = [];
  readonly recorder: Recorder;
  /** The checkers' verdict on the step that could not go on. */
  failure: Failure | undefined;
  /** Set with a `compose_command` failure. */
  errorLogs: ServiceLog[] = [];
  /** Unset until `up` has made the stack. */
  lane: Lane | undefined;
  readonly #context: RunContext;
  readonly #origin: StackOrigin;
  #interpreter: Interpreter | undefined;
  /** Where the trial that is under way began. */
  #trial: { from: number; meter: Meter } | undefined;

  constructor(context: RunContext, origin: StackOrigin) {
    [this.#context, this.#origin, this.recorder] = [context, origin, new Recorder(context)];
  }

  get history(): History {
    return this.recorder.history;
  }

  /** Runs the steps until one fails, and returns the records of those that ran. */
  async run(steps: readonly Step[], options: TrialOptions = {}): Promise<StepRecord[]> {
    const from = this.records.length;
    for (const [index, step] of steps.entries()) {
      const isEnding = step.kind === "lifecycle" && (step.name === "down" || step.name === "leave_running");
      if (this.failure && !isEnding) break;
      if (!isEnding) this.#context.signal.throwIfAborted();
      const record: StepRecord = {
        ...step,
        index: this.records.length,
        timestamp_offset: this.recorder.nowS(),
        result: {},
      };
      this.records.push(record);
      const goesOn = await this.#perform(record, options, () => scenarioIn(steps.slice(index))).catch(
        (error: unknown) => this.#recordError(error),
      );
      Object.assign(record.result, this.lane?.sampler.take());
      if (goesOn && record.kind !== "scenario") continue;
      const { failure } = judge(this.history);
      if (!failure) continue;
      const gaveUp = lastEvent(trialEvents(this.history), "gave-up");
      Object.assign(record.result, {
        error: failure.message,
        failure_kind: failure.kind,
        failing_since: gaveUp?.since_s,
      });
      this.failure ??= { ...failure, action_index: record.index, action_name: record.name };
    }
    return this.records.slice(from);
  }

  trace(): Trace {
    const { config, configFile, secrets } = this.#context;
    const played = this.records.flatMap(({ kind, name }) => (kind === "scenario" ? name : []));
    const { scenarios, ...history } = this.history;
    return {
      runner: "compose",
      schema_version: 2,
      seed: config.seed,
      config_file: configFile,
      compose: { ...config, scenarios: scenarios.filter(({ name }) => played.includes(name)) },
      history,
      actions: this.records,
      final_state: secrets.maskValues(redactFields(this.lane?.user.captured.values ?? {})),
      failure: this.failure ?? null,
      failure_signature: this.failure ? signatureOf(this.failure) : null,
      duration: this.recorder.nowS(),
      replay: null,
    };
  }

  async #perform(record: StepRecord, options: TrialOptions, scenarioAhead: () => string | undefined): Promise<boolean> {
    const { kind, name, result } = record;
    const isUp = kind === "lifecycle" && name === "up";
    if (isUp === (this.lane !== undefined))
      return (
        name === "down" ||
        malformed(this.recorder, isUp ? "the stack is up already" : `the action '${name}' comes before 'up'`)
      );
    const lane = (this.lane ??= new Lane(
      await this.#origin.open(),
      this.#context,
      this.recorder,
      this.#origin.earlier,
    ));
    this.#interpreter ??= new Interpreter(lane);
    lane.options = options;
    if (kind === "request" && this.#origin.doneSetup.includes(name)) {
      result.skipped = "the stack has this work already";
      return true;
    }
    if (record.trial !== undefined && !this.#trial) {
      startTrial(lane, record.trial, kind === "scenario" || record.phase !== undefined ? scenarioAhead() : undefined);
      this.#trial = { from: record.index, meter: await Meter.start(lane.stack) };
    }
    const startedS = this.recorder.nowS();
    const declared =
      kind === "scenario" ? this.records.slice(this.#trial?.from).filter((other) => other.kind === "fault") : [];
    const goesOn = await this.#interpreter.perform(record, declared);
    if (isUp) result.elapsed_seconds = this.recorder.nowS() - startedS;
    if (this.#trial && (!goesOn || kind === "scenario" || (kind === "round" && name === "recover")))
      await this.#endTrial(lane, record);
    return goesOn;
  }

  async #endTrial(lane: Lane, { kind, result }: StepRecord): Promise<void> {
    const { meter } = this.#trial!;
    this.#trial = undefined;
    lane.recordExits();
    const { links } = this.recorder.record({
      type: "trial-ended",
      links: lane.stack.capabilities.has("links") ? await meter.links() : undefined,
    });
    const crashes = eventsOf(trialEvents(this.history), "exit").map(({ service, exit_code, restarted_by_us }) => ({
      service,
      exit_code,
      restarted_by_us,
    }));
    Object.assign(result, {
      links,
      crashes,
      writes_read_back: writesReadBack(this.history),
      checks_run: checksRun(this.history),
    });
    if (kind === "scenario" && scenarioOf(this.history))
      result.scenario = measurementsOf(this.history, this.#context.config);
  }

  #recordError(error: unknown): false {
    this.#context.signal.throwIfAborted();
    if (!(error instanceof StackError)) throw error;
    this.errorLogs = error.logs;
    this.recorder.record({ type: "error", kind: "compose_command", message: error.message, evidence: [] });
    return false;
  }
}

export function startTrial(lane: Lane, trial: string, scenario: string | undefined): void {
  lane.recordExits();
  lane.recorder.record({ type: "trial-started", trial, scenario, started_at: new Date().toISOString() });
  lane.sender.use(scenarioOf(lane.history));
  lane.resetDeadline();
}
