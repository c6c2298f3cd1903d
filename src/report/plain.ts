// Whole sequences go, so that a coloured log leaves no "[31m" behind. A broken one loses its escape to INVISIBLE.
// oxlint-disable-next-line no-control-regex
const ESCAPE_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
const LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g;
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu;

/** Only what can be seen, with tabs and `\n`: nothing that moves the cursor, reorders text or is illegal in XML. */
export function visibleText(text: string): string {
  return text.replace(ESCAPE_SEQUENCE, "").replace(LINE_BREAK, "\n").replace(INVISIBLE, "");
}

/** GitHub's runner obeys `::name` at the start of a line, even an indented one, and `##[name]` anywhere. */
export function withoutCommands(text: string): string {
  return text.replace(/^([^\S\n]*)::/gm, "$1: :").replaceAll("##[", "## [");
}

/** Makes foreign text harmless in a terminal or a runner's log. */
export function plainText(text: string): string {
  return withoutCommands(visibleText(text));
}

/** Visible text on one line, for a title, name or table cell. */
export function oneLine(text: string): string {
  return visibleText(text).replace(/\s+/g, " ").trim();
}

/** Empty quotes keep `##[` from the runner, where a space would change the path. */
export function pasteable(command: string): string {
  return visibleText(command).replaceAll("\n", " ").replaceAll("##[", "#''#[");
}

export function clip(text: string, mostChars: number): string {
  // The cut may fall inside a surrogate pair.
  return text.length <= mostChars ? text : `${text.slice(0, mostChars - 3).replace(/\p{Cs}$/u, "")}...`;
}
