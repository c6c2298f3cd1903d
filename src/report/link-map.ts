import { EDGE } from "../core/link-pattern.ts";
import type { Result } from "../core/result.ts";
import { linkEnds, linkName } from "../core/target.ts";
import { type Mark, MARK_OF_OUTCOME, gravity } from "./marks.ts";
import { SCENARIO_MARKS } from "./scenario-marks.ts";

export type MapService = { name: string; mark: Mark };
/** `name` is the link's, as a target. `port` is for show: `5432`, or `53/udp`. */
export type MapLink = { name: string; from: string; to: string; port: string; mark: Mark };

export type LinkMap = { services: MapService[]; links: MapLink[]; leftOut: number };

export const MAP_KEY = "A mark tells what came of the faults on that service or link.";

/** Past these, a drawing is slow to lay out and too dense to read. */
export const MOST_MAP = { services: 100, links: 200 };

/** The stack's services and links, each with the gravest thing that a fault on it showed. Past the limits, the gravest stay. */
export function linkMap(result: Result): LinkMap {
  const marks = targetMarks(result);
  const markOf = (name: string): Mark => marks.get(name) ?? (name === EDGE ? "client" : "untested");
  // The edge is no link between services, so it is drawn only where a scenario has put a fault on it.
  const edges = [...marks.keys()].flatMap((name) => linkEnds(name) ?? []).filter(({ from }) => from === EDGE);
  const between = new Set(result.links.map(linkName));
  const known = [
    ...edges.filter((edge) => !between.has(linkName(edge))).map((edge) => ({ ...edge, intercepted: true })),
    ...result.links,
  ];
  const allLinks = known.map((link): MapLink => {
    const name = linkName(link);
    const port = name.slice(name.lastIndexOf(":") + 1);
    return { name, from: link.from, to: link.to, port, mark: link.intercepted ? markOf(name) : "not_intercepted" };
  });
  // Every service gets core trials, so these name the ones that have no link.
  const unlinked = result.trial_reports.filter(({ tier, target }) => tier === "core" && !linkEnds(target));
  const names = new Set([...allLinks.flatMap(({ from, to }) => [from, to]), ...unlinked.map(({ target }) => target)]);
  const allServices = [...names].map((name): MapService => ({ name, mark: markOf(name) }));

  const gravestFirst = [
    ...allServices.map(({ name, mark }) => ({ mark, ends: [name], link: undefined })),
    ...allLinks.map((link) => ({ mark: link.mark, ends: [link.from, link.to], link })),
  ].toSorted((a, b) => gravity(b.mark) - gravity(a.mark));
  const [keptNames, keptLinks] = [new Set<string>(), new Set<MapLink>()];
  for (const { ends, link } of gravestFirst) {
    const added = ends.filter((name) => !keptNames.has(name));
    if (keptNames.size + added.length > MOST_MAP.services) continue;
    if (link && keptLinks.size === MOST_MAP.links) continue;
    for (const name of added) keptNames.add(name);
    if (link) keptLinks.add(link);
  }
  const services = allServices.filter(({ name }) => keptNames.has(name));
  const links = allLinks.filter((link) => keptLinks.has(link));
  return { services, links, leftOut: gravestFirst.length - services.length - links.length };
}

export function leftOutPhrase({ leftOut }: LinkMap): string {
  return `The map keeps the gravest services and links, and leaves out ${leftOut} more.`;
}

/** A walk has no single target, so what it found is known only from the finding. */
function targetMarks({ trial_reports, findings, weaknesses, scenarios }: Result): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  const note = (target: string, mark: Mark): void => {
    const known = marks.get(target);
    if (!known || gravity(mark) > gravity(known)) marks.set(target, mark);
  };
  const ofScenarios = new Set(scenarios.map(({ trial }) => trial));
  for (const { id, target, outcome } of trial_reports) if (!ofScenarios.has(id)) note(target, MARK_OF_OUTCOME[outcome]);
  for (const { targets } of findings) for (const target of targets) note(target, "finding");
  for (const { targets } of weaknesses) for (const target of targets) note(target, "weakness");
  for (const { outcome, timeline } of scenarios)
    for (const { target, hit } of timeline?.faults ?? []) if (hit) note(target, SCENARIO_MARKS[outcome]);
  return marks;
}
