import { UsageError } from "../core/errors.ts";
import { type Scenario, scenarioTrialId } from "../core/scenario.ts";
import { suggest } from "../core/suggest.ts";
import { isInShard } from "../plan/shard.ts";
import type { RunOptions } from "./options.ts";

export function checkScenarioNames(asked: string[], scenarios: Scenario[]): void {
  const names = scenarios.map(({ name }) => name);
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`The config has no scenario "${unknown}". ${suggest(unknown, names, "Scenarios")}`);
}

/** What its report says, should the run end without it. */
export function whyNotRun({ name }: Scenario, { scenario: asked, shard }: RunOptions): string {
  if (asked && !asked.includes(name)) return "Only other scenarios were asked for.";
  return shard && !isInShard(scenarioTrialId(name), shard) ? "It falls to another shard." : "The run ended before it.";
}
