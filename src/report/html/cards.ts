import type { Finding, Unconfirmed, Weakness } from "../../core/finding.ts";
import type { Result } from "../../core/result.ts";
import type { DrawnTrace } from "../../core/trace.ts";
import { errorFacts, type Fact, findingFacts, weaknessFacts } from "../facts.ts";
import { capitalised, replayPhrase } from "../phrases.ts";
import { newFirst, standingFacts, standingLabel } from "../standings.ts";
import type { Anchors } from "./anchors.ts";
import { chart } from "./chart.ts";
import { type Content, h, type Html } from "./element.ts";
import { badge, card, fileLink, type PageSection } from "./parts.ts";
import { failureTimeline } from "./timeline.ts";

/** Gives a trace by its path in the result. They are asked for one at a time, since each may be large. */
export type TraceSource = (path: string) => DrawnTrace | undefined;

const OPEN_FINDINGS = 5;

export function errorCard(result: Result): Content {
  const { error } = result;
  if (!error) return undefined;
  const head = { badges: badge("weakness", "stopped early"), title: error.message };
  return card({ ...head, isOpen: true }, factList(errorFacts(error), logFiles(result, "error")));
}

export function failureSections(result: Result, anchors: Anchors, traceAt: TraceSource): PageSection[] {
  const failureCard = (failure: Finding | Unconfirmed, badges: Content, facts: Fact[], isOpen: boolean): Html =>
    card(
      {
        id: anchors.idOf(failure),
        badges,
        title: failure.title,
        note: `${capitalised(replayPhrase(failure.replay))} · ${failure.dimension}`,
        isOpen,
      },
      timelineOf(failure, traceAt),
      factList([...facts, ...findingFacts(failure)], [failure.trace, ...logFiles(result, failure.fingerprint)]),
    );
  const weaknessCard = (weakness: Weakness): Html =>
    card(
      { id: anchors.idOf(weakness), badges: badge("weakness"), title: weakness.title },
      factList(weaknessFacts(weakness), []),
    );
  const { findings, weaknesses, unconfirmed } = result;
  return [
    {
      title: "Findings",
      count: findings.length,
      about: "Failures that reproduce on fresh stacks, and go away without the fault.",
      body: newFirst(result).map((finding, index) =>
        failureCard(
          finding,
          [badge("finding"), standingBadge(result, finding)],
          standingFacts(result, finding),
          index < OPEN_FINDINGS,
        ),
      ),
    },
    {
      title: "Weaknesses",
      count: weaknesses.length,
      about: "Bad behaviour while a fault was in place.",
      body: weaknesses.map(weaknessCard),
    },
    {
      title: "Unconfirmed",
      count: unconfirmed.length,
      about: "Failures that are no evidence either way.",
      body: unconfirmed.map((failure) => failureCard(failure, badge("unconfirmed"), [], false)),
    },
  ].filter(({ count }) => count > 0);
}

export function standingBadge(result: Result, finding: Finding): Content {
  const label = standingLabel(result, finding);
  return label && h(label === "New" ? "span.badge.new" : "span.badge", label);
}

function timelineOf({ trace: path }: Finding | Unconfirmed, traceAt: TraceSource): Html {
  const trace = traceAt(path);
  const timeline = trace && failureTimeline(trace);
  return timeline
    ? chart(timeline)
    : h("p.note", `There is no timeline: the trace ${trace ? "holds no samples" : "is missing or damaged"}.`);
}

function logFiles({ log_files }: Result, name: string): string[] {
  return log_files.filter((path) => path.startsWith(`logs/${name}-`));
}

/** The logs go last: they are long, and would push the command out of sight. */
function factList(facts: Fact[], files: string[]): Html {
  const rows = (some: Fact[]): Content =>
    some.map(({ label, lines, form }) => [h("dt", label), h("dd", factBody(lines, form))]);
  return h(
    "dl",
    rows(facts.filter(({ form }) => form !== "log")),
    rows(facts.filter(({ form }) => form === "log")),
    files.length > 0 && [h("dt", "Files"), h("dd.files", files.map(fileLink))],
  );
}

function factBody(lines: string[], form: Fact["form"]): Content {
  if (form === "prose") return lines.map((line) => h("p", line));
  const text = h("pre", lines.join("\n"));
  return form === "log"
    ? text
    : h("div.command", text, h("button", { type: "button", hidden: true, "data-copy": true }, "Copy"));
}
