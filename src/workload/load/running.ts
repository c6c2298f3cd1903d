import { idleProblem, judgeThresholds } from "../../results/load.ts";
import type { Load, LoadPhase, LoadReport } from "../../core/load.ts";
import type { Access } from "../client.ts";
import { sendAtRate, type LoadUser } from "./built-in.ts";
import type { Driver } from "./driver.ts";
import { LoadTotals } from "./totals.ts";
import { runTool } from "./tool-run.ts";

/** One load on one stack. The signal of its `access` kills it. */
export class RunningLoad {
  readonly #load: Load;
  readonly #driver: Driver;
  readonly #tally: LoadTotals;

  private constructor(load: Load, driver: Driver, tally: LoadTotals) {
    this.#load = load;
    this.#driver = driver;
    this.#tally = tally;
  }

  /** The built-in load is sent as `user`. A tool has started once the stack `isReached`, or else this throws. */
  static async start(load: Load, access: Access, user: LoadUser, isReached: () => boolean): Promise<RunningLoad> {
    const tally = new LoadTotals();
    const driver =
      load.tool === "built-in" ? sendAtRate(load, user, access, tally) : await runTool(load, access, tally, isReached);
    return new RunningLoad(load, driver, tally);
  }

  mark(phase: LoadPhase): void {
    this.#tally.mark(phase, this.#driver.nowMs());
  }

  async stop(): Promise<LoadReport> {
    const endMs = this.#driver.nowMs();
    const { thresholds, problem } = await this.#driver.stop().finally(() => this.kill());
    const figures = this.#tally.figures(endMs);
    return {
      tool: this.#load.tool,
      ...figures,
      thresholds: [...judgeThresholds(this.#load.thresholds, figures), ...thresholds],
      problem: problem ?? idleProblem(figures),
    };
  }

  kill(): Promise<void> {
    return this.#driver.kill();
  }
}
