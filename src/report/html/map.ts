import { leftOutPhrase, type LinkMap, MAP_KEY, type MapLink } from "../link-map.ts";
import { gravity, type Mark, MARKS, marksAmong } from "../marks.ts";
import { clip, oneLine } from "../plain.ts";
import type { Anchors } from "./anchors.ts";
import { type Content, h, type Html } from "./element.ts";
import { layOut, type Size } from "./map-layout.ts";
import { legend, scroller } from "./parts.ts";

/** A few services read best from the top down, and fit a phone. Many are laid out sideways, and grow down the page. */
const MOST_SMALL = { services: 9, links: 16 };
/** A wider map scrolls, since its labels would be too small if it shrank to fit. */
const MOST_SHRUNK_WIDTH = 1500;
const MOST_NAME_CHARS = 28;
/** Labels are set in a fixed-width font, so their width is known without a browser. */
const BOX = {
  service: { charWidth: 7.9, padding: 22, height: 32, radius: 7 },
  port: { charWidth: 6.7, padding: 14, height: 20, radius: 10 },
};

type Box = Size & { text: string; radius: number };

export function isSmallMap({ services, links }: LinkMap): boolean {
  return services.length <= MOST_SMALL.services && links.length <= MOST_SMALL.links;
}

/** Each service and link leads to its trials. */
export function mapFigure(map: LinkMap, anchors: Anchors): Html {
  const { services } = map;
  const isSmall = isSmallMap(map);
  // The gravest are drawn last, and so on top.
  const links = map.links.toSorted((a, b) => gravity(a.mark) - gravity(b.mark));
  const indexes = new Map(services.map(({ name }, index) => [name, index]));
  const isPlain = ({ mark }: MapLink): boolean => !isSmall && (mark === "passed" || mark === "untested");
  const boxes = services.map(({ name, mark }) => boxOf(mark, name, "service"));
  const wires = links.map((link) => ({
    from: indexes.get(link.from)!,
    to: indexes.get(link.to)!,
    label: isPlain(link) ? undefined : boxOf(link.mark, link.port, "port"),
  }));
  const { width, height, ...placed } = layOut(boxes, wires, isSmall ? "down" : "across");

  const item = (kind: string, { name, mark }: { name: string; mark: Mark }, ends: number[], content: Content): Html => {
    const said = `${name}: ${MARKS[mark].word}`;
    // Only trouble is a tab stop, or a large map would be hundreds. The rest is in the list of trials.
    const tabindex = gravity(mark) < gravity("weakness") ? -1 : undefined;
    const attributes = { href: anchors.targetHref(name), "aria-label": said, "data-ends": ends.join(" "), tabindex };
    return h(`a.${kind}.${mark}`, attributes, h("title", said), content);
  };
  const picture = h(
    `svg.map${isSmall ? "" : ".large"}${width > MOST_SHRUNK_WIDTH ? "" : ".shrinks"}`,
    { width, height, viewBox: `0 0 ${width} ${height}` },
    wires.map(({ from, to, label }, index) => {
      const { line, arrow, label: at } = placed.wires[index]!;
      return item(
        "link",
        links[index]!,
        [from, to],
        [h("path.wire", { d: line }), h("path.arrow", { d: arrow }), label && drawn(label, at)],
      );
    }),
    boxes.map((box, index) => item("service", services[index]!, [index], drawn(box, placed.boxes[index]!))),
  );
  const notes = [
    MAP_KEY,
    ...(links.some(isPlain)
      ? ["A link with no label held, or if dashed is untested. Point at a service to see its links."]
      : []),
    ...(map.leftOut > 0 ? [leftOutPhrase(map)] : []),
  ];
  return h(
    "figure",
    scroller("Map of the services and links", picture),
    h(
      "figcaption",
      legend(marksAmong([...services, ...links])),
      notes.map((note) => h("p.note", note)),
    ),
  );
}

function boxOf(mark: Mark, name: string, kind: keyof typeof BOX): Box {
  const { charWidth, padding, height, radius } = BOX[kind];
  const text = `${MARKS[mark].sign} ${clip(oneLine(name), MOST_NAME_CHARS)}`;
  return { text, width: Math.ceil(text.length * charWidth + padding), height, radius };
}

function drawn({ text, width, height, radius }: Box, { x, y }: { x: number; y: number }): Content {
  return [
    h("rect", { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height, rx: radius }),
    h("text", { x: Math.round(x), y: Math.round(y) }, text),
  ];
}
