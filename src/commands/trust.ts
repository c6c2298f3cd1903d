// A trace may be anyone's. It says what to do; all that could run a program, name a file or reach a host is local.
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { readStoredScenario, type StoredTrace } from "../config/trace-file.ts";
import type { Config, Request } from "../core/config.ts";
import { UsageError } from "../core/errors.ts";
import { captured } from "../core/flow.ts";
import { callsOf, ownRequests, textsOf } from "../core/scenario-calls.ts";
import type { Scenario } from "../core/scenario.ts";
import { templatesOf, variablesIn } from "../core/template.ts";
import { allRequests } from "../core/workload.ts";
import { attachObjection } from "../plan/attach.ts";
import { holds } from "../stack/docker/mounts.ts";
import { REDACTED } from "../workload/secrets.ts";

/** The config that the trace was made with. One that came along with the trace is no more the user's than the trace is. */
export function configNamedBy(file: string, { config_file: named }: StoredTrace, cwd: string): string | undefined {
  if (!named) return undefined;
  if (!existsSync(resolve(cwd, named)))
    throw new UsageError(
      `${file}: it was made with ${named}, which is not here. Run this from where the run was started, or name the config with -c.`,
    );
  const folder = dirname(resolve(cwd, file));
  const output = basename(folder) === "traces" ? dirname(folder) : folder;
  if (holds(output, resolve(cwd, named)) && !holds(output, cwd))
    throw new UsageError(
      `${file}: it names the config ${named}, which lies in the trace's own folder. A config can run commands, so read it, and then name it with -c.`,
    );
  return named;
}

export function replayConfig(file: string, trace: StoredTrace, local: Config): Config {
  const { compose: stored, seed } = trace;
  const objection = attachObjection(trace.actions, local);
  if (objection) throw new UsageError(`${file}: it would ${objection}. Replay it without attach.`);
  // What local commands and addresses are filled from. The trace must not choose it.
  const guarded = [...allRequests(local), ...local.scenarios.flatMap(ownRequests)].flatMap((request) =>
    whyLocal(request, []) ? request.requires : [],
  );
  const offered = Object.entries(stored.initial_state).filter(([name]) => !guarded.includes(name));
  const requestsFor = (section: "setup" | "requests" | "checks"): Request[] =>
    stored[section].map((request) => {
      const why = local.attach ? "would go to your running stack" : whyLocal(request, guarded);
      const chosen = why ? local[section].find(({ name }) => name === request.name) : request;
      if (chosen) return chosen;
      throw new UsageError(
        `${file}: "${request.name}" ${why}, so it must come from the local config, which has none of that name under ${section}.`,
      );
    });
  const scenarioFor = (kept: { name: string }): Scenario => {
    const text = JSON.stringify(kept);
    // A load or a tolerance may start a program too.
    const isReadable = !local.attach && !("load" in kept) && !text.includes('"tolerance":') && !text.includes(REDACTED);
    const scenario = isReadable ? readStoredScenario(file, kept, stored) : undefined;
    const isHarmless =
      scenario &&
      ownRequests(scenario).every((request) => !whyLocal(request, guarded)) &&
      variablesIn(callsOf(scenario).map(textsOf)).length === 0;
    const chosen = isHarmless ? scenario : local.scenarios.find(({ name }) => name === kept.name);
    if (chosen) return chosen;
    throw new UsageError(
      `${file}: the scenario "${kept.name}" could run a program, send a secret or reach beyond a private stack, so it must come from the local config, which has none of that name.`,
    );
  };
  return {
    ...local,
    scenarios: trace.scenarios.map(scenarioFor),
    seed,
    initial_state: { ...Object.fromEntries(offered), ...local.initial_state },
    recovery_timeout: local.recovery_timeout ?? stored.recovery_timeout,
    setup: requestsFor("setup"),
    requests: requestsFor("requests"),
    checks: requestsFor("checks"),
  };
}

function whyLocal(request: Request, guarded: string[]): string | undefined {
  if (request.run !== undefined) return "is a command";
  if (JSON.stringify(request).includes(REDACTED)) return "holds a redacted secret";
  if (variablesIn(templatesOf(request)).length > 0) return "sends a variable";
  if (captured(request).some((name) => guarded.includes(name))) return "captures a value for a local request";
  // A value at the start is an address itself, and may also finish one that the text begins.
  return /^(https?:|[htps]*\{)/i.test(request.path) ? "names its own host" : undefined;
}
