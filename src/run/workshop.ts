import type { Action } from "../model/action.ts";
import type { Emit } from "../model/events.ts";
import type { Refusal } from "../model/hub.ts";
import { preludeActions } from "../plan/steps.ts";
import type { StackFactory } from "../stack/stack-factory.ts";
import type { Executor } from "../trial/executor.ts";
import type { Rules } from "../trial/rules.ts";
import { haltOf } from "./halt.ts";
import type { Lanes } from "./lanes.ts";
import type { OutputFolder } from "./output.ts";

const START_TRIES = 3;

/** What the phases of a run work with. */
export class Workshop {
  readonly rules: Rules;
  readonly factory: StackFactory;
  readonly lanes: Lanes;
  readonly output: OutputFolder;
  readonly emit: Emit;
  readonly refusals: Refusal[] = [];

  constructor(rules: Rules, factory: StackFactory, lanes: Lanes, output: OutputFolder, emit: Emit) {
    this.rules = rules;
    this.factory = factory;
    this.lanes = lanes;
    this.output = output;
    this.emit = emit;
  }

  get prelude(): Action[] {
    return preludeActions(this.rules.config, this.rules.flow.round);
  }

  /** A stack that has been set up and warmed, and has seen no fault. One stack has started already, so a failure here gets more tries. */
  async freshLane({ admitted }: { admitted?: Executor } = {}): Promise<Executor> {
    for (let tries = 1; ; tries += 1) {
      const executor = (tries === 1 && admitted) || (await this.lanes.admit());
      await this.lanes.run(executor, this.prelude, { isFair: true });
      this.lanes.started(executor);
      if (!executor.failure) return executor;
      const halt = tries === START_TRIES ? await haltOf(executor) : undefined;
      await this.retire(executor, halt !== undefined);
      if (halt) throw halt;
    }
  }

  /** Returns the path of the trace, if one is kept. */
  async retire(executor: Executor, keepsTrace: boolean, ending?: "leave_running"): Promise<string | undefined> {
    this.refusals.push(...executor.refusals);
    await this.lanes.retire(executor, ending);
    return keepsTrace ? this.output.writeTrace(executor.trace()) : undefined;
  }
}
