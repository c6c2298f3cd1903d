import { visibleText } from "../plain.ts";

/** Finished HTML. A plain string is always text, so nothing of the app's can become a tag. */
export type Html = { readonly html: string };

/** False and undefined are nothing, which suits `condition && h(...)`. */
export type Content = Html | string | number | false | null | undefined | Content[];

type Attributes = Record<string, string | number | boolean | undefined>;

const VOID_TAGS = ["meta", "br"];

/** An element. `tag` may carry classes, as in `p.note`. The tag and the attributes' names are ours, never foreign. */
export function h(tag: string, ...parts: [Attributes, ...Content[]] | Content[]): Html {
  const [name = "", ...classes] = tag.split(".");
  const [given, content]: [Attributes, unknown[]] = isAttributes(parts[0]) ? [parts[0], parts.slice(1)] : [{}, parts];
  const attributes = Object.entries<Attributes[string]>({ class: classes.join(" ") || undefined, ...given })
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([key, value]) => (value === true ? ` ${key}` : ` ${key}="${escaped(String(value))}"`))
    .join("");
  const rest = VOID_TAGS.includes(name) ? "" : `${htmlOf(content as Content[])}</${name}>`;
  return { html: `<${name}${attributes}>${rest}` };
}

function isAttributes(part: Attributes | Content): part is Attributes {
  return typeof part === "object" && part !== null && !Array.isArray(part) && !("html" in part);
}

function htmlOf(content: Content): string {
  if (Array.isArray(content)) return content.map(htmlOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return typeof content === "object" ? content.html : escaped(String(content));
}

function escaped(text: string): string {
  return visibleText(text).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
