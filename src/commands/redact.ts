import { existsSync } from "node:fs";
import type { HistoryEvent } from "../core/history.ts";
import type { Config, Json, Request } from "../core/config.ts";
import type { ServiceLog } from "../core/errors.ts";
import { mapLeaves } from "../core/exact-number.ts";
import { addressParts, isPlainHost } from "../core/private-parts.ts";
import type { Profile } from "../core/profile.ts";
import { callsOf, ownRequests } from "../core/scenario-calls.ts";
import type { ActivityReport } from "../core/scenario-report.ts";
import type { Scenario } from "../core/scenario.ts";
import { isSensitive } from "../core/sensitive.ts";
import { pieces, templatesOf, valuesIn } from "../core/template.ts";
import type { StepRecord, Trace } from "../core/trace.ts";
import { allRequests } from "../core/workload.ts";
import { credentialsIn, credentialsOf } from "../workload/credentials.ts";
import { recordedValues } from "../workload/evidence.ts";
import { LEAST_DISTINCT_CHARS, redactFields, type Secrets } from "../workload/secrets.ts";

const SENT_KEYS = ["url", "headers", "json_body", "form"];
/** Of a TCP call, a tolerance and a load. */
const SCENARIO_TEXT_KEYS = ["send", "expect", "pattern", "path", "args"];
/** Starts the name of a variable whose value is secret, however short it is. */
const DECLARED_SECRET = "CHAOS_SECRET_";

/** A credential that the config spells out is as secret as one from the environment, and so is a value that it sends as one. */
export function learnConfigSecrets(config: Config, secrets: Secrets): void {
  const requests = [...allRequests(config), ...config.scenarios.flatMap(ownRequests)];
  const fields = [config.initial_state, ...requests.map(templatesOf)];
  redactFields(fields, (literal) => secrets.add(literal));
  for (const name of valuesIn(underCredentialNames(fields))) secrets.valueNames.add(name);
  const texts = [
    config.health_path,
    ...requests.map(({ path, body = "", run = "" }) => [path, body, run].flat().join(" ")),
    ...config.scenarios.flatMap(callsOf).flatMap((call) => ("tcp" in call ? (call.send ?? []) : [])),
    ...config.scenarios.flatMap(({ load }) => (load && "args" in load ? load.args.join(" ") : [])),
  ];
  for (const found of texts.flatMap(credentialsIn)) {
    for (const name of valuesIn(found)) secrets.valueNames.add(name);
    if (pieces(found).every((piece) => "text" in piece)) secrets.add(found);
  }
  for (const name of secrets.valueNames) secrets.add(config.initial_state[name] ?? null);
  for (const [name, source] of requests.flatMap(({ capture }) => Object.entries(capture)))
    if (secrets.valueNames.has(name) || isSensitive(name)) secrets.fieldNames.add(source.split(".").at(-1)!);
}

function underCredentialNames(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]: [string, unknown]) =>
    isSensitive(key) ? [item] : underCredentialNames(item),
  );
}

/** Commands on the host, builds and Compose see the whole environment, and may print it. Much of it only looks secret. */
export function learnVariables(env: NodeJS.ProcessEnv, secrets: Secrets): void {
  const found = Object.entries(env).flatMap(([name, value = ""]) => credentialsOf(name, value));
  secrets.add(found.filter((value) => value.length >= LEAST_DISTINCT_CHARS && !existsSync(value)));
  for (const [name, value = ""] of Object.entries(env)) if (name.startsWith(DECLARED_SECRET)) secrets.add(value);
}

/** Masks again what each action recorded, since a token may show before the request that captures it. */
export function redactTrace(trace: Trace, secrets: Secrets): Trace {
  const redactRecord = (record: StepRecord): StepRecord => {
    const { scenario } = record.result;
    if (scenario) {
      const activities = redactActivities(scenario.activities, secrets);
      return { ...record, result: { ...record.result, scenario: { ...scenario, activities } } };
    }
    if (record.kind !== "request") return record;
    const { headers, captured_state: captured } = record.result;
    return {
      ...record,
      params: { ...record.params, ...maskedUnder(SENT_KEYS, record.params, secrets) },
      result: {
        ...record.result,
        // A body may be just a secret.
        ...maskedUnder(["body_sha256", "original_body_sha256"], record.result, secrets),
        headers: secrets.maskValues(headers, true),
        captured_state: captured && recordedValues(captured, secrets),
      },
    };
  };
  return {
    ...trace,
    compose: redactConfig(trace.compose, secrets),
    actions: trace.actions.map(redactRecord),
    history: {
      ...trace.history,
      profile: redactProfile(trace.history.profile, secrets),
      events: trace.history.events.map((event) => redactEvent(event, secrets)),
    },
    final_state: recordedValues(trace.final_state, secrets),
    failure: trace.failure && {
      ...trace.failure,
      evidence: trace.failure.evidence.map((line) => secrets.maskQuoted(line)),
    },
  };
}

function redactEvent(event: HistoryEvent, secrets: Secrets): HistoryEvent {
  const masked = <T extends { evidence: string[] }>(part: T): T => ({
    ...part,
    evidence: part.evidence.map((line) => secrets.maskQuoted(line)),
  });
  if (event.type === "error") return masked({ ...event, message: secrets.maskQuoted(event.message) });
  if (event.type === "readiness") return { ...event, unready: event.unready && masked(event.unready) };
  if (event.type === "gave-up") return { ...event, hints: event.hints.map((line) => secrets.maskQuoted(line)) };
  if (event.type !== "operation") return event;
  const { mismatch, fields } = event;
  return {
    ...event,
    ...maskedUnder(["excerpt", "open_body"], event, secrets),
    mismatch: mismatch && masked(mismatch),
    // An answer may have a secret for a key.
    fields:
      fields && Object.fromEntries(Object.entries(fields).map(([path, hash]) => [secrets.maskQuoted(path), hash])),
  };
}

function redactProfile(profile: Profile, secrets: Secrets): Profile {
  const masked = (paths: string[]): string[] => paths.map((path) => secrets.maskQuoted(path));
  const fields = Object.entries(profile.fields).map(
    ([name, { stable, own, derived }]) =>
      [name, { stable: masked(stable), own: masked(own), derived: masked(derived) }] as const,
  );
  return { ...profile, fields: Object.fromEntries(fields) };
}

/** The config as a trace may hold it. */
export function redactConfig(config: Config, secrets: Secrets): Config {
  const redact = <T>(value: T): T => secrets.maskValues(redactFields(value));
  const redactAll = (requests: Request[]): Request[] =>
    requests.map((request) => ({ ...request, ...redact(templatesOf(request)) }));
  const redactScenario = (scenario: Scenario): Scenario => {
    // `structuredClone` cannot copy an exact number.
    const copy = mapLeaves(scenario as unknown as Json, (leaf) => leaf) as unknown as Scenario;
    const requests = ownRequests(copy);
    for (const request of requests) Object.assign(request, redact(templatesOf(request)));
    for (const part of [...callsOf(copy), ...requests.map(({ tolerance }) => tolerance), copy.load])
      if (part) Object.assign(part, maskedUnder(SCENARIO_TEXT_KEYS, part, secrets));
    return copy;
  };
  return {
    ...config,
    base_url: config.base_url && maskedAddress(config.base_url, secrets),
    health_path: secrets.mask(config.health_path),
    scenarios: config.scenarios.map(redactScenario),
    initial_state: redact(config.initial_state),
    setup: redactAll(config.setup),
    requests: redactAll(config.requests),
    checks: redactAll(config.checks),
  };
}

/** A port, and a host that is this machine or a service, are our own names and numbers. */
export function maskedAddress(url: string, secrets: Secrets): string {
  const [scheme, host, port, path] = addressParts(url) ?? ["", "", "", url];
  return scheme + (isPlainHost(host) ? host : secrets.mask(host)) + port + secrets.mask(path);
}

/** Just those keys, masked. The others hold our own names and numbers. */
function maskedUnder(keys: string[], part: object, secrets: Secrets): object {
  return secrets.maskValues(Object.fromEntries(Object.entries(part).filter(([key]) => keys.includes(key))));
}

export function redactActivities(activities: ActivityReport[], secrets: Secrets): ActivityReport[] {
  return activities.map((activity) => ({ ...activity, error: activity.error && secrets.maskQuoted(activity.error) }));
}

export function redactLogs(logs: ServiceLog[], secrets: Secrets): ServiceLog[] {
  return logs
    .filter(({ lines }) => lines.length > 0)
    .map(({ service, lines }) => ({ service, lines: secrets.mask(lines.join("\n")).split("\n") }));
}
