import { setTimeout as sleep } from "node:timers/promises";
import { signatureOf } from "../judge/hashes.ts";
import type { Action, LifecycleAction } from "../model/action.ts";
import { type ServiceLog, StackError } from "../model/errors.ts";
import type { Failure, Miss } from "../model/failure.ts";
import { faultTarget, targetsOf } from "../model/fault-action.ts";
import type { Refusal } from "../model/hub.ts";
import { isPhase } from "../model/scenario.ts";
import type { ActionRecord, ActionResult, Trace } from "../model/trace.ts";
import { allRequests } from "../model/workload.ts";
import { sidecarEvidence } from "../stack/sidecars.ts";
import type { Stack } from "../stack/stack.ts";
import { redactFields } from "../workload/secrets.ts";
import { burst } from "./burst.ts";
import { calibrate } from "./calibrate.ts";
import { hostsMissed } from "./excuse.ts";
import { Meter } from "./meter.ts";
import { recover } from "./recover.ts";
import { sendIntoFault, sendValidated } from "./request-step.ts";
import type { Manner, Rules } from "./rules.ts";
import { Play } from "./scenario/play.ts";
import { Scene } from "./scene.ts";
import type { Session } from "./session.ts";
import { awaitBoot, startUp, waitReady } from "./start-up.ts";
import { Window } from "./window.ts";

/** Where an executor gets its stack. */
export type Source = {
  open(): Promise<Stack>;
  /** The setup steps whose work the stack already has. */
  doneSetup: string[];
  /** Set if that work includes a session to go on with. */
  session?: Session;
};

/** Runs actions on one stack and records them. Exploration, confirmation and replay all go through it. */
export class Executor {
  readonly records: ActionRecord[] = [];
  failure: Failure | undefined;
  /** Set with a `compose_command` failure. */
  errorLogs: ServiceLog[] = [];
  readonly refusals: Refusal[] = [];
  /** When the trace began, by `performance.now`. */
  readonly startedAtMs = performance.now();
  readonly #rules: Rules;
  readonly #source: Source;
  #scene: Scene | undefined;
  #window: Window;
  /** What has happened since the last recovery. */
  #stretch: { from: number; crashes: number; meter: Meter } | undefined;

  constructor(rules: Rules, source: Source) {
    this.#rules = rules;
    this.#source = source;
    this.#window = new Window(rules.config.request_timeout);
  }

  /** Undefined until `up` has made the stack. */
  get scene(): Scene | undefined {
    return this.#scene;
  }

  /** Runs the actions until one fails, and returns the records of those that ran. */
  async run(actions: readonly Action[], manner: Manner = {}): Promise<ActionRecord[]> {
    const from = this.records.length;
    for (const action of actions) {
      const isEnding = action.kind === "lifecycle" && (action.name === "down" || action.name === "leave_running");
      if (this.failure && !isEnding) break;
      if (!isEnding) this.#rules.signal.throwIfAborted();
      if (this.#scene) this.#scene.manner = manner;
      const record = {
        ...structuredClone(action),
        index: this.records.length,
        timestamp_offset: this.#nowS(),
        result: {},
      };
      this.records.push(record);
      const miss = await this.#perform(record, manner)
        .then((found) => (found ? this.#weigh(found) : undefined))
        .catch((error: unknown) => this.#asMiss(error));
      Object.assign(record.result, this.#scene?.sampler.take());
      if (!miss) continue;
      Object.assign(record.result, { error: miss.message, failure_kind: miss.kind });
      this.failure ??= { ...miss, action_index: record.index, action_name: record.name };
    }
    return this.records.slice(from);
  }

  trace(): Trace {
    const { config, configFile, watched, secrets } = this.#rules;
    const played = this.records.flatMap(({ kind, name }) => (kind === "scenario" ? name : []));
    return {
      runner: "compose",
      schema_version: 1,
      seed: config.seed,
      config_file: configFile,
      compose: { ...config, scenarios: config.scenarios.filter(({ name }) => played.includes(name)) },
      watched,
      actions: this.records,
      final_state: secrets.maskValues(redactFields(this.#scene?.session.values ?? {})),
      failure: this.failure ?? null,
      failure_signature: this.failure ? signatureOf(this.failure) : null,
      duration: this.#nowS(),
      replay: null,
    };
  }

  #nowS(): number {
    return Math.round(performance.now() - this.startedAtMs) / 1000;
  }

  /** This asks the hub, so a miss stands only if our own part of the stack is still alive. */
  async #weigh(miss: Miss): Promise<Miss> {
    const [stack, stretch] = [this.#scene?.stack, this.#stretch];
    await stack?.checkRoom();
    if (!stack || !stretch) return miss;
    miss.evidence.push(...sidecarEvidence(stack.containers.all));
    const crashed = stack.containers.crashes.slice(stretch.crashes).map(({ service }) => service);
    const hosts = hostsMissed(miss, this.records.slice(stretch.from), crashed, await this.#takeRefusals(stack));
    if (hosts.length === 0) return miss;
    return {
      ...miss,
      excuse: "outside_host_refused",
      evidence: [...miss.evidence, `We refused to look up ${this.#rules.secrets.mask(hosts.join(", "))}`],
    };
  }

  async #takeRefusals({ hub }: Stack): Promise<Refusal[]> {
    const refusals = (await hub?.call("refusals")) ?? [];
    this.refusals.push(...refusals);
    return refusals;
  }

  #asMiss(error: unknown): Miss {
    this.#rules.signal.throwIfAborted();
    if (!(error instanceof StackError)) throw error;
    this.errorLogs = error.logs;
    return { kind: "compose_command", message: error.message, evidence: [], victim: "" };
  }

  async #perform(record: ActionRecord, manner: Manner): Promise<Miss | void> {
    const { config } = this.#rules;
    const { result } = record;
    if (record.kind === "lifecycle" && record.name === "up" && !this.#scene) {
      this.#scene = new Scene(await this.#source.open(), this.#rules, () => this.#nowS(), this.#source.session);
      this.#scene.manner = manner;
      return startUp(this.#scene, result);
    }
    const scene = this.#scene;
    if (!scene) return record.name === "down" ? undefined : malformed(`the action '${record.name}' comes before 'up'`);
    if (record.trial !== undefined && !this.#stretch) {
      this.#stretch = {
        from: record.index,
        crashes: scene.stack.containers.crashes.length,
        meter: await Meter.start(scene.stack),
      };
      scene.resetClock();
    }

    switch (record.kind) {
      case "lifecycle":
        return this.#lifecycle(scene, record, result);
      case "scenario":
        return this.#play(scene, record.name, result);
      case "fault":
        if (record.phase !== undefined) return;
        if ("exchange" in record.params && !this.#window.admits(false))
          return void (result.skipped = "the fault had been held long enough");
        if (!scene.readiness.hasHadFault) scene.stack.noteFinishedJobs();
        scene.readiness.hasHadFault = scene.isAfterFault = true;
        // A fault on our own client cannot reach the app, so whatever follows from it is no finding.
        if (scene.manner.isControl && faultTarget(record)) return void (result.skipped = "this is the control");
        return scene.injector.inject(record, result);
      case "request": {
        const request = allRequests(config).find(({ name }) => name === record.name);
        if (!request) return malformed(`there is no request named '${record.name}'`);
        if (this.#source.doneSetup.includes(request.name))
          return void (result.skipped = "the stack has this work already");
        return record.params.validate
          ? sendValidated(scene, request, record)
          : sendIntoFault(scene, request, record, this.#window);
      }
      case "round":
        if (record.name === "recover") return this.#recover(scene, result);
        return scene.manner.isCalm
          ? void (result.skipped = "this is the control")
          : burst(scene, record.params.clients, result);
    }
  }

  async #lifecycle(scene: Scene, action: LifecycleAction, result: ActionResult): Promise<Miss | void> {
    const { stack, injector, rules } = scene;
    switch (action.name) {
      case "up":
        return malformed("the stack is up already");
      case "wait_ready":
        this.#window = new Window(rules.config.request_timeout);
        return waitReady(scene, action.params.before_setup ?? false, result);
      case "select":
        return {
          kind: "scenario_state",
          message: "no request is eligible for the current captured state",
          evidence: [],
          victim: "",
        };
      case "calibrate":
        return calibrate(scene);
      case "wait": {
        const meter = await Meter.start(stack);
        await sleep(action.params.seconds * 1000, undefined, { signal: rules.signal });
        return void (result.links = await meter.links());
      }
      case "await_boot":
        return awaitBoot(scene, action.params.service);
      case "await_hit":
        return injector.awaitHit(action.params.seconds, action.params.most_seconds, rules.signal);
      case "start_service":
        return injector.start(action.params.service);
      case "hold_worker":
      case "release_worker":
        await stack[action.name === "hold_worker" ? "pause" : "unpause"](action.params.service, "all");
        return;
      case "heal":
        return injector.heal();
      case "leave_running":
        return stack.leaveRunning();
      case "down":
        return stack.down();
    }
  }

  async #play(scene: Scene, name: string, result: ActionResult): Promise<Miss | undefined> {
    const scenario = this.#rules.config.scenarios.find((candidate) => candidate.name === name);
    if (!scenario) return malformed(`there is no scenario named '${name}'`);
    const faults = this.records.slice(this.#stretch?.from).filter((record) => record.kind === "fault");
    const steps = scenario.method.map(isPhase);
    if (faults.some(({ phase }) => phase === undefined || !steps[phase]))
      return malformed(`the scenario '${name}' no longer has the phases that the trace's faults belong to`);
    return new Play(scene, scenario, faults, (known) => this.#recover(scene, result, known)).run(result);
  }

  async #recover(scene: Scene, result: ActionResult, known?: Miss): Promise<Miss | undefined> {
    const { stack } = scene;
    const stretch = this.#stretch;
    await scene.injector.heal();
    scene.resetClock();
    const targets = targetsOf(this.records.slice(stretch?.from ?? this.records.length));
    const miss = known ?? (await recover(scene, targets, result));
    if (stack.hub) result.links = await stretch?.meter.links();
    result.crashes = stretch ? stack.containers.crashes.slice(stretch.crashes) : [];
    if (miss) return miss;
    await this.#takeRefusals(stack);
    scene.injector.partitionS = 0;
    scene.isAfterFault = scene.isLoggedOut = false;
    this.#stretch = undefined;
    this.#window = new Window(scene.rules.config.request_timeout);
    return undefined;
  }
}

function malformed(message: string): Miss {
  return { kind: "trace_format", message, evidence: [], victim: "" };
}
