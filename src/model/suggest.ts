import { distance } from "fastest-levenshtein";

const MOST_CHOICES_LISTED = 40;

/** The end of a message about an unknown name: the nearest choice if one is near, then all of them. */
export function suggest(unknown: string, choices: readonly string[], plural: string): string {
  if (choices.length === 0) return `There are no ${plural.toLowerCase()}.`;
  const gap = (choice: string): number => distance(unknown.toLowerCase(), choice.toLowerCase());
  const nearest = choices.reduce((best, choice) => (gap(choice) < gap(best) ? choice : best));
  const guess = gap(nearest) <= Math.max(2, unknown.length / 3) ? `Did you mean "${nearest}"? ` : "";
  const more = choices.length > MOST_CHOICES_LISTED ? ", ..." : ".";
  return `${guess}${plural}: ${choices.slice(0, MOST_CHOICES_LISTED).join(", ")}${more}`;
}
