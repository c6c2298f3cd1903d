import * as fc from "fast-check";

const PIECES = [
  ["::error::boo", "::add-mask::x", "##[error]boo", "::", "##", "[", ":", "#"],
  [
    "\n",
    "\r",
    "\r\n",
    "\u2028",
    "\u0085",
    "\t",
    " ",
    "\u00a0",
    "\u200b",
    "\u202e",
    "\u0000",
    "\ud800",
    "\udc00",
    "\uffff",
  ],
  ["\u001b[31m", "\u001b]0;title\u0007", "\u001b", "\u009b2J"],
  ["`", "``", "```", "~~~", "|", "\\", "*", "_", "**", "$", "&amp;", "1.", "-", ">", "---", "==="],
  [
    "@octocat",
    "#123",
    "GH-12",
    "www.example.com",
    "https://example.com",
    "a@example.com",
    ":smile:",
    "[x](y)",
    "![x](y)",
  ],
  ["<img src=x>", "</details>", "<!-- chaos-action -->", "]]>", "<failure/>", '"', "word", "x".repeat(90)],
].flat();

/** Text built from what means something to a terminal, a runner, Markdown or XML. */
export const hostileText = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "binary", maxLength: 3 })), {
    maxLength: 14,
  })
  .map((pieces) => pieces.join(""));

/** The lines that GitHub's runner would take for commands. */
export function runnerCommands(log: string): string[] {
  return log.split(/\r\n|[\r\n]/).filter((line) => line.trimStart().startsWith("::") || line.includes("##["));
}

export const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/u;
