import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";

export type Size = { width: number; height: number };

/** `from` and `to` are indexes of the boxes. A wire with no label takes less room. */
export type MapEdge = { from: number; to: number; label: Size | undefined };

/** Boxes and labels are given by their centres, and `line` and `arrow` are SVG paths. */
export type MapLayout = Size & { boxes: Point[]; wires: { line: string; arrow: string; label: Point }[] };

const SPACING = {
  down: { rankdir: "TB", nodesep: 26, edgesep: 16, ranksep: 50 },
  across: { rankdir: "LR", nodesep: 8, edgesep: 5, ranksep: 64 },
} as const;
const ARROW = { length: 9, angle: 0.45 };

/** Callers come before their callees, going down or across. */
export function layOut(boxes: Size[], wires: MapEdge[], direction: keyof typeof SPACING): MapLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ ...SPACING[direction], marginx: 6, marginy: 6 });
  for (const [index, size] of boxes.entries()) graph.setNode(`n${index}`, { ...size });
  const edges = wires.map(({ from, to }, index) => ({ v: `n${from}`, w: `n${to}`, name: `e${index}` }));
  for (const [index, edge] of edges.entries()) graph.setEdge(edge, { ...wires[index]!.label, labelpos: "c" });
  layout(graph);

  const centre = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x, y });
  return {
    width: Math.ceil(graph.graph().width!),
    height: Math.ceil(graph.graph().height!),
    boxes: boxes.map((_, index) => centre(graph.node(`n${index}`))),
    wires: edges.map((edge) => {
      const { points = [], ...label } = graph.edge(edge);
      const [from, to] = [graph.node(edge.v), graph.node(edge.w)];
      const paths = direction === "across" && from !== to ? sideToSide(from, points.slice(1, -1), to) : rounded(points);
      return { ...paths, label: centre(label) };
    }),
  };
}

/** Straight at both ends, and rounded at each bend. */
function rounded(points: Point[]): { line: string; arrow: string } {
  const halfway = (a: Point, b: Point): string => pair((a.x + b.x) / 2, (a.y + b.y) / 2);
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${pair(point.x, point.y)}`;
    return `L${halfway(before, point)}Q${pair(point.x, point.y)} ${halfway(point, after)}`;
  });
  const [before, tip] = points.slice(-2) as [Point, Point];
  return { line: steps.join(""), arrow: arrow(tip, Math.atan2(tip.y - before.y, tip.x - before.x)) };
}

/** In a tall column, a wire that left by the top of its box would run behind the boxes above. */
function sideToSide(from: NodeLabel, bends: Point[], to: NodeLabel): { line: string; arrow: string } {
  const way = Math.sign(to.x! - from.x!);
  const start = { x: from.x! + (way * from.width) / 2, y: from.y! };
  const tip = { x: to.x! - (way * to.width) / 2, y: to.y! };
  const points = [start, ...bends, { x: tip.x - way * ARROW.length, y: tip.y }];
  const steps = points.slice(1).map(({ x, y }, index) => {
    const before = points[index]!;
    return `C${pair((before.x + x) / 2, before.y)} ${pair((before.x + x) / 2, y)} ${pair(x, y)}`;
  });
  return { line: `M${pair(start.x, start.y)}${steps.join("")}`, arrow: arrow(tip, way > 0 ? 0 : Math.PI) };
}

function arrow({ x, y }: Point, heading: number): string {
  const barb = (turn: number): string =>
    pair(x - (ARROW.length + 1) * Math.cos(heading + turn), y - (ARROW.length + 1) * Math.sin(heading + turn));
  return `M${pair(x, y)}L${barb(ARROW.angle)}L${barb(-ARROW.angle)}Z`;
}

function pair(x: number, y: number): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}
