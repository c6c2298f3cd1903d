// Where the config's requests go, and whether the stack has a port there.
import type { Config, Request } from "../core/config.ts";
import { allowsHost } from "../core/hosts.ts";
import { findPort, portOf } from "../core/ports.ts";
import type { Scenario } from "../core/scenario.ts";
import { ownRequests } from "../core/scenario-calls.ts";
import { isLoopback } from "../core/subnet.ts";
import { allRequests } from "../core/workload.ts";
import type { ComposeModel } from "../stack/docker/compose-model.ts";
import { frontCandidates, publishedPorts, withExposedPorts, withPortFor } from "../stack/docker/published.ts";

/** The model, publishing the ports that the requests need and that the user's own file does not. */
export function withAddresses(config: Config, given: ComposeModel): ComposeModel {
  const origins = [config.base_url ?? "", ...requestsSent(config).map(({ path }) => path)]
    .flatMap((address) => /^https?:\/\/[^/?#]+/i.exec(address) ?? [])
    .filter((origin) => URL.canParse(origin))
    .map((origin) => new URL(origin));
  const isOutside = ({ hostname }: URL): boolean =>
    hostname.includes(".") && !isLoopback(hostname) && allowsHost(config.allow_hosts, hostname);
  const model = origins
    .filter((url) => !isOutside(url))
    .reduce((widened, url) => withPortFor(widened, url.hostname, portOf(url)), given);
  const lacksFront = config.base_url ? addressRefusals(config, model).length > 0 : needsBaseUrl(config);
  return lacksFront && frontCandidates(model).length === 0 ? withExposedPorts(model) : model;
}

/** A command on the host may call `$CHAOS_BASE_URL`. */
export function needsFront(config: Config): boolean {
  return requestsSent(config).some(({ service }) => service === undefined);
}

export function addressRefusals(config: Config, model: ComposeModel): string[] {
  const ports = publishedPorts(model);
  const listed = ports.map(({ service, port, hostPort = port }) => `${hostPort} (${service})`).join(", ") || "none";
  const byName = "A port that is not published can be called by its service's name, as http://SERVICE:PORT.";
  if (config.base_url) {
    const url = new URL(config.base_url);
    if (findPort(ports, url) || allowsHost(config.allow_hosts, url.hostname)) return [];
    return [`base_url: the stack does not publish port ${portOf(url)}. Published ports: ${listed}. ${byName}`];
  }
  if (!needsBaseUrl(config) || frontCandidates(model).length > 0) return [];
  return [`No published or exposed port looks like HTTP (published: ${listed}). Set base_url. ${byName}`];
}

/** None is set, and some request has only a path. */
function needsBaseUrl(config: Config): boolean {
  return !config.base_url && requestsSent(config).some(({ run, path }) => run === undefined && !/^https?:/i.test(path));
}

/** An optional probe that has nowhere to go is left out. */
function requestsSent(config: Config): Request[] {
  const ownOf = (scenario: Scenario): Request[] =>
    ownRequests({ ...scenario, probes: scenario.probes.filter(({ optional }) => !optional) });
  return [...allRequests(config), ...config.scenarios.flatMap(ownOf)];
}
