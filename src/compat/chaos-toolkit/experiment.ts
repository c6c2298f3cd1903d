import { isTable } from "../../core/json.ts";
import type { Activity, Hypothesis, Scenario } from "../../core/scenario.ts";
import { type Document, parseAs, problemsError } from "../../config/document.ts";
import { withDigitsUnder } from "../../config/numbers.ts";
import { Activities, refuseControls } from "./activities.ts";
import { aimRequest, type Layout } from "./aim.ts";
import { capturedAs, readNames } from "./configuration.ts";
import { providerRequest } from "./provider.ts";
import { type Context, Reading } from "./reading.ts";
import { experimentSchema, HYPOTHESIS } from "./schema.ts";

/** They hold what is sent or expected. */
const DATA_KEYS = ["configuration", "secrets", "headers", "arguments", "expect"];

const HYPOTHESIS_STRATEGIES = {
  default: ["before", "after"],
  "before-method-only": ["before"],
  "after-method-only": ["after"],
  "during-method-only": ["during"],
  continuously: ["before", "during", "after"],
  skip: [],
} satisfies Record<string, Hypothesis["when"]>;

const ROLLBACK_STRATEGIES = {
  default: "unless-aborted",
  always: "always",
  never: "never",
  deviated: "on-deviation",
} as const;

export type Experiment = {
  /** All of a scenario that an experiment can say. */
  parts: Pick<
    Scenario,
    "name" | "description" | "tags" | "setup" | "hypothesis" | "method" | "rollbacks" | "rollback_strategy"
  >;
  /** Its secrets, by the variables that stand for them. */
  variables: Record<string, string>;
  /** Leads its commands to the private stack, or throws if one would reach past it. */
  aimAt(layout: Layout): void;
};

/** Neither a config nor a scenario has any of these. */
export function isExperiment(value: unknown): boolean {
  if (!isTable(value)) return false;
  const hasProviders = Array.isArray(value.method) && value.method.some((step) => isTable(step) && "provider" in step);
  return HYPOTHESIS in value || hasProviders || ("title" in value && "method" in value);
}

export function readExperiment(document: Document, context: Context): Experiment {
  const written = parseAs(document, experimentSchema, withDigitsUnder(DATA_KEYS, document.value, document.spelt));
  const reading = new Reading(context);
  const { names, dynamic } = readNames(written, reading);
  const activities = new Activities(written, names, reading);

  const setup = dynamic.flatMap(({ name, provider, at }): Activity[] => {
    const request = providerRequest(provider, { name: `configuration ${name}`, at, names, reading });
    if (!request) return [];
    request.capture = { [capturedAs(name)]: request.run === undefined ? "body" : "stdout" };
    return [{ name: request.name, request, background: false, pause_before: 0, pause_after: 0, judged: true }];
  });
  const hypothesis = written[HYPOTHESIS];
  const when = HYPOTHESIS_STRATEGIES[written.runtime?.hypothesis?.strategy ?? "default"];
  const probes = activities.read(hypothesis?.probes, [HYPOTHESIS, "probes"], true);
  const parts: Experiment["parts"] = {
    name: names.plain(written.title).replace(/\s+/g, " "),
    description: written.description ?? undefined,
    tags: written.tags ?? [],
    setup,
    hypothesis: probes.length > 0 && when.length > 0 ? { title: hypothesis?.title, when, probes } : undefined,
    method: activities.read(written.method, ["method"], false),
    rollbacks: activities.read(written.rollbacks, ["rollbacks"], false),
    rollback_strategy: ROLLBACK_STRATEGIES[written.runtime?.rollbacks?.strategy ?? "default"],
  };
  refuseControls(written, [], reading);
  refuseControls(hypothesis ?? {}, [HYPOTHESIS], reading);

  const failIfRefused = (): void => {
    if (reading.problems.length > 0) throw problemsError(document, reading.problems);
  };
  failIfRefused();
  return {
    parts,
    variables: names.variables,
    aimAt: (layout) => {
      for (const [request, at] of reading.places) aimRequest(request, layout, (reason) => reading.refuse(at, reason));
      failIfRefused();
    },
  };
}
