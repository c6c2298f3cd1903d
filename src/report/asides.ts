import type { FormerFinding } from "../model/history.ts";
import type { Result } from "../model/result.ts";
import { linkName } from "../model/target.ts";
import { counted, OUTSIDE_HINT, outsidePhrase } from "./phrases.ts";

/** A list that a page sets aside. `title` is ours. An item has a name or id, a sentence, or both, and they may be foreign. */
export type Aside = { title: string; items: { name?: string; text?: string }[] };

/** Those that have any items. */
export function asides({ accepted, history, links, outside_hosts, notes }: Result): Aside[] {
  const unsure = history?.not_retested ?? [];
  const missed = links.filter(({ intercepted }) => !intercepted);
  return [
    {
      title: `${counted(unsure.length, "finding")} of the base not retested, so maybe still there`,
      items: unsure.map(formerItem),
    },
    {
      title: `${accepted.length} accepted`,
      items: accepted.map(({ fingerprint, title, reason }) => ({
        name: fingerprint,
        text: `${title ?? "Not seen in this run"} (${reason})`,
      })),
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

function formerItem({ fingerprint, title }: FormerFinding): Aside["items"][number] {
  return { name: fingerprint, text: title };
}
