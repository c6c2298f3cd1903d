import { expand, wordsOf } from "./dockerfile-words.ts";

/** One instruction with its lines joined. `offsets` has the place in the file of each character of `text`. */
export type Instruction = { text: string; offsets: number[] };

type Line = { text: string; at: number };

const DIRECTIVE = /^\s*#\s*(syntax|escape|check)\s*=\s*(.+?)\s*$/i;
const COMMENT_OR_BLANK = /^\s*(#|$)/;
const TAKES_HEREDOCS = /^\s*(ONBUILD\s+)?(RUN|COPY|ADD)\s/i;

/** Reads a Dockerfile as BuildKit does. Comments and the bodies of heredocs are left out. */
export function instructionsOf(file: string): { instructions: Instruction[]; escape: string } {
  const lines: Line[] = [...file.matchAll(/([^\n]*?)\r*(?:\n|$)/g)].map((match) => ({
    text: match[1]!,
    at: match.index,
  }));
  const escape = escapeOf(lines);
  const continuation = new RegExp(`(?<!\\${escape})\\${escape}[ \\t]*$`);
  const instructions: Instruction[] = [];
  let open: Instruction | undefined;
  let heredocs: RegExp[] = [];
  for (const line of lines) {
    if (heredocs[0]) {
      if (heredocs[0].test(line.text)) heredocs.shift();
      continue;
    }
    if (COMMENT_OR_BLANK.test(line.text)) continue;
    if (!open) instructions.push((open = { text: "", offsets: [] }));
    const text = line.text.replace(continuation, "");
    open.text += text;
    for (let index = 0; index < text.length; index += 1) open.offsets.push(line.at + index);
    if (text !== line.text) continue;
    heredocs = heredocEnds(open.text);
    open = undefined;
  }
  return { instructions, escape };
}

/** Directives count only at the very top. */
function escapeOf(lines: Line[]): string {
  for (const { text } of lines) {
    const [, name, value] = DIRECTIVE.exec(text) ?? [];
    if (!name) break;
    if (name.toLowerCase() === "escape" && value === "`") return value;
  }
  return "\\";
}

/** What matches the last line of each heredoc that the instruction opens. */
function heredocEnds(instruction: string): RegExp[] {
  if (!TAKES_HEREDOCS.test(instruction)) return [];
  const words = wordsOf(instruction, "\\").map(({ word }) => word);
  return words.flatMap((word, index) => {
    const [opening, dash, name] = /^\d*<<(-?)([^<]*)$/.exec(word) ?? [];
    const end = opening && expand(name || (words[index + 1] ?? ""), new Map(), "\\");
    return end ? [new RegExp(`^${dash ? "\\t*" : ""}${RegExp.escape(end)}$`)] : [];
  });
}
