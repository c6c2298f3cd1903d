import { clip, oneLine, visibleText } from "./plain.ts";

// Foreign text in GitHub's Markdown. Backslashes can't stop mentions, issue links or emoji, which GitHub finds after
// parsing. Code is the one place where it finds nothing, so every word that isn't plainly a word goes there.

const PLAIN_WORD =
  /^(?:->|[("']?\/?[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:[-'/_]|[.:](?=\d))[\p{L}\p{M}\p{N}]+)*%?[)"'.,;:!?]*)$/u;
// References such as GH-12, commit hashes, :emoji: and www. hosts are made of plain characters.
const LINKABLE = /\p{L}-\d|[0-9a-f]{7}|:.*:|www\./iu;
const LIST_NUMBER = /^\d+[.)]$/;

const MOST_PROSE_CHARS = 600;
const MOST_CODE_CHARS = 200;

/** A sentence that reads as written, and can do nothing else. */
export function quotedProse(text: string): string {
  const runs: { plain: boolean; words: string[] }[] = [];
  for (const word of clip(oneLine(text), MOST_PROSE_CHARS).match(/\S+/g) ?? []) {
    const run = runs.at(-1);
    const plain = PLAIN_WORD.test(word) && !LINKABLE.test(word) && !(run === undefined && LIST_NUMBER.test(word));
    if (run?.plain === plain) run.words.push(word);
    else runs.push({ plain, words: [word] });
  }
  return runs.map(({ plain, words }) => (plain ? words.join(" ") : span(words.join(" ")))).join(" ");
}

export function quotedCode(text: string): string {
  return span(clip(oneLine(text), MOST_CODE_CHARS) || " ");
}

/** A pipe ends a cell even inside code, and parsers disagree on escaping it after a backslash. */
function withoutPipes(text: string): string {
  return text.replaceAll("|", "¦");
}

export function quotedCell(text: string): string {
  return quotedCode(withoutPipes(text));
}

export function quotedCellProse(text: string): string {
  return quotedProse(withoutPipes(text));
}

export function quotedBlock(text: string, language: "sh" | "text"): string {
  const body = withoutMarker(visibleText(text));
  const fence = backticksAround(body, 3);
  return `${fence}${language}\n${body}\n${fence}`;
}

function span(text: string): string {
  const fence = backticksAround(text, 1);
  const pad = text.includes("`") ? " " : "";
  return fence + pad + withoutMarker(text) + pad + fence;
}

function backticksAround(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}

/** Actions find their own comments by an HTML comment in the source, where code is no hiding place. */
function withoutMarker(text: string): string {
  return text.replaceAll("<!--", "<! --");
}
