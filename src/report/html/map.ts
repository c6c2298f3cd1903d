import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { leftOutPhrase, type LinkMap } from "../link-map.js";
import { gravity, type Mark, MARKS, marksAmong } from "../marks.js";
import { clip, oneLine } from "../plain.js";
import type { Anchors } from "./anchors.js";
import { type Content, h, type Html } from "./element.js";
import { legend, scroller } from "./parts.js";

/** A few services read best from the top down, and fit a phone. Many are laid out sideways, and grow down the page. */
const MOST_SERVICES_UPRIGHT = 9;
const MOST_NAME_CHARS = 28;
/** Labels are set in a fixed-width font, so their width is known without a browser. */
const BOX = {
  service: { charWidth: 7.9, padding: 24, height: 34, radius: 7 },
  port: { charWidth: 6.7, padding: 14, height: 20, radius: 10 },
};

type Box = (typeof BOX)[keyof typeof BOX];

export function isSmallMap({ services }: LinkMap): boolean {
  return services.length <= MOST_SERVICES_UPRIGHT;
}

/** Each service and link leads to its trials. */
export function mapFigure(map: LinkMap, anchors: Anchors): Html {
  const { services, links } = map;
  const ids = new Map(services.map(({ name }, index) => [name, `s${index}`]));
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  const spacing = isSmallMap(map)
    ? { rankdir: "TB" as const, nodesep: 22, edgesep: 14, ranksep: 46 }
    : { rankdir: "LR" as const, nodesep: 12, edgesep: 4, ranksep: 56 };
  graph.setGraph({ ...spacing, marginx: 6, marginy: 6 });
  for (const { name, mark } of services) graph.setNode(ids.get(name)!, sizeOf(labelOf(mark, name), BOX.service));
  const edges = links.map((link, index) => ({
    link,
    v: ids.get(link.from)!,
    w: ids.get(link.to)!,
    name: String(index),
  }));
  for (const { link, ...edge } of edges)
    graph.setEdge(edge, { ...sizeOf(labelOf(link.mark, link.port), BOX.port), labelpos: "c" });
  layout(graph);

  const item = (kind: string, { name, mark }: { name: string; mark: Mark }, ends: string, content: Content): Html => {
    const said = `${name}: ${MARKS[mark].word}`;
    // Only trouble is a tab stop, or a large map would be hundreds. The rest is in the list of trials.
    const tabindex = gravity(mark) < gravity("weakness") ? -1 : undefined;
    return h(
      `a.${kind}.${mark}`,
      { href: anchors.targetHref(name), "aria-label": said, "data-ends": ends, tabindex },
      h("title", said),
      content,
    );
  };
  const drawnLinks = edges
    .toSorted((a, b) => gravity(a.link.mark) - gravity(b.link.mark))
    .map(({ link, ...edge }) => {
      const { points = [], ...middle } = graph.edge(edge);
      return item("link", link, `${edge.v} ${edge.w}`, [
        h("path.wire", { d: curve(points) }),
        h("path.arrow", { d: arrow(points) }),
        box(middle, labelOf(link.mark, link.port), BOX.port),
      ]);
    });
  const drawnServices = services.map((service) => {
    const id = ids.get(service.name)!;
    return item("service", service, id, box(graph.node(id), labelOf(service.mark, service.name), BOX.service));
  });
  const [width, height] = [Math.ceil(graph.graph().width!), Math.ceil(graph.graph().height!)];
  const picture = h(
    `svg.map.${isSmallMap(map) ? "small" : "large"}`,
    { width, height, viewBox: `0 0 ${width} ${height}` },
    drawnLinks,
    drawnServices,
  );
  return h(
    "figure",
    scroller("Map of the services and links", picture),
    h("figcaption", legend(marksAmong([...services, ...links])), map.leftOut > 0 && h("p.note", leftOutPhrase(map))),
  );
}

function labelOf(mark: Mark, text: string): string {
  return `${MARKS[mark].sign} ${clip(oneLine(text), MOST_NAME_CHARS)}`;
}

function sizeOf(label: string, { charWidth, padding, height }: Box): { width: number; height: number } {
  return { width: Math.ceil(label.length * charWidth + padding), height };
}

function box({ x = 0, y = 0 }: Partial<Point>, label: string, kind: Box): Content {
  const { width, height } = sizeOf(label, kind);
  return [
    h("rect", { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height, rx: kind.radius }),
    h("text", { x: Math.round(x), y: Math.round(y) }, label),
  ];
}

function pair(x: number, y: number): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** Straight at both ends, and rounded at each bend. */
function curve(points: Point[]): string {
  const halfway = (a: Point, b: Point): string => pair((a.x + b.x) / 2, (a.y + b.y) / 2);
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${pair(point.x, point.y)}`;
    return `L${halfway(before, point)}Q${pair(point.x, point.y)} ${halfway(point, after)}`;
  });
  return steps.join("");
}

function arrow(points: Point[]): string {
  const [before, tip] = points.slice(-2) as [Point, Point];
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const barb = (turn: number): string => pair(tip.x - 10 * Math.cos(angle + turn), tip.y - 10 * Math.sin(angle + turn));
  return `M${pair(tip.x, tip.y)}L${barb(0.42)}L${barb(-0.42)}Z`;
}
