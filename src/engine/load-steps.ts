import type { Request } from "../core/config.ts";
import { lastEvent, type MarkName, trialEvents } from "../core/history.ts";
import type { LoadPhase } from "../core/load.ts";
import type { Scenario } from "../core/scenario.ts";
import { namedByLoad } from "../plan/scenario-steps.ts";
import { LoadError } from "../workload/load/driver.ts";
import { RunningLoad } from "../workload/load/running.ts";
import { abort } from "./calls.ts";
import { accessTo } from "./context.ts";
import { Lane } from "./lane.ts";
import { Meter } from "./meter.ts";

const NOT_AS_ASKED = "its load did not run as asked";
const LOAD_PHASE_AT: Partial<Record<MarkName, LoadPhase>> = { baseline: "baseline", method: "during", heal: "post" };

/** A scenario's load on one lane, if it has one. Disposing of it kills what still runs. */
export class LaneLoad implements AsyncDisposable {
  readonly #lane: Lane;
  readonly #scenario: Scenario | undefined;
  #running: RunningLoad | undefined;

  constructor(lane: Lane, scenario: Scenario | undefined) {
    [this.#lane, this.#scenario] = [lane, scenario];
  }

  /** Nothing else may call the stack meanwhile, since any new connection is taken for the tool's. */
  async start(): Promise<boolean> {
    const lane = this.#lane;
    const { stack, context, user } = lane;
    const { load } = this.#scenario!;
    if (!load) return true;
    const requests =
      load.tool !== "built-in" ? [] : load.requests ? namedByLoad(this.#scenario!, context.flow) : this.#lastingReads();
    if (load.tool === "built-in" && requests.length === 0)
      return abort(lane, "its load has no read that keeps holding. List what to send under `requests`");
    for (const request of new Set(requests)) {
      if (!request.repeatable) user.markUnknown(request);
      const mismatch =
        request.repeatable &&
        (await user.ask({ request: request.name, purpose: "calm" }, user.captured)).operation.mismatch;
      if (mismatch) return abort(lane, `"${request.name}", which its load sends, fails with no fault`, mismatch);
    }
    const meter = await Meter.start(stack);
    try {
      const sentAs = { client: user.client, requests, values: user.captured.values };
      this.#running = await RunningLoad.start(load, accessTo(stack, context), sentAs, () => meter.called().length > 0);
    } catch (error) {
      if (error instanceof LoadError) return abort(lane, NOT_AS_ASKED, { message: error.message, evidence: [] });
      throw error;
    }
    lane.recorder.record({ type: "load-started" });
    return true;
  }

  mark(name: MarkName): void {
    this.#lane.recorder.record({ type: "mark", name });
    const phase = LOAD_PHASE_AT[name];
    if (phase) this.#running?.mark(phase);
  }

  async stop(): Promise<boolean> {
    const report = await this.#running?.stop();
    if (report) this.#lane.recorder.record({ type: "load-ended", report });
    // If the stack has failed, that is why.
    if (!report?.problem || lastEvent(trialEvents(this.#lane.history), "gave-up")) return true;
    return abort(this.#lane, NOT_AS_ASKED, { message: report.problem, evidence: [] });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#running?.kill();
  }

  #lastingReads(): Request[] {
    const { context, user } = this.#lane;
    return context.flow.round.filter(
      (request) =>
        request.run === undefined &&
        request.repeatable &&
        user.canSend(request) &&
        !context.profile.invalidatedBy[request.name]?.length,
    );
  }
}
