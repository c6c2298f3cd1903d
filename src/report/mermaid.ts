import type { LinkMap } from "./link-map.ts";
import { type Mark, MARKS, marksAmong } from "./marks.ts";
import { clip, oneLine } from "./plain.ts";

// Mermaid refuses more than 50,000 characters. With names this short, the largest map is well inside that.
const MOST_NAME_CHARS = 36;

/** Strokes only: GitHub picks the fill and the text for its light or dark theme. */
const STROKES: Record<Mark, string> = {
  finding: "stroke:#e5484d,stroke-width:3px",
  weakness: "stroke:#bf8700,stroke-width:2px",
  unconfirmed: "stroke:#bf8700,stroke-width:1px",
  accepted: "stroke:#8b949e,stroke-width:1px",
  passed: "stroke:#2da44e,stroke-width:1px",
  untested: "stroke:#8b949e,stroke-dasharray:3 3",
  client: "stroke:#8b949e,stroke-width:1px",
  not_intercepted: "stroke:#8b949e,stroke-dasharray:3 3",
};

/** The source of a flowchart. Ids are ours, and the stack's names appear only as labels. */
export function mermaidMap({ services, links }: LinkMap): string {
  const ids = new Map(services.map(({ name }, index) => [name, `s${index}`]));
  const having = (items: { mark: Mark }[], mark: Mark): number[] =>
    items.flatMap((item, index) => (item.mark === mark ? [index] : []));
  const lines = [
    ...services.map(({ name, mark }) => `${ids.get(name)}(${label(mark, name)})`),
    ...links.map(({ from, to, port, mark }) => `${ids.get(from)} -->|${label(mark, port)}| ${ids.get(to)}`),
    ...marksAmong(services).flatMap((mark) => [
      `classDef ${mark} ${STROKES[mark]}`,
      `class ${having(services, mark)
        .map((index) => `s${index}`)
        .join()} ${mark}`,
    ]),
    ...marksAmong(links).map((mark) => `linkStyle ${having(links, mark).join()} ${STROKES[mark]}`),
  ];
  return ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n");
}

/** A label may hold Markdown, HTML, icons and formulas. A character that is written as its number starts none of them. */
function label(mark: Mark, text: string): string {
  const spelt = clip(oneLine(text), MOST_NAME_CHARS).replace(/[^A-Za-z\d-]/gu, (char) => `#${char.codePointAt(0)};`);
  return `"${MARKS[mark].sign} ${spelt}"`;
}
