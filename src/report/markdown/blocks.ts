// Each block is whole Markdown, so a page can lose any of them and leave nothing open.

/** How many items each list may show, and how many of those come with their evidence. */
export type Room = { items: number; detailed: number };

export function page(blocks: string[]): string {
  return blocks.map((block) => `${block}\n`).join("\n");
}

/** `summary` is HTML, so it never holds foreign text. With nothing to hold there is no fold. */
export function fold(summary: string, blocks: string[]): string[] {
  return blocks.length === 0 ? [] : [[`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n")];
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Draws as many of the items as there is room for, and counts the rest. */
export function fitted<Item>(items: Item[], room: Room, draw: (shown: Item[]) => string | string[]): string[] {
  const shown = items.slice(0, room.items);
  const rest = items.length - shown.length;
  return [shown.length > 0 ? draw(shown) : [], rest > 0 ? `${rest} more in \`result.json\`.` : []].flat();
}
