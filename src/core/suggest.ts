import { distance } from "fastest-levenshtein";

const MOST_CHOICES_LISTED = 40;

/** What fault, Toxiproxy, Chaos Toolkit and k6 call some of our keys and values. */
const OUR_NAMES = new Map([
  ["phases", "method"],
  ["proxies", "targets"],
  ["proxy", "link"],
  ["reset_peer", "connection-reset"],
  ["latency", "ms"],
  ["rate", "bytes_per_second"],
  ["steady-state-hypothesis", "hypothesis"],
  ["vus", "users"],
]);

/** The end of a message about an unknown name: the nearest choice if one is near, then all of them. */
export function suggest(unknown: string, choices: readonly string[], plural: string): string {
  if (choices.length === 0) return `There are no ${plural.toLowerCase()}.`;
  const gap = (choice: string): number => distance(unknown.toLowerCase(), choice.toLowerCase());
  const nearest = choices.reduce((best, choice) => (gap(choice) < gap(best) ? choice : best));
  const isNear = gap(nearest) <= Math.max(2, unknown.length / 3);
  const meant = choices.find((choice) => choice === OUR_NAMES.get(unknown)) ?? (isNear ? nearest : undefined);
  const guess = meant === undefined ? "" : `Did you mean "${meant}"? `;
  const more = choices.length > MOST_CHOICES_LISTED ? ", ..." : ".";
  return `${guess}${plural}: ${choices.slice(0, MOST_CHOICES_LISTED).join(", ")}${more}`;
}
