import { formatDuration } from "../core/duration.ts";
import type { Phase, RunEvent } from "../core/events.ts";
import { counted, OUTCOME_WORDS, replayPhrase } from "./phrases.ts";
import { oneLine, withoutCommands } from "./plain.ts";

export const PHASE_LINES: Record<Phase, string> = {
  start: "Building and starting the stack",
  watch: "Watching traffic with no fault",
  scenarios: "Running scenarios, one at a time",
  search: "Running trials",
  confirm: "Confirming failures on fresh stacks",
  clean: "Removing what we made",
};

/** One line of the live log, safe to print, or undefined if the event has none. */
export function eventLine(event: RunEvent): string | undefined {
  const line = describe(event);
  return line === undefined ? undefined : withoutCommands(line);
}

function describe(event: RunEvent): string | undefined {
  switch (event.type) {
    case "secret":
    case "trial-started":
      return undefined;
    case "phase":
      return PHASE_LINES[event.phase];
    case "note":
      return `Note: ${oneLine(event.text)}`;
    case "planned":
      return `Found ${counted(event.links.length, "link")}; planned ${counted(event.trials, "trial")} on ${counted(event.lanes, "lane")} with seed ${event.seed}. The ${event.essential.trials} essential ones take about ${formatDuration(event.essential.about_s)}`;
    case "trial-finished": {
      const outcome = event.outcome === "failed" ? "failed" : OUTCOME_WORDS[event.outcome];
      return `  ${outcome.padEnd(OUTCOME_WORDS.not_exercised.length)} ${oneLine(event.id)} (${formatDuration(event.duration_s)})`;
    }
    case "confirm-started":
      return `Confirming: ${oneLine(event.title)}`;
    case "confirm-finished":
      return `${event.confirmed ? "Confirmed" : "Not confirmed"} (${replayPhrase(event)}): ${oneLine(event.title)}`;
  }
}
