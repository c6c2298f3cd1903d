import { type Dimension, DIMENSIONS } from "../../core/finding.ts";
import type { Result, Status } from "../../core/result.ts";
import { changePhrase, commitPhrase, timePhrase } from "../history.ts";
import type { LinkMap } from "../link-map.ts";
import type { Mark } from "../marks.ts";
import {
  capitalised,
  DIMENSION_MEANINGS,
  dimensionPercent,
  dimensionTally,
  effortPhrase,
  partialPhrase,
  reachPhrase,
} from "../phrases.ts";
import { scenarioTally } from "../scenario-marks.ts";
import { newFirst } from "../standings.ts";
import type { Anchors } from "./anchors.ts";
import { standingBadge } from "./cards.ts";
import { type Content, h, type Html } from "./element.ts";
import { isSmallMap, mapFigure } from "./map.ts";
import { type PageSection, percent, sign } from "./parts.ts";

const STATUS_MARKS: Record<Status, Mark> = { passed: "passed", failed: "finding", inconclusive: "unconfirmed" };
const MOST_HEADLINES = 9;

export function verdict(result: Result): Html {
  const { status, reason, score, commit, started_at } = result;
  const [change, partial] = [changePhrase(result), partialPhrase(result)];
  const origin = [timePhrase(started_at), ...(commit ? [`commit ${commitPhrase(commit)}`] : []), effortPhrase(result)];
  return h(
    "header",
    h(
      "div.verdict",
      h(
        "div",
        h("h1", sign(STATUS_MARKS[status]), `Chaos test ${status}`),
        h("p.reason", reason),
        h("p.note", origin.join(" · ")),
      ),
      h(
        "div.score",
        h("p.figure", score === null ? "No score" : [score, h("small", "/5")]),
        [partial, change].map((phrase) => phrase && h("p", capitalised(phrase))),
        h("p.note", capitalised(reachPhrase(result))),
      ),
    ),
    result.trials.run > 0 &&
      h(
        "ul.dimensions",
        DIMENSIONS.map((name) => tile(name, result)),
      ),
  );
}

/** What was found, and beside it the map, if that is small enough. */
export function overview(result: Result, map: LinkMap, anchors: Anchors): Content {
  if (result.trials.run === 0) return undefined;
  return h(
    "div.overview",
    h("section.panel", h("h2", "What was found"), headlines(result, anchors), scenarioLine(result)),
    map.services.length > 0 &&
      isSmallMap(map) &&
      h("section.panel", h("h2", "Services and links"), mapFigure(map, anchors)),
  );
}

export function largeMapSections(map: LinkMap, anchors: Anchors): PageSection[] {
  return isSmallMap(map) ? [] : [{ title: "Map", body: h("div.panel", mapFigure(map, anchors)) }];
}

function tile(name: Dimension, { dimensions }: Result): Html {
  const dimension = dimensions[name];
  const { score, findings } = dimension;
  const mark: Mark = score === null ? "untested" : findings > 0 ? "finding" : score < 1 ? "weakness" : "passed";
  return h(
    `li.${mark}`,
    h("p.title", h("code", name), h("strong", sign(mark), dimensionPercent(dimension))),
    h("svg.meter", { height: 6, "aria-hidden": "true" }, h("rect", { width: percent(score ?? 0), height: 6 })),
    h("p", dimensionTally(dimension) || "No trial gave evidence"),
    h("p.note", capitalised(DIMENSION_MEANINGS[name])),
  );
}

function headlines(result: Result, anchors: Anchors): Content {
  const { weaknesses, unconfirmed, history } = result;
  const linked = (mark: Mark, item: { fingerprint: string; title: string }, extra?: Content): Html =>
    h("li", sign(mark), h("p", extra, h("a", { href: `#${anchors.idOf(item)}` }, item.title)));
  const all = [
    ...newFirst(result).map((finding) => linked("finding", finding, standingBadge(result, finding))),
    ...(history?.fixed ?? []).map(({ title }) =>
      h("li", sign("passed"), h("p", h("span.badge.passed", "Fixed"), title)),
    ),
    ...weaknesses.map((weakness) => linked("weakness", weakness)),
    ...unconfirmed.map((failure) => linked("unconfirmed", failure)),
  ];
  if (all.length === 0) return h("p", "No finding and no weakness, in the trials that ran.");
  return [
    h("ul.headlines", all.slice(0, MOST_HEADLINES)),
    all.length > MOST_HEADLINES && h("p.note", `And ${all.length - MOST_HEADLINES} more below.`),
  ];
}

function scenarioLine({ scenarios }: Result): Content {
  return scenarios.length > 0 && h("p", h("a", { href: "#scenarios" }, scenarioTally(scenarios)));
}
