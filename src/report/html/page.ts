import { createHash } from "node:crypto";
import type { Result } from "../../core/result.ts";
import { asides, fixedAsides, unmatchedAsides } from "../asides.ts";
import { linkMap } from "../link-map.ts";
import { scoreFigure } from "../phrases.ts";
import { Anchors } from "./anchors.ts";
import { errorCard, failureSections, type TraceSource } from "./cards.ts";
import { chartShapes } from "./chart.ts";
import { type Content, h, type Html } from "./element.ts";
import { largeMapSections, overview, verdict } from "./overview.ts";
import { bullets, fileLink, type PageSection } from "./parts.ts";
import { scenarioSections } from "./scenarios.ts";
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";
import { historySections } from "./trend.ts";
import { trialSections } from "./trials.ts";

/** report.html: one file that loads nothing, and reads whole without its script. */
export function resultHtml(result: Result, traceAt: TraceSource): string {
  const anchors = new Anchors(result);
  const map = linkMap(result);
  const sections = [
    ...failureSections(result, anchors, traceAt),
    ...scenarioSections(result, anchors),
    ...largeMapSections(map, anchors),
    ...historySections(result),
    ...asideSections(result),
    ...trialSections(result, anchors),
  ];
  return document(result, [
    chartShapes(),
    verdict(result),
    sections.length > 0 &&
      h(
        "nav",
        { "aria-label": "Sections" },
        sections.map((one) => h("a", { href: `#${idOf(one)}` }, titleOf(one))),
      ),
    h("main", errorCard(result), overview(result, map, anchors), sections.map(section)),
    h("footer.note", "Drawn by chaos-action from ", fileLink("result.json"), " and the traces."),
    h("script", { html: SCRIPT }),
  ]);
}

/** Stands in for the report if drawing it failed. */
export function undrawnHtml(result: Result, problem: string): string {
  const why = `The rest could not be drawn, which is a bug in chaos-action (${problem}). All of it is in `;
  return document(result, [
    h("h1", `Chaos test ${result.status}`),
    h("p", result.reason),
    h("p", why, fileLink("result.json"), "."),
  ]);
}

function document(result: Result, body: Content): string {
  const head = h(
    "head",
    h("meta", { charset: "utf-8" }),
    h("meta", { "http-equiv": "Content-Security-Policy", content: securityPolicy() }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", `Chaos test ${result.status}: ${scoreFigure(result)}`),
    h("style", { html: STYLE }),
  );
  return `<!doctype html>\n${h("html", { lang: "en" }, head, h("body", body)).html}\n`;
}

/** Were foreign text ever to become markup, it could still run nothing, style nothing and load nothing. */
function securityPolicy(): string {
  const only = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  return `default-src 'none'; style-src ${only(STYLE)}; script-src ${only(SCRIPT)}; base-uri 'none'; form-action 'none'`;
}

function asideSections(result: Result): PageSection[] {
  const lists = [...unmatchedAsides(result), ...fixedAsides(result), ...asides(result)].map(
    ({ title, items, advice }) => [
      h("h3", title),
      bullets(items.map(({ name, text }) => [name !== undefined && [h("code", name), " "], text])),
      advice && h("p", advice),
    ],
  );
  return lists.length === 0 ? [] : [{ title: "Notes", body: h("div.panel", lists) }];
}

function section(one: PageSection): Html {
  return h("section", { id: idOf(one) }, h("h2", titleOf(one)), one.about && h("p.note", one.about), one.body);
}

function idOf({ title }: PageSection): string {
  return title.toLowerCase();
}

function titleOf({ title, count }: PageSection): Content {
  return [title, count !== undefined && [" ", h("span.count", count)]];
}
