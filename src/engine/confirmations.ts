import { checkerOf } from "../checkers/index.ts";
import { titleOf } from "../checkers/words.ts";
import { distinctFaults } from "../core/fault-step.ts";
import { packageOf } from "../faults/index.ts";
import type { Candidate, Confirmation, SeenWeakness, TrialResult } from "../results/trial-result.ts";
import { confirm, confirmWeakness } from "./confirm.ts";
import { together } from "./interpreter.ts";
import { Pool } from "./pool.ts";
import { type ConfirmContext, times } from "./rerun.ts";

const LEAST_BUDGET_S = 300;
/** A replay is several stacks wide, so a few bugs at a time fill the lanes. */
const BUGS_AT_ONCE = 3;

type HeadStart = { confirmation: Promise<Confirmation | undefined>; drop: AbortController };

/** Confirms each bug once, however many trials showed it. */
export class Confirmations implements AsyncDisposable {
  readonly #pool: Pool;
  /** One bug at a time, and with no limit on the time, as for scenarios. */
  readonly #isAlone: boolean;
  /** By the trial that each was begun from. */
  readonly #headStarts = new Map<string | undefined, HeadStart>();
  #deadlineMs: number | undefined;

  constructor(pool: Pool, isAlone: boolean) {
    [this.#pool, this.#isAlone] = [pool, isAlone];
  }

  /**
   * The search has no more trials to start, and its last lanes are waiting out broken stacks. The replays would wait as
   * long again, so they begin now. One whose suspect has recovered after all is dropped.
   */
  anticipate(suspects: Candidate[]): void {
    if (this.#pool.most === 1 || this.#isAlone) return;
    const trials = suspects.map(({ script }) => script[0]?.trial);
    for (const [trial, { drop }] of this.#headStarts) if (!trials.includes(trial)) drop.abort();
    const begun = new Set(
      suspects.filter((_, index) => this.#headStarts.has(trials[index])).map(({ fingerprint }) => fingerprint),
    );
    for (const [index, suspect] of suspects.entries()) {
      if (begun.has(suspect.fingerprint) || this.#headStarts.size >= BUGS_AT_ONCE) continue;
      begun.add(suspect.fingerprint);
      const drop = new AbortController();
      // Any trouble but the drop will come again when the bug has its turn.
      const confirmation = confirm(this.#confirming(drop.signal), [suspect]).catch(() => undefined);
      this.#headStarts.set(trials[index], { confirmation, drop });
    }
  }

  /** `done` is filled as it goes. */
  async confirmAll(groups: Candidate[][], done: Confirmation[]): Promise<void> {
    const { emit, signal } = this.#pool.context;
    const confirming = this.#confirming(signal);
    const headStartOf = (group: Candidate[]): HeadStart | undefined =>
      group.map(({ script }) => this.#headStarts.get(script[0]?.trial)).find(Boolean);
    const queue = groups.toSorted((a, b) => Number(!headStartOf(a)) - Number(!headStartOf(b)));
    await together(
      times(this.#isAlone ? 1 : Math.min(BUGS_AT_ONCE, this.#pool.most), async () => {
        while (queue.length > 0 && confirming.hasTime()) {
          const candidates = queue.shift()!;
          const title = titleOf(candidates[0]!.script, candidates[0]!.failure);
          emit({ type: "confirm-started", title });
          const early = await headStartOf(candidates)?.confirmation;
          const confirmation = await confirm(
            confirming,
            candidates,
            early?.outcome === "confirmed" ? early : undefined,
          );
          emit({
            type: "confirm-finished",
            title,
            confirmed: confirmation.outcome === "confirmed",
            ...confirmation.replay,
          });
          done.push(confirmation);
        }
      }),
    );
  }

  /** Takes from the results each weakness that needs a control, and that its control shows too. */
  async controlWeaknesses(results: TrialResult[]): Promise<void> {
    const confirming = this.#confirming(this.#pool.context.signal);
    const holds = new Map<string, Promise<boolean>>();
    // Time alone shows it in any trial, so one trial's control speaks only for those that do as much to the same target.
    const isTrue = ({ trial }: TrialResult, weakness: SeenWeakness): Promise<boolean> => {
      const reboots = distinctFaults(trial.actions).some((fault) => packageOf(fault).reboots);
      const key = JSON.stringify([weakness.fingerprint, trial.target, reboots]);
      if (!holds.has(key)) holds.set(key, confirmWeakness(confirming, trial, weakness));
      return holds.get(key)!;
    };
    await together(
      results.flatMap((result) =>
        result.weaknesses.map(async (weakness) => {
          if (checkerOf(weakness.violation).needsControl && !(await isTrue(result, weakness)))
            result.weaknesses = result.weaknesses.filter((other) => other !== weakness);
        }),
      ),
    );
  }

  /** No stack of a head start is in use after this. */
  async [Symbol.asyncDispose](): Promise<void> {
    for (const { drop } of this.#headStarts.values()) drop.abort();
    for (const { confirmation } of this.#headStarts.values()) await confirmation;
  }

  #confirming(dropped: AbortSignal): ConfirmContext {
    const { config, clock } = this.#pool.context;
    const deadlineMs = (this.#deadlineMs ??= clock.nowMs() + 1000 * Math.max(LEAST_BUDGET_S, config.max_time ?? 0));
    return { pool: this.#pool, hasTime: () => this.#isAlone || clock.nowMs() < deadlineMs, dropped };
  }
}
