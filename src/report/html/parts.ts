import { type Mark, MARKS } from "../marks.ts";
import { visibleText } from "../plain.ts";
import { type Content, h, type Html } from "./element.ts";

/** A part of the page that the menu links to. */
export type PageSection = { title: string; count?: number; about?: string; body: Content };

export function sign(mark: Mark, shown: string = MARKS[mark].sign): Html {
  return h(`span.sign.${mark}`, { "aria-hidden": "true" }, shown);
}

export function badge(mark: Mark, word: string = MARKS[mark].word): Html {
  return h(`span.badge.${mark}`, sign(mark), word);
}

export function legend(marks: Mark[]): Html {
  return h(
    "ul.legend",
    marks.map((mark) => h("li", sign(mark), MARKS[mark].word)),
  );
}

/** What may be wider than the screen. It takes the focus, so that the arrow keys can scroll it. */
export function scroller(label: string, content: Content): Html {
  return h("div.scroller", { tabindex: 0, role: "group", "aria-label": label }, content);
}

/** The first cell of each row names it. With no rows there is no table. */
export function table(label: string, headings: string[], rows: Content[][]): Content {
  if (rows.length === 0) return undefined;
  const head = h(
    "tr",
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", cell)),
    ),
  );
  return scroller(label, h("table", h("thead", head), h("tbody", body)));
}

type CardHead = { id?: string; badges: Content; title: string; note?: string; isOpen?: boolean };

export function card({ id, badges, title, note, isOpen }: CardHead, ...content: Content[]): Html {
  return h(
    "details.card",
    { id, open: isOpen },
    h("summary", h("h3", badges, title), note && h("span.note", note)),
    h("div", content),
  );
}

/** Leaves out the terms that have nothing to say. */
export function definitions(terms: Record<string, Content>): Content {
  const said = Object.entries(terms).filter(([, content]) => (Array.isArray(content) ? content.length > 0 : content));
  return (
    said.length > 0 &&
    h(
      "dl",
      said.map(([term, content]) => [h("dt", term), h("dd", content)]),
    )
  );
}

export function fold(summary: Content, ...content: Content[]): Html {
  return h("details.fold", h("summary", summary), content);
}

export function bullets(items: Content[]): Content {
  return (
    items.length > 0 &&
    h(
      "ul",
      items.map((item) => h("li", item)),
    )
  );
}

/** A file of the output folder. Whatever the path holds, the link cannot name a scheme or a host. */
export function fileLink(path: string): Html {
  const parts = visibleText(path)
    .split("/")
    .filter((part) => part !== "" && part !== "..");
  return h("a", { href: `./${parts.map(encodeURIComponent).join("/")}` }, path);
}

export function percent(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`;
}
