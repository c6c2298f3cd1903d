import type { Config, Request } from "../model/config.js";
import type { ServiceLog } from "../model/errors.js";
import type { Scenario } from "../model/scenario.js";
import { callsOf, ownRequests } from "../model/scenario-calls.js";
import { templatesOf } from "../model/template.js";
import { allRequests } from "../model/workload.js";
import { isSensitive, redactFields, type Secrets } from "../workload/secrets.js";

/** A credential that the config spells out is as secret as one from the environment. */
export function learnConfigSecrets(config: Config, secrets: Secrets): void {
  const requests = [...allRequests(config), ...config.scenarios.flatMap(ownRequests)];
  redactFields([config.initial_state, ...requests.map(templatesOf)], (literal) => secrets.add(literal));
  const texts = [
    ...requests.map(({ path, body = "", run = "" }) => [path, body, run].flat().join(" ")),
    ...config.scenarios.flatMap(callsOf).flatMap((call) => ("tcp" in call ? (call.send ?? []) : [])),
    ...config.scenarios.flatMap(({ load }) => (load && "args" in load ? load.args.join(" ") : [])),
  ];
  for (const text of texts) {
    for (const [, key = "", value = ""] of text.matchAll(/([\w-]+)(?:=|":\s*")([^\s&"'{$]+)/g))
      if (isSensitive(key)) secrets.add(value);
    secrets.addFromEnvironment("", text.replace(/\S*[{$]\S*/g, ""));
  }
}

/** The config as a trace may hold it. */
export function redactConfig(config: Config, secrets: Secrets): Config {
  const redact = <T>(value: T): T => secrets.maskValues(redactFields(value));
  const redactAll = (requests: Request[]): Request[] =>
    requests.map((request) => ({ ...request, ...redact(templatesOf(request)) }));
  const redactScenario = (scenario: Scenario): Scenario => {
    const copy = structuredClone(scenario);
    for (const request of ownRequests(copy)) Object.assign(request, redact(templatesOf(request)));
    return { ...secrets.maskValues(copy), name: scenario.name };
  };
  return {
    ...config,
    scenarios: config.scenarios.map(redactScenario),
    initial_state: redact(config.initial_state),
    setup: redactAll(config.setup),
    requests: redactAll(config.requests),
    checks: redactAll(config.checks),
  };
}

export function redactLogs(logs: ServiceLog[], secrets: Secrets): ServiceLog[] {
  return logs
    .filter(({ lines }) => lines.length > 0)
    .map(({ service, lines }) => ({ service, lines: lines.map((line) => secrets.mask(line)) }));
}
