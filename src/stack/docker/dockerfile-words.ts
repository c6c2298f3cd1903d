/** The values of a Dockerfile's arguments. One that is declared with none is not here. */
export type Variables = ReadonlyMap<string, string>;

/** Splits at white space that is neither quoted nor escaped. `at` is where each word starts. */
export function wordsOf(text: string, escape: string): { word: string; at: number }[] {
  const pair = `\\${escape}.`;
  const word = new RegExp(`(?:${pair}|"(?:${pair}|[^"\\${escape}])*"|'[^']*'|\\S)+`, "g");
  return [...text.matchAll(word)].map((match) => ({ word: match[0], at: match.index }));
}

/** What the builder makes of a word: its quotes and escapes go, and its variables are filled in. */
export function expand(word: string, variables: Variables, escape: string): string {
  let at = 0;

  /** Reads past the first of `stops`. In a pattern, escapes stay, so that `\*` can be told from `*`. */
  const until = (stops: string, isPattern: boolean = false): string => {
    let text = "";
    while (at < word.length) {
      const char = word[at++]!;
      if (stops.includes(char)) break;
      const isQuoted = stops === '"';
      if (char === "$") text += variable();
      else if (char === escape && (!isQuoted || `"$${escape}`.includes(word[at] ?? "")))
        text += (isPattern ? "\\" : "") + (word[at++] ?? "");
      else if (char === '"') text += until('"');
      else if (char === "'" && !isQuoted) text += take(/[^']*'?/y).replace(/'$/, "");
      else text += char;
    }
    return text;
  };

  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    const [found = ""] = pattern.exec(word) ?? [];
    at += found.length;
    return found;
  };

  const variable = (): string => {
    const isBraced = take(/\{/y) !== "";
    const name = take(/\d+|[\p{L}\d_]+/uy);
    const value = variables.get(name);
    if (!isBraced) return name ? (value ?? "") : "$";
    const operator = take(/:?[-+?]|##?|%%?|\/\/?/y);
    if (operator.startsWith("/")) {
      const pattern = new RegExp(globSource(until("/", true)), operator === "//" ? "g" : "");
      const replacement = until("}");
      return (value ?? "").replace(pattern, () => replacement);
    }
    if (/[#%]/.test(operator)) return trimmed(value ?? "", operator, until("}", true));
    const operand = until("}");
    const isSet = operator.startsWith(":") ? Boolean(value) : value !== undefined;
    if (operator.endsWith("+")) return isSet ? operand : "";
    return operator.endsWith("-") && !isSet ? operand : (value ?? "");
  };

  return until("");
}

/** `#` cuts the shortest match from the start, and `%` from the end. Doubled, they cut the longest. */
function trimmed(value: string, operator: string, glob: string): string {
  const pattern = new RegExp(`^${globSource(glob)}$`);
  const lengths = Array.from({ length: value.length + 1 }, (_, length) => length);
  for (const length of operator.length === 2 ? lengths.toReversed() : lengths) {
    const cut = operator.startsWith("#") ? length : value.length - length;
    const [start, end] = [value.slice(0, cut), value.slice(cut)];
    if (operator.startsWith("#") ? pattern.test(start) : pattern.test(end))
      return operator.startsWith("#") ? end : start;
  }
  return value;
}

function globSource(glob: string): string {
  return glob.replace(/\\?./g, (part) => (part === "*" ? ".*" : part === "?" ? "." : RegExp.escape(part.at(-1)!)));
}
