import { capitalised, counted } from "../phrases.ts";
import { clip } from "../plain.ts";
import { type Content, h, type Html } from "./element.ts";
import { fold, percent, table } from "./parts.ts";
import { type LatencyScale, latencyScale, type TimeScale, timeScale } from "./scales.ts";
import {
  formatMs,
  formatRange,
  formatSeconds,
  isFailure,
  type Point,
  type Series,
  type TimeSpan,
  type DrawnTimeline,
} from "./timeline.ts";

// Across, everything is placed in percent, and down, in pixels. So a chart fits any width, and its text never shrinks.

const MOST = { series: 8, faults: 6, spans: 100, runs: 100, nameChars: 120 };
const HEIGHT = { head: 36, bar: 22, series: 68, loneSeries: 112, failures: 16 };
const PAD = 12;
const TICK_HEIGHT = 19;
/** Of the marks that would cover each other, one is drawn. */
const COLUMNS = 240;

const DOT = "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
const CROSS = "M-3.5-3.5l7 7M3.5-3.5l-7 7";
const OUTCOMES: Record<Point["outcome"], { word: string; path: string }> = {
  ok: { word: "as expected", path: DOT },
  not_yet: { word: "not yet, so asked again", path: DOT },
  wrong: { word: "wrong answer", path: "M0-4.4L4.2 3.2H-4.2Z" },
  error: { word: "server error", path: "M-3.2-3.2h6.4v6.4h-6.4Z" },
  no_answer: { word: "no answer", path: CROSS },
  failed: { word: "failed", path: CROSS },
};
const MOMENT_PATHS = { recovery: "M-5 0l3.5 4L5-4.5", failure: "M-4.5-4.5l9 9M4.5-4.5l-9 9" };

/** Neighbouring points of one series that ended alike. */
type PointRun = [Point, ...Point[]];

/** The shapes that every chart on the page refers to. */
export function chartShapes(): Html {
  const shapes = [...Object.entries(OUTCOMES).map(([name, { path }]) => [name, path]), ...Object.entries(MOMENT_PATHS)];
  const hatch = { id: "hatch", width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
  return h(
    "svg.shapes",
    { "aria-hidden": "true" },
    h(
      "defs",
      shapes.map(([name, d]) => h("path", { id: `shape-${name}`, d })),
      h("pattern", hatch, h("rect", { width: 7, height: 7 }), h("path", { d: "M1 0v7" })),
    ),
  );
}

/** One row for each fault, request and turning point, on one time axis, and the same samples as a table. */
export function chart(timeline: DrawnTimeline): Html {
  const { faults, moments } = timeline;
  const series = mostTelling(timeline.series);
  const [time, latency] = [timeScale(timeline.stretches), latencyScale(series)];
  const backdrop = [
    time.places.slice(1).map(({ from }) => upright("border", from)),
    bars("window", merged(faults.flatMap(({ spans }) => spans)), time, { height: "100%" }),
    moments.map(({ atS, kind }) => upright(kind, time.at(atS))),
  ];
  const row = (kind: string, label: Content, height: number, content: Content): Html =>
    h(`div.row.${kind}`, h("div.name", label), h("svg", { height, "aria-hidden": "true" }, backdrop, content));

  const faultRows = faults
    .slice(0, MOST.faults)
    .map(({ name, spans }) =>
      row("slim.fault", clip(name, MOST.nameChars), HEIGHT.bar, bars("bar", spans, time, { y: 7, height: 8, rx: 2 })),
    );
  const seriesRows = series.map((one) => {
    const plotHeight = series.length > 2 ? HEIGHT.series : HEIGHT.loneSeries;
    const height = plotHeight + (one.points.some(({ ms }) => ms === null) ? HEIGHT.failures : 0);
    return row("plot", seriesLabel(one), height, plot(one, time, latency, plotHeight));
  });
  const momentRows = moments.map(({ atS, kind, name }) =>
    row(
      "slim",
      h(`strong.${kind}`, clip(name, MOST.nameChars)),
      HEIGHT.bar,
      shape(kind, percent(time.at(atS)), HEIGHT.bar / 2),
    ),
  );
  const leftOut = (count: number, what: string): string[] =>
    count > 0 ? [`Not drawn: ${counted(count, `more ${what}`)}.`] : [];
  const notes = [
    ...(series.length > 0 ? ["Height is latency, on a log scale."] : []),
    ...(time.isEven ? [] : ["Short stretches are drawn wider than they were."]),
    ...leftOut(faults.length - MOST.faults, "fault"),
    ...leftOut(timeline.series.length - series.length, "request"),
    ...timeline.notes,
  ];
  return h(
    "figure.chart",
    h("div.row.head", h("div.name"), h("svg", { height: HEIGHT.head }, stretchHeads(timeline, time))),
    faultRows,
    seriesRows,
    momentRows,
    h("figcaption", key(series, faults.length > 0), h("p.note", notes.join(" "))),
    series.length > 0 && fold("The samples as a table", sampleTable(timeline, series)),
  );
}

/** What failed comes before what did not, if not all fit. */
function mostTelling(series: Series[]): Series[] {
  const isWell = ({ points }: Series): number => Number(!points.some(isFailure));
  const kept = new Set(series.toSorted((a, b) => isWell(a) - isWell(b)).slice(0, MOST.series));
  return series.filter((one) => kept.has(one));
}

function seriesLabel({ name, points, usual }: Series): Content {
  const failed = countOf(points.filter(isFailure));
  const all = counted(countOf(points), "sample");
  const tally = failed === 0 ? `${all}, none failed` : h("span.failure", `${failed} of ${all} failed`);
  return [h("strong", clip(name, MOST.nameChars)), h("small", tally), h("small", usual)];
}

function stretchHeads({ stretches }: DrawnTimeline, time: TimeScale): Content {
  return stretches.map(({ name, fromS, toS }, index) => {
    const { from, to } = time.places[index]!;
    // An inner svg clips its text to the stretch.
    return h(
      "svg.stretch",
      { x: percent(from), width: percent(to - from) },
      upright("border", 0),
      h("text.title", { x: 5, y: 14 }, name),
      h("text", { x: 5, y: 29 }, formatSeconds(toS - fromS)),
    );
  });
}

function plot({ points, band }: Series, time: TimeScale, latency: LatencyScale, height: number): Content {
  const yOf = (ms: number | null): number =>
    ms === null ? height + HEIGHT.failures / 2 - 2 : Math.round(height - PAD - latency.at(ms) * (height - 2 * PAD));
  const every = Math.ceil(((latency.ticks.length - 1) * TICK_HEIGHT) / (height - 2 * PAD));
  const grid = latency.ticks.map((ms, index) => [
    h("line.grid", { x2: "100%", y1: yOf(ms), y2: yOf(ms) }),
    index % every === 0 && h("text.tick", { x: -8, y: yOf(ms) + 3 }, formatMs(ms)),
  ]);
  const taken = new Set<string>();
  const mark = ({ atS, ms, outcome }: Point, index: number): Content => {
    const [from, to, y] = [time.at(atS), time.at(atS + (ms ?? 0) / 1000), yOf(ms)];
    const cell = `${outcome} ${Math.round(from * COLUMNS)} ${y >> 1}`;
    if (taken.has(cell)) return undefined;
    taken.add(cell);
    // A request that waited is drawn for as long as it did, unless the next would be hidden under it.
    const isAlone = to <= time.at(points[index + 1]?.atS ?? Infinity) + 1 / COLUMNS;
    const wait =
      isAlone &&
      (to - from) * COLUMNS > 3 &&
      h(`line.wait.${outcome}`, { x1: percent(from), x2: percent(to), y1: y, y2: y });
    return [wait, shape(outcome, percent(from), y)];
  };
  return [
    grid,
    points.some(({ ms }) => ms === null) && h("text.tick", { x: -8, y: yOf(null) + 3 }, "failed"),
    band && h("rect.band", { width: "100%", y: yOf(band.highMs) - 1, height: yOf(band.lowMs) - yOf(band.highMs) + 2 }),
    points.map(mark),
  ];
}

function key(series: Series[], hasFault: boolean): Html {
  const present = new Set(series.flatMap(({ points }) => points.map(({ outcome }) => outcome)));
  const entry = (picture: Html, word: string): Html =>
    h("li", h("svg", { width: 16, height: 12, "aria-hidden": "true" }, picture), word);
  return h(
    "ul.legend",
    [...present].map((outcome) => entry(shape(outcome, 8, 6), OUTCOMES[outcome].word)),
    series.some(({ band }) => band) && entry(h("rect.band", { y: 3, width: 16, height: 6 }), "baseline"),
    hasFault && entry(h("rect.window", { width: 16, height: 12 }), "fault in place"),
  );
}

function sampleTable({ stretches }: DrawnTimeline, series: Series[]): Content {
  const stretchOf = ({ atS }: Point): string => (stretches.findLast(({ fromS }) => fromS <= atS) ?? stretches[0]!).name;
  const runs = series
    .flatMap(({ name, points }) => runsOf(points, stretchOf).map((run) => ({ name, run })))
    .toSorted((a, b) => a.run[0].atS - b.run[0].atS);
  const rows = runs.slice(0, MOST.runs).map(({ name, run }) => {
    const [first] = run;
    const latencies = run.flatMap(({ ms }) => ms ?? []).toSorted((a, b) => a - b);
    return [
      name,
      `${stretchOf(first)}, at ${(first.atS - stretches[0]!.fromS).toFixed(2)}s`,
      countOf(run),
      capitalised(OUTCOMES[first.outcome].word) + (first.status === undefined ? "" : ` (${first.status})`),
      latencies.length > 0 && formatRange(latencies[0]!, latencies.at(-1)!),
    ];
  });
  return [
    table("Samples", ["Request", "From", "Times", "Outcome", "Latency"], rows),
    runs.length > MOST.runs && h("p.note", `${runs.length - MOST.runs} later rows are left out.`),
  ];
}

function runsOf(points: Point[], stretchOf: (point: Point) => string): PointRun[] {
  const runs: PointRun[] = [];
  for (const point of points) {
    const [run, first] = [runs.at(-1), runs.at(-1)?.[0]];
    if (
      run &&
      first?.outcome === point.outcome &&
      first.status === point.status &&
      stretchOf(first) === stretchOf(point)
    )
      run.push(point);
    else runs.push([point]);
  }
  return runs;
}

function countOf(points: Point[]): number {
  return points.reduce((sum, { count }) => sum + count, 0);
}

/** Overlapping spans become one. */
function merged(spans: TimeSpan[]): TimeSpan[] {
  const apart: TimeSpan[] = [];
  for (const { fromS, toS } of spans.toSorted((a, b) => a.fromS - b.fromS)) {
    const last = apart.at(-1);
    if (last && fromS <= last.toS) last.toS = Math.max(last.toS, toS);
    else apart.push({ fromS, toS });
  }
  return apart;
}

/** The last spans are the ones that led to the end. */
function bars(kind: string, spans: TimeSpan[], time: TimeScale, rest: Record<string, string | number>): Content {
  return spans.slice(-MOST.spans).map(({ fromS, toS }) => {
    const [from, to] = [time.at(fromS), time.at(toS)];
    return h(`rect.${kind}`, { x: percent(from), width: percent(Math.max(to - from, 1 / COLUMNS)), ...rest });
  });
}

function upright(kind: string, share: number): Html {
  return h(`line.upright.${kind}`, { x1: percent(share), x2: percent(share), y2: "100%" });
}

function shape(kind: string, x: string | number, y: number): Html {
  return h(`use.${kind}`, { href: `#shape-${kind}`, x, y });
}
