import { basename, extname, relative, resolve } from "node:path";
import type { Config } from "../../core/config.ts";
import type { Scenario } from "../../core/scenario.ts";
import { textsOf } from "../../core/scenario-calls.ts";
import { variablesIn } from "../../core/template.ts";
import { type Experiment, isExperiment, readExperiment } from "../../compat/chaos-toolkit/experiment.ts";
import { type Document, parseAs, problemsError, readDocument } from "../document.ts";
import { loadProblems } from "./load-setting.ts";
import type { Path, Problem } from "../problems.ts";
import { CallReader } from "./calls.ts";
import { completeScenario } from "./defaults.ts";
import { type PlacedScenario, scenarioProblems, type ComposeOutline, targetProblems } from "./problems.ts";
import { scenarioSchema, type WrittenScenario } from "./schema.ts";
import { tidyScenario } from "../tidy.ts";
import { unsetVariable } from "../variables.ts";

/** Where the config is, and what it says apart from its scenarios. `at` is the path of its table in its file. */
export type Home = {
  config: Omit<Config, "scenarios">;
  document: Document;
  at: Path;
  dir: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
};

export type LoadedScenarios = {
  scenarios: Scenario[];
  /** The `${VARIABLE}`s that they name, with their values. */
  variables: Record<string, string>;
  /** Throws if one names a service, link or port that the stack does not have. */
  checkTargets: (stack: ComposeOutline) => void;
  /** Leads the commands of Chaos Toolkit experiments to the private stack. */
  aimAt: Experiment["aimAt"];
};

type Found = { written: WrittenScenario; name: string; document: Document; at: Path; experiment?: Experiment };

/** An experiment runs as it is written, with no baseline and no sampling around it. */
const UNSAMPLED = scenarioSchema.parse({
  method: [],
  probes: [],
  baseline: { duration: 0, warmup: 0 },
  post: { duration: 0 },
});

export function loadScenarios(entries: (WrittenScenario | string)[], home: Home): LoadedScenarios {
  const { config, dir, env } = home;
  const names = new Set<string>();
  const variables: Record<string, string> = {};
  const loaded = entries.map(
    (entry, index): PlacedScenario & Pick<Found, "experiment"> & { fail(problems: Problem[]): void } => {
      const { written, name, document, at, experiment } =
        typeof entry === "string" ? fromFile(entry, home) : inline(entry, index, home);
      const fail = (problems: Problem[]): void => {
        if (problems.length > 0) throw problemsError(document, problems, at);
      };
      const calls = new CallReader([...config.requests, ...config.checks]);
      const scenario = { ...completeScenario(written, name, config, calls), ...experiment?.parts };
      const placed = { scenario, places: calls.places };
      Object.assign(variables, experiment?.variables);
      if (names.has(name))
        calls.refuse([experiment ? "title" : "name"], `"${name}" is taken. Give each scenario its own name.`);
      names.add(name);
      for (const [call, path] of placed.places) {
        for (const variable of variablesIn(textsOf(call))) {
          if (env[variable] === undefined) calls.refuse(path, unsetVariable(variable));
          else variables[variable] = env[variable];
        }
      }
      for (const { path, message } of written.load ? loadProblems(written.load, config.requests, dir) : [])
        calls.refuse(["load", ...path], message);
      fail([...calls.problems, ...scenarioProblems(placed, config)]);
      return { ...placed, experiment, fail };
    },
  );
  return {
    scenarios: loaded.map(({ scenario }) => scenario),
    variables,
    checkTargets: (stack) => loaded.forEach((placed) => placed.fail(targetProblems(placed, stack, config.attach))),
    aimAt: (layout) => loaded.forEach(({ experiment }) => experiment?.aimAt(layout)),
  };
}

function inline(written: WrittenScenario, index: number, { document, at }: Home): Found {
  return { written, name: written.name ?? `scenario-${index + 1}`, document, at: [...at, "scenarios", index] };
}

function fromFile(path: string, { dir, cwd, env, config }: Home): Found {
  const file = resolve(dir, path);
  const document = readDocument(file, relative(cwd, file));
  if (isExperiment(document.value)) {
    const experiment = readExperiment(document, {
      env,
      dir,
      file: relative(dir, file),
      longestS: config.startup_timeout,
    });
    return { written: UNSAMPLED, name: experiment.parts.name, document, at: [], experiment };
  }
  const written = parseAs(document, scenarioSchema, tidyScenario(document.value ?? {}, document.spelt));
  return { written, name: written.name ?? basename(file, extname(file)), document, at: [] };
}
