import { faultNamed, faultNames } from "../../faults/index.ts";
import type { Config, Request } from "../../core/config.ts";
import { captured, Flow } from "../../core/flow.ts";
import { isEdge, isPort, parseLinkPattern, type PublishedPort, UDP_FAULTS } from "../../core/link-pattern.ts";
import { ownRequests, requestOf, textsOf } from "../../core/scenario-calls.ts";
import { type Call, isPhase, type Scenario, type Strike } from "../../core/scenario.ts";
import { suggest } from "../../core/suggest.ts";
import { valuesIn } from "../../core/template.ts";
import { allRequests } from "../../core/workload.ts";
import type { Path, Problem } from "../problems.ts";

const HUB_FAULTS = ["dns", "partition", ...faultNames("exchange")];
const NO_HUB = "needs the hub, which an attached stack does not have. Remove attach, or fault `edge` or a service.";

/** A scenario, and where each of its calls stands in its file. */
export type PlacedScenario = { scenario: Scenario; places: Map<Call, Path> };

export type ComposeOutline = { services: string[]; ports: PublishedPort[] };

/** What is wrong with a scenario, given the rest of the config. */
export function scenarioProblems({ scenario, places }: PlacedScenario, config: Omit<Config, "scenarios">): Problem[] {
  const { probes, baseline, during, method, controls, post } = scenario;
  const problems: Problem[] = [];
  const refuse = (call: Call, key: Path, message: string): unknown =>
    problems.push({ path: [...(places.get(call) ?? []), ...key], message });

  const known = new Set([
    ...Object.keys(config.initial_state),
    ...[...allRequests(config), ...ownRequests(scenario)].flatMap(captured),
  ]);
  for (const call of places.keys()) {
    const needed = [...(requestOf(call, config)?.requires ?? []), ...valuesIn(textsOf(call))];
    for (const name of new Set(needed.filter((value) => !known.has(value))))
      refuse(
        call,
        [],
        `nothing captures "${name}". ${suggest(name, [...known], "Values")} To send the braces as they are, write {{${name}}}.`,
      );
  }
  for (const [index, probe] of probes.entries()) {
    if ("request" in probe && typeof probe.request === "string" && requestOf(probe, config)?.repeatable === false)
      refuse(
        probe,
        [],
        `"${probe.request}" is a write, and a probe is sent over and over. Mark it repeatable, or list it under \`during\`.`,
      );
    if (probes.findIndex(({ name }) => name === probe.name) < index)
      refuse(probe, ["name"], `"${probe.name}" is taken. Give each probe its own name.`);
    const { method: rule, tolerance_lower = 0, tolerance_upper = -1 } = { ...baseline, ...probe.band };
    if (rule === "static" && tolerance_upper < tolerance_lower)
      problems.push({
        path: probe.band.method ? [...places.get(probe)!, "band"] : ["baseline"],
        message: `the method static needs a tolerance_upper for "${probe.name}", in milliseconds, and no lower than tolerance_lower.`,
      });
  }
  for (const expectation of [...during, ...method.flatMap((step) => (isPhase(step) ? step.during : []))]) {
    const isHttp = "request" in expectation && requestOf(expectation, config)?.run === undefined;
    if (!isHttp && (expectation.whole_body || expectation.echo_headers.length > 0))
      refuse(
        expectation,
        [expectation.whole_body ? "whole_body" : "echo_headers"],
        "this is for an HTTP call. Remove it.",
      );
  }
  for (const call of expectedTwice(scenario, config))
    refuse(
      call,
      [],
      `"${call.name}" works only once, and is expected to succeed in several phases. Put it under the \`during\` of one.`,
    );
  for (const control of controls.filter(({ before, after }) => before.length + after.length === 0))
    refuse(control, [], "it never runs. Add `before` or `after`, as in `before: [method]`.");
  if (post.recovers_within !== undefined && probes.length === 0)
    problems.push({
      path: ["post", "recovers_within"],
      message: "only a probe can measure this. Add one under `probes`.",
    });
  return problems;
}

/** Such as paying one order in two phases. An activity between them may give it a new value to work on. */
function expectedTwice({ method, during }: Scenario, config: Omit<Config, "scenarios">): Set<Call> {
  if (!method.every(isPhase)) return new Set();
  const flow = new Flow(config, Object.keys(config.initial_state));
  const sent = method
    .flatMap((phase) => [...phase.during, ...(phase.targets.length > 0 ? during : [])])
    .filter(({ fails_within }) => fails_within === undefined);
  const requests = sent.map((call) => requestOf(call, config));
  const isRepeat = (request: Request | undefined, index: number): boolean =>
    config.requests.some((named) => named === request && flow.worksOnce(named)) && requests.indexOf(request) < index;
  return new Set(sent.filter((_, index) => isRepeat(requests[index], index)));
}

/** What is wrong with a scenario, given the stack. */
export function targetProblems(
  { scenario, places }: PlacedScenario,
  stack: ComposeOutline,
  isAttached: boolean,
): Problem[] {
  const onCalls = [...places].flatMap(([call, path]) => {
    const [service, port] =
      "tcp" in call ? call.tcp.split(":") : typeof call.request === "string" ? [] : [call.request.service];
    const message = service && (unknownService(service, stack) ?? (port && unpublished(service, Number(port), stack)));
    return message ? [{ path: [...path, port ? "tcp" : "service"], message }] : [];
  });
  const onStrikes = scenario.method.flatMap((step, index) =>
    (isPhase(step) ? step.targets : []).flatMap((strike) => {
      const message = unfitStrike(strike, stack, isAttached);
      return message ? [{ path: ["method", index], message }] : [];
    }),
  );
  return [...onCalls, ...onStrikes];
}

function unfitStrike(strike: Strike, stack: ComposeOutline, isAttached: boolean): string | undefined {
  if ("service" in strike) {
    const unfit = isAttached ? strike.faults.find(({ type }) => faultNamed(type)!.needs.length > 0) : undefined;
    return unknownService(strike.service, stack) ?? (unfit && `${unfit.type} ${NO_HUB}`);
  }
  const pattern = parseLinkPattern(strike.link)!;
  const { from, to, port, protocol } = pattern;
  const types = strike.faults.map(({ type }) => type);
  if (isEdge(pattern, stack.services)) {
    const unfit = types.find((type) => HUB_FAULTS.includes(type));
    if (unfit) return `${unfit} hits only a link between two services. On the edge, use blackhole or refuse.`;
    if (protocol === "udp") return "the edge carries only TCP.";
    return (to && unknownService(to, stack)) ?? unpublished(to, port, stack);
  }
  if (isAttached) return `a fault on ${strike.link} ${NO_HUB}`;
  if (from === to) return "a service's links to itself cannot be faulted.";
  const unfit = protocol === "udp" && types.find((type) => !UDP_FAULTS.includes(type));
  if (unfit) return `${unfit} needs TCP. A UDP link takes ${UDP_FAULTS.join(", ")}.`;
  return unknownService(from, stack) ?? unknownService(to!, stack);
}

export function unknownService(name: string, { services }: Pick<ComposeOutline, "services">): string | undefined {
  return services.includes(name)
    ? undefined
    : `"${name}" is not a service of the stack. ${suggest(name, services, "Services")}`;
}

function unpublished(
  service: string | undefined,
  port: number | undefined,
  { ports }: ComposeOutline,
): string | undefined {
  if (ports.some((entry) => isPort(entry, service, port))) return undefined;
  const listed = ports.map((entry) => `${entry.service}:${entry.port}`).join(", ") || "none";
  return `${service ?? "the stack"} does not publish ${port ? `port ${port}` : "a port"}, so our client cannot reach it. Published ports: ${listed}.`;
}
