import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import type { LoadedConfig } from "../config/load.ts";
import { readTrace } from "../config/trace-file.ts";
import { distinctFaults, faultName, faultTarget, scenarioIn } from "../core/fault-step.ts";
import { UsageError } from "../core/errors.ts";
import { suggest } from "../core/suggest.ts";
import type { Trial } from "../core/trial.ts";
import { ofTrial } from "../plan/plan.ts";
import { RECOVER } from "../plan/steps.ts";

/** The traces under `chaos/regressions/`, as trials. They use today's setup and requests. */
export function regressionTrials({ config, dir }: LoadedConfig, cwd: string): Trial[] {
  const folder = join(dir, "chaos", "regressions");
  const names = config.requests.map(({ name }) => name);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".json"))
    .toSorted()
    .map((name) => {
      const file = relative(cwd, join(folder, name));
      const actions = readTrace(cwd, file).actions.filter(({ trial }) => trial !== undefined);
      if (scenarioIn(actions) !== undefined)
        throw new UsageError(
          `${file}: this is the trace of a scenario, which runs every time as it is. Delete the trace.`,
        );
      const [fault] = distinctFaults(actions);
      if (!fault)
        throw new UsageError(
          `${file}: the trace has no fault, so it guards against nothing. Save a finding's trace here.`,
        );
      const gone = actions.find((action) => action.kind === "request" && !names.includes(action.name));
      if (gone)
        throw new UsageError(
          `${file}: it sends "${gone.name}", which the config no longer has. Rename it in the trace, or delete the trace. ${suggest(gone.name, names, "Requests")}`,
        );
      const id = `regression / ${name}`;
      const whole = actions.at(-1)?.kind === "round" ? actions : [...actions, RECOVER];
      return {
        id,
        tier: "regression",
        target: faultTarget(fault) ?? "",
        fault: faultName(fault),
        actions: ofTrial(id, whole),
      };
    });
}
