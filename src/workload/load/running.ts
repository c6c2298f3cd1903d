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
  readonly #totals: LoadTotals;

  private constructor(load: Load, driver: Driver, totals: LoadTotals) {
    this.#load = load;
    this.#driver = driver;
    this.#totals = totals;
  }

  /** The built-in load is sent as `user`. A tool has started once the stack `isReached`, or else this throws. */
  static async start(load: Load, access: Access, user: LoadUser, isReached: () => boolean): Promise<RunningLoad> {
    const totals = new LoadTotals();
    const driver =
      load.tool === "built-in"
        ? sendAtRate(load, user, access, totals)
        : await runTool(load, access, totals, isReached);
    return new RunningLoad(load, driver, totals);
  }

  mark(phase: LoadPhase): void {
    this.#totals.mark(phase, this.#driver.nowMs());
  }

  async stop(): Promise<LoadReport> {
    const endMs = this.#driver.nowMs();
    const { thresholds, problem } = await this.#driver.stop().finally(() => this.kill());
    const figures = this.#totals.figures(endMs);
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
