/** The quote that is open, or none. A here-document expands like `"`, or is `literal` if its delimiter is quoted. */
export type Quoting = "" | "'" | '"' | "literal";

const HERE_DOCUMENT = /^<<-?[ \t]*(['"\\]?)([A-Za-z_][\w-]*)/;

/** How a shell would read what comes next after this text. */
export function quotingAtEnd(script: string): Quoting {
  // `$(` starts afresh, even inside double quotes.
  const quotes: Quoting[] = [""];
  const documents: { delimiter: string; quoting: Quoting }[] = [];
  const endOfLine = (from: number): number => `${script}\n`.indexOf("\n", from);
  for (let at = 0; at < script.length; at += 1) {
    const [char, quote] = [script[at]!, quotes.at(-1)!];
    if (char === quote) quotes[quotes.length - 1] = "";
    else if (quote === "'") continue;
    else if (char === "\\") at += 1;
    else if (char === "(" && (quote === "" || script[at - 1] === "$")) quotes.push("");
    else if (quote !== "") continue;
    else if (char === ")" && quotes.length > 1) quotes.pop();
    else if (char === '"' || char === "'") quotes[quotes.length - 1] = char;
    else if (char === "#" && /[\s;&|(]/.test(script[at - 1] ?? " ")) at = endOfLine(at) - 1;
    else if (char === "<" && script[at - 1] !== "<") {
      const [, mark, delimiter] = HERE_DOCUMENT.exec(script.slice(at)) ?? [];
      if (delimiter) documents.push({ delimiter, quoting: mark ? "literal" : '"' });
    } else if (char === "\n") {
      for (const { delimiter, quoting } of documents.splice(0)) {
        const body = script.slice(at).search(new RegExp(`\n\t*${delimiter}\n`));
        if (body < 0) return quoting;
        at = endOfLine(at + body + 1);
      }
    }
  }
  return quotes.at(-1)!;
}
