import { findingTitle } from "../judge/explain.ts";
import type { Ruling } from "../judge/ruling.ts";
import type { Sighting } from "../judge/tally.ts";
import type { Emit } from "../model/events.ts";
import { confirm } from "./confirm.ts";
import { type Inquiry, times, together } from "./rerun.ts";
import type { Workshop } from "./workshop.ts";

const LEAST_BUDGET_S = 300;
/** A replay is several stacks wide, so a few bugs at a time fill the lanes. */
const BUGS_AT_ONCE = 3;

type HeadStart = { ruling: Promise<Ruling | undefined>; drop: AbortController };

/** Confirms each bug once, however many trials showed it. */
export class Confirmations {
  readonly #workshop: Workshop;
  /** By fingerprint. */
  readonly #headStarts = new Map<string, HeadStart>();
  #deadlineMs: number | undefined;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  /**
   * The search has no more trials to start, and its last lanes are waiting out broken stacks. The replays would wait as
   * long again, so they begin now. One whose suspect has recovered after all is dropped.
   */
  anticipate(suspects: Sighting[]): void {
    if (this.#workshop.lanes.most === 1) return;
    for (const [fingerprint, { drop }] of this.#headStarts)
      if (!suspects.some((suspect) => suspect.fingerprint === fingerprint)) drop.abort();
    for (const suspect of suspects) {
      if (this.#headStarts.has(suspect.fingerprint) || this.#headStarts.size >= BUGS_AT_ONCE) continue;
      const drop = new AbortController();
      // Any trouble but the drop will come again when the bug has its turn.
      const ruling = confirm(this.#inquiry(drop.signal), [suspect]).catch(() => undefined);
      this.#headStarts.set(suspect.fingerprint, { ruling, drop });
    }
  }

  /** `rulings` is filled as it goes. */
  async ruleOn(groups: Sighting[][], rulings: Ruling[]): Promise<void> {
    const { lanes, emit, rules } = this.#workshop;
    const inquiry = this.#inquiry(rules.signal);
    const hasBegun = ([first]: Sighting[]): boolean => this.#headStarts.has(first!.fingerprint);
    const queue = [...groups.filter(hasBegun), ...groups.filter((group) => !hasBegun(group))];
    await together(
      times(Math.min(BUGS_AT_ONCE, lanes.most), async () => {
        while (queue.length > 0 && inquiry.hasTime()) {
          const sightings = queue.shift()!;
          rulings.push(await announced(emit, sightings[0]!, () => this.#rule(inquiry, sightings)));
        }
      }),
    );
  }

  /** No stack of a head start is in use after this. */
  async close(): Promise<void> {
    for (const { drop } of this.#headStarts.values()) drop.abort();
    for (const { ruling } of this.#headStarts.values()) await ruling;
  }

  async #rule(inquiry: Inquiry, sightings: Sighting[]): Promise<Ruling> {
    const early = await this.#headStarts.get(sightings[0]!.fingerprint)?.ruling;
    return confirm(inquiry, sightings, early?.outcome === "confirmed" ? early : undefined);
  }

  #inquiry(dropped: AbortSignal): Inquiry {
    const budgetS = Math.max(LEAST_BUDGET_S, this.#workshop.rules.config.max_time ?? 0);
    const deadlineMs = (this.#deadlineMs ??= performance.now() + 1000 * budgetS);
    return { workshop: this.#workshop, hasTime: () => performance.now() < deadlineMs, dropped };
  }
}

/** Tells the shells when the ruling on this bug begins, and how it ends. */
export async function announced(
  emit: Emit,
  { script, failure }: Sighting,
  rule: () => Promise<Ruling>,
): Promise<Ruling> {
  const title = findingTitle(script, failure);
  emit({ type: "confirm-started", title });
  const ruling = await rule();
  emit({ type: "confirm-finished", title, confirmed: ruling.outcome === "confirmed", ...ruling.replay });
  return ruling;
}
