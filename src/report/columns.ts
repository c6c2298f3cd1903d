import type { Fact } from "./facts.ts";

export const PAGE_COLUMNS = 100;
const LABEL_COLUMNS = 10;
const INDENT = "  ";

/** `lead`, then `text` broken at spaces, with later lines hanging under its start. A long word is left whole. */
export function hanging(lead: string, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const line = lines.at(-1);
    if (line !== undefined && lead.length + line.length + 1 + word.length <= PAGE_COLUMNS)
      lines[lines.length - 1] = `${line} ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => (index === 0 ? lead : " ".repeat(lead.length)) + line);
}

/** Labels down the left, and their lines beside them. */
export function factLines(facts: Fact[]): string[] {
  return facts.flatMap(({ label, lines, form }) =>
    lines.flatMap((line, index) => {
      const lead = INDENT + (index === 0 ? label : "").padEnd(LABEL_COLUMNS);
      return form === "prose" ? hanging(lead, line) : [lead + line];
    }),
  );
}
