import type { Result } from "../../core/result.ts";
import { rowName } from "../coverage.ts";
import { oneLine } from "../plain.ts";
import { newFirst } from "../standings.ts";

type Carded = { fingerprint: string; title: string };

/** The places on the page that others link to. Ids are numbered, so that no foreign text is in one. */
export class Anchors {
  readonly #ids = new Map<Carded, string>();
  readonly #byFingerprint = new Map<string, Carded>();
  readonly #targets = new Map<string, string>();

  constructor(result: Result) {
    const { weaknesses, unconfirmed, trial_reports } = result;
    for (const [kind, items] of Object.entries({ unconfirmed, weakness: weaknesses, finding: newFirst(result) }))
      for (const [index, item] of items.entries()) {
        this.#ids.set(item, `${kind}-${index + 1}`);
        this.#byFingerprint.set(item.fingerprint, item);
      }
    for (const name of new Set(trial_reports.map(rowName))) this.#targets.set(name, `target-${this.#targets.size + 1}`);
  }

  /** Of the card of a finding, weakness or unconfirmed failure. */
  idOf(item: Carded): string {
    return this.#ids.get(item)!;
  }

  /** What has a card among these. An accepted bug has none. */
  cards(fingerprints: string[]): { href: string; title: string }[] {
    const items = fingerprints.flatMap((fingerprint) => this.#byFingerprint.get(fingerprint) ?? []);
    return items.map((item) => ({ href: `#${this.idOf(item)}`, title: item.title }));
  }

  /** Of the list of a target's trials, if it had any. */
  targetId(name: string): string | undefined {
    return this.#targets.get(oneLine(name));
  }

  targetHref(name: string): string | undefined {
    const id = this.targetId(name);
    return id && `#${id}`;
  }
}
