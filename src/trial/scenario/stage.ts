import { setTimeout as sleep } from "node:timers/promises";
import type { Miss } from "../../model/failure.ts";
import type { Activity, Call, ControlScope, Scenario } from "../../model/scenario.ts";
import type { ActivityReport } from "../../model/scenario-report.ts";
import type { Scene } from "../scene.ts";
import { Caller, type Sent } from "./caller.ts";

/** The scenario cannot be carried out as written, which says nothing of how the app takes a fault. */
export class Aborted extends Error {
  readonly miss: Miss;

  constructor(message: string, cause?: Miss) {
    super(message);
    this.miss = {
      kind: "scenario_aborted",
      message,
      evidence: cause ? [cause.message, ...cause.evidence] : [],
      victim: "",
    };
  }
}

/** What all parts of one run of a scenario share: its stack, its activities and its controls. */
export class Stage {
  readonly scene: Scene;
  readonly scenario: Scenario;
  readonly activities: ActivityReport[] = [];
  /** The method is left out, and all else is done alike. */
  readonly isControl: boolean;
  caller: Caller;
  signal: AbortSignal;

  constructor(scene: Scene, scenario: Scenario) {
    this.scene = scene;
    this.scenario = scenario;
    this.isControl = scene.manner.isControl ?? false;
    this.caller = new Caller(scene);
    this.signal = scene.rules.signal;
  }

  /** On the trace's clock. */
  nowMs(): number {
    return Math.round(this.scene.nowS() * 1000);
  }

  async pause(seconds: number, signal: AbortSignal = this.signal): Promise<void> {
    if (seconds > 0) await sleep(seconds * 1000, undefined, { signal });
  }

  /** In the control, a value that only the method captures is missing, and a call that needs it proves nothing. */
  isUnsendable({ miss }: Sent): boolean {
    return this.isControl && miss?.kind === "template_error";
  }

  async record(call: Call, part: ActivityReport["part"], send: () => Promise<Sent>): Promise<Miss | undefined> {
    const startedAtMs = this.nowMs();
    const sent = await send();
    const miss = this.isUnsendable(sent) ? undefined : sent.miss;
    this.activities.push({
      name: call.name,
      part,
      passed: !miss,
      duration_s: (this.nowMs() - startedAtMs) / 1000,
      error: miss ? [miss.message, ...miss.evidence].join(". ") : null,
    });
    return miss;
  }

  /** Sends it once, without its pauses. Returns its miss if it is judged. */
  async act(activity: Activity, part: ActivityReport["part"]): Promise<Miss | undefined> {
    const miss = await this.around("activity", activity.name, () =>
      this.record(activity, part, () => this.caller.sendPatiently(activity)),
    );
    return activity.judged ? miss : undefined;
  }

  /** Returns the first miss. Only rollbacks go on after one, since each may undo something else. */
  async actAll(activities: Activity[], part: ActivityReport["part"]): Promise<Miss | undefined> {
    const tasks: Promise<Miss | undefined>[] = [];
    for (const activity of activities) {
      const task = (async () => {
        await this.pause(activity.pause_before);
        const miss = await this.act(activity, part);
        await this.pause(activity.pause_after);
        return miss;
      })();
      tasks.push(started(task));
      if (!activity.background && (await task) && part !== "rollback") break;
    }
    return (await Promise.all(tasks)).find(Boolean);
  }

  /** The controls that come after it run however the work ends, unless the run is cancelled. */
  async around<T>(scope: ControlScope, subject: string, work: () => Promise<T>): Promise<T> {
    await this.hook("before", scope, subject);
    try {
      return await work();
    } finally {
      if (!this.signal.aborted) await this.hook("after", scope, subject);
    }
  }

  async hook(when: "before" | "after", scope: ControlScope, subject: string): Promise<void> {
    const env = { CHAOS_SCENARIO: this.scenario.name, CHAOS_HOOK: `${when}-${scope}`, CHAOS_SUBJECT: subject };
    for (const control of this.scenario.controls.filter((candidate) => candidate[when].includes(scope)))
      await this.record(control, "control", () =>
        this.caller.send(control, { env, values: this.scene.session.values }),
      );
  }
}

/** For work that is awaited only later: until then, its failure must not end the process as unhandled. */
export function started<T>(task: Promise<T>): Promise<T> {
  task.catch(() => undefined);
  return task;
}
