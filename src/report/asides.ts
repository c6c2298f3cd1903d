import type { FormerFinding } from "../core/run-history.ts";
import type { Result } from "../core/result.ts";
import { linkName } from "../core/target.ts";
import { counted, OUTSIDE_HINT, outsidePhrase } from "./phrases.ts";
import { oneLine } from "./plain.ts";

/** A list that a page sets aside. `title` and `advice` are ours. An item has a name or id, a sentence, or both, and they may be foreign. */
export type Aside = { title: string; advice?: string; items: { name?: string; text?: string }[] };

/** Those that have any items. */
export function asides({ accepted, history, links, outside_hosts, notes }: Result): Aside[] {
  const unsure = history?.not_retested ?? [];
  const seen = accepted.filter(({ title }) => title !== null);
  const missed = links.filter(({ intercepted }) => !intercepted);
  return [
    {
      title: `${counted(unsure.length, "finding")} of the base not retested, so maybe still there`,
      items: unsure.map(formerItem),
    },
    {
      title: `${seen.length} accepted`,
      items: seen.map(({ fingerprint, title, reason }) => ({ name: fingerprint, text: `${title} (${reason})` })),
    },
    {
      title: `${counted(missed.length, "link")} not intercepted, so never faulted`,
      items: missed.map((link) => ({ name: linkName(link) })),
    },
    {
      title: `${counted(outside_hosts.length, "outside host")} (${OUTSIDE_HINT})`,
      items: outside_hosts.map((entry) => ({ name: entry.host, text: outsidePhrase(entry) })),
    },
    { title: counted(notes.length, "note"), items: notes.map((text) => ({ text })) },
  ].filter(({ items }) => items.length > 0);
}

/** For a page that has no room for them all in the open. */
export function fixedAsides({ history }: Result): Aside[] {
  const fixed = history?.fixed ?? [];
  const title = `${counted(fixed.length, "finding")} fixed since the base`;
  return fixed.length === 0 ? [] : [{ title, items: fixed.map(formerItem) }];
}

/** The `accept` entries that match nothing. A shard cannot tell, since another shard may have seen the bug. */
export function unmatchedAsides({ accepted, shard }: Result): Aside[] {
  const items = accepted
    .filter(({ title }) => title === null)
    .map(({ fingerprint, reason }) => ({ name: fingerprint, text: `(${reason})` }));
  const title = `${counted(items.length, "accept entry matches", "accept entries match")} nothing in this run`;
  const advice =
    "If the bug is fixed, remove its entry. If it is reported under another fingerprint, put that one in its place. If its trial did not run, keep it.";
  return shard || items.length === 0 ? [] : [{ title, advice, items }];
}

/** An item as one line of plain text. */
export function itemLine({ name, text }: Aside["items"][number]): string {
  return oneLine([name, text].filter(Boolean).join(" "));
}

function formerItem({ fingerprint, title }: FormerFinding): Aside["items"][number] {
  return { name: fingerprint, text: title };
}
